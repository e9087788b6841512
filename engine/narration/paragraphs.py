"""Lays out what is told between two inputs: where paragraphs end, and what goes between them."""

from dataclasses import replace

from engine.core import Tone
from engine.narration.clauses import Clause
from engine.narration.dice_lines import Figures
from engine.narration.items import JOBS, Item
from engine.narration.long_turns import length_of
from engine.narration.narrator import Line
from engine.narration.sentences import Composer

FIRST_SIGHT = "first-sight"
"""The kind of the paragraph in which a creature is first seen. A screen shows it before what follows."""

_MOST_CLAUSES = 8
_BY_URGENCY: tuple[Tone, ...] = ("story", "good", "cue", "danger")
_THREATENING: set[Tone] = {"cue", "danger"}


class Page:
    def __init__(self, composer: Composer, figures: Figures) -> None:
        self._composer, self._figures = composer, figures
        self._lines: list[Line] = []
        self._later: list[Line] = []
        self._clauses: list[Clause] = []
        self._worn: list[Clause] = []
        self._items: list[Item] = []
        self._rolls: list[Item] = []
        self._tone: Tone = "story"
        self._alone = False

    def write(self, clause: Clause, tone: Tone, *, fighting: bool, alone: bool) -> None:
        """Adds to the open paragraph, or starts one. With `alone`, only its description may share it."""
        if clause.is_worn:
            self._worn.append(clause)
            return
        # Nothing follows the last words, and nothing older comes between a job and the question about its roll.
        if clause.item.key == "ended" or (self._later and clause.item.key in JOBS):
            self._close()
            self._release_notices()
        elif self._worn or alone or self._ends_before(clause.item, tone, fighting=fighting):
            self._close_before(clause.item)
        self._clauses.append(clause)
        self._alone |= alone
        self._tone = max(self._tone, tone, key=lambda one: _BY_URGENCY.index(one) if one in _BY_URGENCY else 0)

    def note(self, item: Item, *, roll: bool) -> None:
        """Keeps an event for the figures under the open paragraph."""
        if item.beat.role not in ("line", "notice"):
            self._items.append(item)
            self._rolls += [item] if roll else []

    def ends_with(self, key: str) -> bool:
        return self.last is not None and self.last.key == key

    @property
    def last(self) -> Item | None:
        """The event that the open paragraph ends with."""
        return self._clauses[-1].item if self._clauses else None

    def add(self, line: Line) -> None:
        self._close()
        if line.tone == "heading" and self._lines and self._lines[-1].kind == "round-began":
            self._lines.pop()  # nothing was told of that Round
        if line.tone in ("heading", "place") or line.kind == "echo":
            self._release_notices()
        self._lines.append(line)

    def add_later(self, line: Line) -> None:
        self._later.append(line)

    def add_place(self, line: Line) -> None:
        """On a screen, the name of a new place is enough to say that the player has walked into it."""
        if self.ends_with("moved") and _is_plain_walk(self._clauses[-1].item):
            line = replace(line, story=self._composer.paragraph([self._clauses.pop()]))
        self.add(line)

    def finish(self) -> list[Line]:
        self._close()
        return self._lines + self._later

    def _release_notices(self) -> None:
        self._lines += self._later
        self._later = []

    def _ends_before(self, item: Item, tone: Tone, *, fighting: bool) -> bool:
        if not self._clauses:
            return False
        last = self._clauses[-1].item
        if self._alone:
            return item.key != "described"
        if item.key == "sighted" and not fighting and not item.is_crowded and last.key == "described":
            return True
        if last.entry.step == item.entry.step:
            is_full = sum(length_of(one.item) for one in self._clauses) >= _MOST_CLAUSES
            return item.key == "said" and (is_full or last.key == "described")
        if not fighting and last.entry.cause != item.entry.cause and _ends_an_authors_scene(last, item):
            return True
        if fighting and last.key == "described" and item.key == "moved":  # it would seem to be part of the place
            return True
        if any(one.key == "gloom" for one in self._items):  # it is about the place just described
            return True
        if len(self._clauses) >= _MOST_CLAUSES:
            return True
        if item.is_crowded or self._rolls:
            return not item.is_crowded
        if {tone, self._tone} <= _THREATENING:  # a hunter's sounds, its coming and its search are one scene
            return False
        return not fighting and (tone != self._tone or last.entry.cause != item.entry.cause)

    def _close_before(self, item: Item) -> None:
        """The dice of its own step, and of the attacks that were merged into it, go under its sentence."""
        told = {one.item.entry.step for one in (*self._clauses, *self._worn)}
        since = max((at for at, one in enumerate(self._items) if one.entry.step in told), default=0)
        merged = (one for one in self._items[since:] if one.left_out and one.beat.volley and one.key == item.key)
        steps = {one.entry.step for one in (item, *merged)} - told
        early = [one for one in self._items if one.entry.step in steps]
        rolls = [one for one in self._rolls if one.entry.step in steps]
        self._items = [one for one in self._items if one.entry.step not in steps]
        self._rolls = [one for one in self._rolls if one.entry.step not in steps]
        self._close()
        self._items, self._rolls = early, rolls

    def _close(self) -> None:
        if self._clauses:
            text = self._composer.paragraph(self._clauses)
            kind = FIRST_SIGHT if self._alone else self._clauses[0].item.key
            self._lines.append(Line(kind, text, self._tone, story=text))
        if self._worn:
            self._lines.append(Line(self._worn[0].item.key, self._composer.paragraph(self._worn), "mechanics"))
        self._lines += self._figures.lines(self._items, self._rolls)
        self._clauses, self._worn, self._items, self._rolls = [], [], [], []
        self._tone, self._alone = "story", False


def _ends_an_authors_scene(last: Item, item: Item) -> bool:
    return (last.key == "said" and length_of(last) > 1) or (last.key, item.key) == ("described", "said")


def _is_plain_walk(item: Item) -> bool:
    args = item.phrase.args
    return (
        item.is_players
        and {"through", "riding"}.isdisjoint(item.tags)
        and args["manner"] in ("walk", "sneak")
        and len(item.entry.played) == 1
    )
