"""All that a seat and its host say to each other. Each message can be written as a line of JSON."""

from typing import Literal

from msgspec import Struct

from engine.core import Language, SeatId
from engine.narration import Line
from engine.world import View
from saves.records import Checkpoint
from ui.session.seat.ask import Ask
from ui.session.seat.debrief import Debrief, Ending

MAX_COMMAND = 500
ECHO = "echo"
"""The kind of the log line that repeats a seat's input."""

MenuCommand = Literal["undo", "save", "load", "restart", "join", "leave"]
Action = Literal["travel", "poll", "take-over", "hand-overs", "language", "ask-again", "export", "keep"]
Query = Literal["complete", "log", "news", "debrief", "checkpoints"]


class Answer(Struct, frozen=True, omit_defaults=True):
    """Either the options picked for the question with this `id`, or a typed line."""

    id: int | None = None
    pick: tuple[str, ...] | None = None
    command: str | None = None


class Request(Answer, frozen=True):
    """An answer, or else an `action` with its `argument`."""

    screens: tuple[str, ...] = ()
    """The commands that the front end draws itself."""
    action: MenuCommand | Action | Query | None = None
    argument: str = ""


class Reply(Struct, frozen=True, omit_defaults=True):
    acted: bool = False
    """Whether a new prompt is waiting, or the game has ended."""
    screen: str | None = None
    """The command that the front end is to draw, or `quit`."""
    texts: tuple[str, ...] = ()
    lines: tuple[Line, ...] = ()
    checkpoints: tuple[Checkpoint, ...] = ()
    debrief: Debrief | None = None


class Update(Struct, frozen=True):
    """What the screen may show now. Each update replaces the one before."""

    title: str
    language: Language
    one_life: bool
    seats: dict[SeatId, str]
    """Every seat's name."""
    players: int
    """How many seats have a character."""
    seat: SeatId
    """The one at the keyboard, whose question, view and log these are."""
    hand_over: SeatId | None
    """Who must take over the keyboard before anything more is shown or asked."""
    hand_overs: bool
    alone: bool
    """Whether the others have been asked to look away."""
    ask: Ask | None
    view: View
    log_edition: str
    """Changes whenever the log has done more than grow."""
    fresh: int
    lines: tuple[Line, ...]
    """The unread end of the log, which starts at line `fresh`."""
    history: tuple[str, ...]
    standing: dict[str, str]
    """The standing answers in words, by the kind of question."""
    warning: str | None
    ending: Ending | None
