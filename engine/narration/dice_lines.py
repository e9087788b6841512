"""The dice and numbers that go under a paragraph."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from engine.core import Faces, Noun, Phrase, Word
from engine.narration.items import JOBS, Item
from engine.narration.memory import ReaderMemory
from engine.narration.narrator import Line, Narrator
from engine.narration.variants import Wordings

FIGURES = "figures"
"""The kind of the line that sums up a paragraph's numbers."""


_Roller = tuple[tuple[Noun, ...], int | None]
"""Who made a roll that is shown, and in which step."""


class Figures:
    """By default, the players' rolls and one line of what changed. With `all_dice`, every roll in full."""

    def __init__(self, narrator: Narrator, wordings: Wordings, memory: ReaderMemory, *, all_dice: bool) -> None:
        self._narrator = narrator
        self._wordings = wordings
        self._memory, self._known = memory, memory.known
        self._all_dice = all_dice

    def is_players_roll(self, item: Item) -> bool:
        """A companion who rolls for what a player set out to do makes the player's roll. Call it for every item."""
        if (item.beat.role == "attempt" or item.key in JOBS) and item.is_players:
            self._memory.attempt, self._memory.roller = item.entry.step, ()
        if item.beat.role != "roll":
            return False
        if item.entry.step == self._memory.attempt and self._known.is_crew(item):
            self._memory.roller = self._memory.roller or item.who
            return item.is_players or item.who == self._memory.roller
        return item.is_players

    def lines(self, items: Sequence[Item], rolls: Sequence[Item]) -> list[Line]:
        rolls = [item for item in items if _is_mechanics(item)] if self._all_dice else rolls
        rollers = [(item.who, item.entry.step) for item in rolls]
        lines: list[Line] = []
        waiting: list[Item] = []
        for item in items:
            if any(item is one for one in rolls):
                lines += self._summary_line([one for one in waiting if one.beat.of_roll], rollers)
                lines.append(replace(self._line(item), tone="mechanics"))
                waiting = [one for one in waiting if not one.beat.of_roll]
            else:
                waiting.append(item)
        return lines + self._summary_line(waiting, rollers)

    def _summary_line(self, items: Sequence[Item], rollers: Sequence[_Roller]) -> list[Line]:
        return [Line(FIGURES, text, "mechanics")] if (text := self._summary(items, rollers)) else []

    def _line(self, item: Item) -> Line:
        return self._narrator.line(structs.replace(item.entry, phrase=self._known.with_numbers(item.entry.phrase)))

    def _summary(self, items: Sequence[Item], rollers: Sequence[_Roller]) -> str:
        """Of figures that differ only in their numbers, the last stands. Wounds and changes are all listed."""
        by_name: dict[str, dict[object, str]] = {}
        shown = [
            item
            for item in items
            if self._all_dice
            or self._known.concerns(item, item.beat.whose)
            or (item.beat.own and (item.who, item.entry.step) in rollers)
        ]
        for item, phrase in _with_totals(list(_with_fields_summed(shown)), self._counts_for):
            if key := self._wordings.message("figure", item.key, item.beat.form(phrase)):
                args = self._known.with_numbers(phrase).args
                who = None if item.beat.shared else args.get("who")
                name = self._narrator.fragment(who) if isinstance(who, Noun) else ""
                text = self._narrator.fragment(Phrase(key, args))
                is_level = item.beat.role != "success" and not re.search(r"[-+]\d", text)
                listed = by_name.setdefault(name, {})
                if is_level and any(one.startswith(f"{text} (") for one in listed.values()):
                    continue  # the same level is already there, with its cause
                kind = self._what_it_counts(item, text) if is_level else len(listed)
                listed.pop(kind, None)  # the list stays in the order of events
                listed.pop(str(kind).partition(" (")[0], None)  # an earlier level with no cause adds nothing
                listed[kind] = text
            elif item.beat.role == "figure" and not item.left_out and not (item.beat.by and self._is_translated):
                by_name.setdefault(self._line(item).text, {})
        lists = {name: ", ".join(parts.values()) for name, parts in by_name.items()}
        return " ".join(self._sentence(name, parts) if parts else name for name, parts in lists.items())

    def _what_it_counts(self, item: Item, text: str) -> str:
        shared = item.phrase.args.get(item.beat.shared)
        return self._narrator.fragment(shared) if isinstance(shared, Phrase) else re.sub(r"\d+", "", text)

    def _counts_for(self, item: Item, later: Sequence[Item]) -> list[Noun]:
        """Those of its `who` whose figures are shown, and for whom no later figure gives the resulting level."""
        superseded = {who for one in later if one.key in item.beat.unless for who in one.who}
        is_for_all = self._all_dice or item.beat.whose != "players"
        return [one for one in item.who if one not in superseded and (is_for_all or one.id in item.entry.played)]

    @property
    def _is_translated(self) -> bool:
        return self._wordings.message("figures", "of") is not None

    def _sentence(self, name: str, parts: str) -> str:
        return self._narrator.text("figures-of" if name else "figures", name=name, parts=parts)


def _is_mechanics(item: Item) -> bool:
    return item.entry.tone == "mechanics" or isinstance(item.phrase.args.get("dice"), Faces)


def _with_fields_summed(items: Sequence[Item]) -> Iterator[Item]:
    """Of several events of one kind about one character, the last stands, with the `totals` of them all."""
    for item in items:
        alike = [one.entry for one in items if one.beat.totals and (one.key, one.who) == (item.key, item.who)]
        if not item.beat.totals:
            yield item
        elif item.entry is alike[-1]:
            totals = {name: sum(_number(one.phrase.args[name]) for one in alike) for name in item.beat.totals}
            phrase = Phrase(item.key, {**item.entry.phrase.args, **totals, "times": len(alike)})
            yield replace(item, entry=structs.replace(item.entry, phrase=phrase))


def _number(word: Word) -> int:
    return word if isinstance(word, int) else 0


def _with_totals(
    items: Sequence[Item], counts_for: Callable[[Item, Sequence[Item]], list[Noun]]
) -> Iterator[tuple[Item, Phrase]]:
    """Like amounts that are dealt to groups are added up for each character, and given in place of the last."""
    totals: dict[str, Counter[Noun]] = {}
    for at, item in enumerate(items):
        if not item.beat.sums:
            yield item, item.entry.phrase
            continue
        each, later = totals.setdefault(item.key, Counter()), items[at + 1 :]
        each.update(dict.fromkeys(counts_for(item, later), _number(item.entry.phrase.args.get("amount", 1))))
        for total in () if any(one.key == item.key for one in later) else sorted(set(each.values())):
            who = tuple(one for one in each if each[one] == total)
            yield item, Phrase(item.key, {**item.entry.phrase.args, "who": who, "amount": total})
