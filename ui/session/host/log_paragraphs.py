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


class Mark(NamedTuple):
    """A point between two passages, from which the story can be told on."""

    place: int
    line: int
    memory: bytes
    """The storyteller's."""

    def starts_passage_of(self, log: Sequence[Told]) -> bool:
        return self.place == 0 or (self.place < len(log) and _passage(log[self.place - 1]) != _passage(log[self.place]))


_START = Mark(0, 0, b"")
_MARKS, _LINES_APART = 16, 10
_MARKED_ENTRIES = 400
"""Only the end of a long log is marked."""


def _passage(told: Told) -> tuple[int, bool]:
    """Private lines may be held back and read later than the public ones around them."""
    return told.passage, told.private


class Story:
    """Only what is new is told each time. A log that has gone back is told on from the latest mark that it shares."""

    def __init__(self, narrator: Narrator, adventure: Adventure, style: Style) -> None:
        self.narrator, self.style, self.adventure = narrator, style, adventure
        self.start_at(_START, ())

    def __len__(self) -> int:
        return self._first.line + len(self._lines)

    def start_at(self, mark: Mark, log: Sequence[Told]) -> None:
        """What comes before the mark is told only if it is asked for."""
        self._first, self._marks = mark, [mark]
        self._lines: list[Line] = []
        self._passages: dict[int, _Passage] = {}
        """By the number of their first line."""
        self._was_interrupted = False
        """Whether a passage was told in two parts, which telling the log again would not repeat."""
        self._go_back(mark, log)

    def follow(self, log: Sequence[Told]) -> None:
        if log[: len(self.log)] != self.log:
            shared = (one for one in reversed(self._marks) if log[: one.place] == self.log[: one.place])
            if mark := next((one for one in shared if one.starts_passage_of(log)), None):
                self._go_back(mark, log)
            else:
                self.start_at(_START, ())
        for _, group in groupby(log[len(self.log) :], _passage):
            told = list(group)
            if self.log and _passage(self.log[-1]) == _passage(told[0]):
                self._was_interrupted = True
            elif len(self) - self._marks[-1].line >= _LINES_APART and len(log) - len(self.log) < _MARKED_ENTRIES:
                self._marks = [*self._marks, Mark(len(self.log), len(self), self.teller.memory)][-_MARKS:]
            entries = [one.entry for one in told]
            self._passages[len(self)] = _Passage(len(self.log), entries)
            # An input always gets some reply, even if all that it led to was trivial.
            self._lines += self.teller.tell(entries) or [word_entry(entries[-1], self.narrator)]
            self.log += told

    def mark_before(self, line: int) -> Mark | None:
        """One that another story of the same log can `start_at`."""
        marks = [] if self._was_interrupted else [one for one in self._marks if 0 < one.line <= line]
        return marks[-1] if marks else None

    def line_of(self, place: int) -> int:
        """Where the lines start that tell the log from `place` on."""
        if place >= len(self.log):
            return len(self)
        if place < self._first.place:
            self._tell_the_beginning()
        firsts = list(self._passages)
        return firsts[bisect_right(firsts, place, key=lambda first: self._passages[first].start) - 1]

    def lines(self, start: int, end: int | None = None) -> tuple[Line, ...]:
        """The first line of each passage carries all of its events."""
        if start < self._first.line:
            self._tell_the_beginning()
        return tuple(map(self._with_events, range(len(self))[start:end]))

    def latest_prose(self, count: int) -> list[str]:
        """The last paragraphs that tell of the game itself, and not of what a command showed."""
        self._tell_the_beginning()
        kept: list[Line] = []
        is_note = False
        for at, line in enumerate(self._lines):
            is_note = self._passages[at].entries[0].step is None if at in self._passages else is_note
            kept += [] if is_note else [line]
        return story_of(kept)[-count:]

    def _with_events(self, at: int) -> Line:
        """Worded once, because a seat that is waiting is shown the same lines after every answer of the others."""
        index = at - self._first.line
        if at in self._passages and not self._lines[index].events:
            events = tuple(word_entry(entry, self.narrator) for entry in self._passages[at].entries)
            self._lines[index] = replace(self._lines[index], events=events)
        return self._lines[index]

    def _go_back(self, mark: Mark, log: Sequence[Told]) -> None:
        self.teller = Storyteller(self.narrator, self.adventure, self.style, mark.memory)
        self.log = list(log[: mark.place])
        del self._lines[mark.line - self._first.line :], self._marks[self._marks.index(mark) + 1 :]
        self._passages = {line: passage for line, passage in self._passages.items() if line < mark.line}

    def _tell_the_beginning(self) -> None:
        if self._first.place:
            beginning = Story(self.narrator, self.adventure, self.style)
            beginning.follow(self.log[: self._first.place])
            self._first, self._lines = _START, beginning._lines + self._lines
            self._passages = beginning._passages | self._passages
