"""Each seat's log: the events that it was told, with its own commands and their replies in between."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, overload

from engine.core.events import Entry
from engine.core.ids import SeatId
from engine.core.phrases import say
from engine.game import Game
from engine.words.narrator import Line, Narrator
from saves.records import Note

ECHO = "echo"
"""The kind of the line that opens each of a seat's inputs."""

_NEARBY = 60
"""What is told to each seat in turn lies within this many entries of the journal."""


class Told(NamedTuple):
    entry: Entry
    private: bool


@dataclass(slots=True)
class SeatLog:
    whole: list[Told] = field(default_factory=list)
    public: list[Told] = field(default_factory=list)
    answered: int = 0
    """Where what has come since the seat's last input begins."""

    def add(self, told: Told) -> None:
        self.whole.append(told)
        if not told.private:
            self.public.append(told)
        if told.entry.phrase.key == ECHO:
            self.answered = len(self.whole)


class Transcript:
    """It reads only what is new each time, so a game that goes back needs a new one."""

    def __init__(self, game: Game, notes: Sequence[Note]) -> None:
        self._game = game
        self._notes = notes
        self._logs: dict[SeatId, SeatLog] = {}
        self._entries_read = self._notes_read = 0

    def of(self, seat: SeatId) -> SeatLog:
        for note in self._notes[self._notes_read :]:
            self._read_journal(note.after)
            self._add(Told(note.entry, note.private))
        self._notes_read = len(self._notes)
        self._read_journal(len(self._game.journal))
        return self._logs.setdefault(seat, SeatLog())

    def _read_journal(self, until: int) -> None:
        journal, seats = self._game.journal, self._game.seats
        for at in range(self._entries_read, min(until, len(journal))):
            self._add(Told(journal[at], _is_private(journal, at, seats)))
            self._entries_read = at + 1

    def _add(self, told: Told) -> None:
        for seat in told.entry.audience:
            self._logs.setdefault(seat, SeatLog()).add(told)


def _is_private(journal: Sequence[Entry], at: int, seats: Sequence[SeatId]) -> bool:
    entry = journal[at]
    if entry.tone == "secret":
        return True
    if entry.tone == "tip" or len(entry.audience) in (0, len(seats)):
        return False
    alike = (other for other in journal[max(0, at - _NEARBY) : at + _NEARBY] if other.phrase == entry.phrase)
    return len({seat for other in alike for seat in other.audience}) < len(seats)


class Lines(Sequence[Line]):
    """A log in words. A line is worded only when it is read."""

    def __init__(self, told: Sequence[Told], narrator: Narrator) -> None:
        self._told = told
        self._narrator = narrator

    def __len__(self) -> int:
        return len(self._told)

    @overload
    def __getitem__(self, at: int) -> Line: ...
    @overload
    def __getitem__(self, at: slice) -> Sequence[Line]: ...
    def __getitem__(self, at: int | slice) -> Line | Sequence[Line]:
        if isinstance(at, slice):
            return Lines(self._told[at], self._narrator)
        return word_entry(self._told[at].entry, self._narrator)


def word_entry(entry: Entry, narrator: Narrator) -> Line:
    """An old save may hold an event whose message has since gone. That must not lock its player out."""
    try:
        return narrator.line(entry)
    except LookupError:
        return narrator.line(Entry(say("unwordable", key=entry.phrase.key), entry.audience, "mechanics"))
