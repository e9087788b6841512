"""Each seat's log: the events that it was told, with its own commands and their replies in between."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import convert

from engine.core import Entry, SeatId, say
from engine.game import Game, Schedule, is_first_copy, is_public
from engine.narration import Line, Narrator
from saves.records import Note
from ui.session.seat.messages import ECHO, TABLE

LOOK = "private-look"
"""The kind of a note, never shown, that a seat has had the screen to itself. Its variables are a `Schedule`."""


class Told(NamedTuple):
    entry: Entry
    private: bool
    passage: int = 0
    """The same for the events between two notes, which are told together. Each note has its own."""


@dataclass(slots=True)
class SeatLog:
    whole: list[Told] = field(default_factory=list)
    public: list[Told] = field(default_factory=list)
    answered: int = 0
    """Where what has come since the seat's last input begins."""
    looked: int = 0
    """How much of it had come when the seat last had the screen to itself."""
    last_look: Schedule | None = None

    def add(self, told: Told) -> None:
        if told.entry.phrase.key == LOOK:
            self.looked, self.last_look = len(self.whole), convert(told.entry.phrase.args, Schedule, strict=False)
            return
        self.whole.append(told)
        if not told.private:
            self.public.append(told)
        if told.entry.phrase.key == ECHO:
            self.answered = len(self.whole)
            self.looked = self.answered if told.private else self.looked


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
            self._add(Told(note.entry, note.private, 2 * self._notes_read + 1))
            self._notes_read += 1
        self._read_journal(len(self._game.journal))
        return self._logs.setdefault(seat, SeatLog())

    def _read_journal(self, until: int) -> None:
        journal = self._game.journal
        for at in range(self._entries_read, min(until, len(journal))):
            told = Told(journal[at], not is_public(self._game, at), 2 * self._notes_read)
            self._add(told)
            if not told.private and is_first_copy(self._game, at):
                self._logs.setdefault(TABLE, SeatLog()).add(told)
            self._entries_read = at + 1

    def _add(self, told: Told) -> None:
        for seat in told.entry.audience:
            self._logs.setdefault(seat, SeatLog()).add(told)


def word_entry(entry: Entry, narrator: Narrator) -> Line:
    """An old save may hold an event whose message has since gone. That must not lock its player out."""
    try:
        return narrator.line(entry)
    except LookupError:
        return narrator.line(Entry(say("unwordable", key=entry.phrase.key), entry.audience, "mechanics"))
