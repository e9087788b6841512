"""The records in a save. A new field needs a default, and a renamed one must keep its stored key."""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec import Raw, Struct

from engine.core import ActorId, Difficulty, Entry, Language, Phrase, SeatId
from engine.game import Answer, Game, Progress, Shown
from engine.parser import Memory
from engine.world import View
from saves.format import SaveSummary


class Setup(Struct, frozen=True):
    """The options that the game began with, for `restart`."""

    seed: str = "0"
    players: tuple[tuple[ActorId, ...], ...] = ()
    difficulty: Difficulty = "normal"
    one_life: bool = False


class Bookmark(Struct, frozen=True):
    """A `Progress` whose JSON stays readable in the file."""

    state: Raw
    sheets: Raw
    settled: int
    answers: tuple[Answer, ...]
    shown: tuple[Shown, ...] = ()

    @classmethod
    def of(cls, progress: Progress) -> "Bookmark":
        return cls(Raw(progress.state), Raw(progress.sheets), progress.settled, progress.answers, progress.shown)

    @property
    def progress(self) -> Progress:
        return Progress(bytes(self.state), bytes(self.sheets), self.settled, self.answers, self.shown)


class Note(Struct, frozen=True):
    """A log line outside the journal: a seat's answer, or the reply to a command that changes nothing."""

    after: int
    """The journal's length when the note was made."""
    entry: Entry
    private: bool = False


class Undo(Struct, frozen=True):
    bookmark: Bookmark
    notes: int
    label: Phrase


class Standing(Struct, frozen=True):
    """An answer that a seat gives whenever one kind of question comes up."""

    answer: str
    label: Phrase


class Held(Struct, frozen=True):
    """An answer that was given before the seat's go."""

    picks: tuple[str, ...]
    label: Phrase
    since: int | None
    """The journal's length when it was given, or `None` if the seat knew of a fight, in which danger is no news."""
    secret: bool = False


class SeatState(Struct):
    """One seat's input history, standing answers and place in its log."""

    asked: int = 0
    """The id of its latest prompt. It keeps increasing through an undo or a load."""
    seen: int = 0
    """How many lines of its log it has been shown."""
    history: list[str] = []
    standing: dict[str, Standing] = {}
    asks_all: bool = False
    """Whether it is asked even the follow-ups that have one sensible answer."""
    memory: Memory = msgspec.field(default_factory=Memory)
    done: list[str] = []
    """The `ref` of each of its latest inputs over a network, so that one sent again counts once."""
    decision: str = ""
    """What its latest prompt is about. On a screen of its own, the prompt keeps its id for as long as this holds."""
    numbers: list[str] = []
    """That prompt's options in the order of their numbers, which other players' moves must not change."""
    held: Held | None = None
    name: str = ""
    """Its player's."""
    language: Language | None = None
    """At the host's keyboard, if it is not the game's."""
    cover_due: bool = False
    """Whether it is to get the screen to itself at its next go, because someone may have passed it a secret."""
    logged: int = 0
    """The bytes that inputs over its present link have added to the logs."""


class Hosting(Struct):
    """What keeps a hosted game's links working when it is resumed."""

    port: int = 0
    secrets: dict[SeatId, str] = {}
    here: list[SeatId] = []
    """The seats that are played at the host's keyboard."""


class SessionState(Struct):
    """The state of a session that the rules do not use: language, set-up, seats and undo."""

    language: Language = "en"
    setup: Setup = Setup()
    seats: dict[SeatId, SeatState] = msgspec.field(default_factory=dict, name="chairs")
    undo: list[Undo] = []
    log_edition: int = 0
    """Counts the times that the logs have done more than grow."""
    hosting: Hosting | None = None

    def seat(self, seat: SeatId) -> SeatState:
        if seat not in self.seats:
            self.seats[seat] = SeatState()
        return self.seats[seat]


class Snapshot(Struct, frozen=True):
    """A game at one prompt."""

    summary: SaveSummary = msgspec.field(name="card")
    bookmark: Bookmark
    journal: Sequence[Entry]
    """The journal up to the start of the current step. Replaying the step's answers adds the rest."""
    notes: Sequence[Note]
    document: Mapping[str, object] | None = None
    """In a campaign, whose scenario changes as it goes on, the scenario that this position belongs to."""

    @classmethod
    def of(cls, game: Game, view: View, notes: Sequence[Note] = (), *, one_life: bool = False) -> "Snapshot":
        scenario, result, progress = game.adventure.scenario, game.result, game.progress
        outcome = result.outcome if result else None
        summary = SaveSummary(scenario.id, scenario.title, view.turn, view.act, len(game.seats), one_life, outcome)
        document = game.adventure.document if game.adventure.campaign else None
        return cls(summary, Bookmark.of(progress), game.journal[: progress.settled], list(notes), document)


class Checkpoint(Struct, frozen=True):
    name: str
    label: Phrase
    summary: SaveSummary = msgspec.field(name="card")
