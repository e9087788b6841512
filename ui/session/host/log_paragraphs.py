"""A seat's log as the paragraphs that it reads."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from engine.core import Entry
from engine.narration import Line, Narrator, Storyteller, Style, story_of
from engine.world import Adventure
from ui.session.host.transcript import Told, word_entry


class _Passage(NamedTuple):
    """What came between two inputs, or one note."""

    start: int
    """Its place in the log."""
    entries: Sequence[Entry]


class Story:
    """Only what is new is told each time. If the log has done more than grow, it is told again from its start."""

    def __init__(self, narrator: Narrator, adventure: Adventure, style: Style) -> None:
        self.narrator, self.style, self._adventure = narrator, style, adventure
        self._restart()

    def __len__(self) -> int:
        return len(self._lines)

    def follow(self, log: Sequence[Told]) -> None:
        if log[: len(self._log)] != self._log:
            self._restart()
        # Private lines may be held back and read later than the public ones around them.
        for _, group in groupby(log[len(self._log) :], lambda told: (told.passage, told.private)):
            told = list(group)
            entries = [one.entry for one in told]
            self._passages[len(self._lines)] = _Passage(len(self._log), entries)
            # An input always gets some reply, even if all that it led to was trivial.
            self._lines += self.teller.tell(entries) or [word_entry(entries[-1], self.narrator)]
            self._log += told

    def line_of(self, place: int) -> int:
        """Where the lines start that tell the log from `place` on."""
        if place >= len(self._log):
            return len(self._lines)
        firsts = list(self._passages)
        return firsts[bisect_right(firsts, place, key=lambda first: self._passages[first].start) - 1]

    def lines(self, start: int, end: int | None = None) -> tuple[Line, ...]:
        """The first line of each passage carries all of its events."""
        return tuple(map(self._with_events, range(len(self._lines))[start:end]))

    def latest_prose(self, count: int) -> list[str]:
        """The last paragraphs that tell of the game itself, and not of what a command showed."""
        kept: list[Line] = []
        is_note = False
        for at, line in enumerate(self._lines):
            is_note = self._passages[at].entries[0].step is None if at in self._passages else is_note
            kept += [] if is_note else [line]
        return story_of(kept)[-count:]

    def _with_events(self, at: int) -> Line:
        """Worded once, because a seat that is waiting is shown the same lines after every answer of the others."""
        if at in self._passages and not self._lines[at].events:
            events = tuple(word_entry(entry, self.narrator) for entry in self._passages[at].entries)
            self._lines[at] = replace(self._lines[at], events=events)
        return self._lines[at]

    def _restart(self) -> None:
        self.teller = Storyteller(self.narrator, self._adventure, self.style)
        self._log: list[Told] = []
        self._lines: list[Line] = []
        self._passages: dict[int, _Passage] = {}
        """By the place of their first line."""
