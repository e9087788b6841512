"""All that a seat and its host say to each other. Each message can be written as a line of JSON."""

from typing import Literal, get_args

from msgspec import Struct, structs

from engine.core import Language, SeatId
from engine.narration import Line
from engine.world import View
from saves.records import Checkpoint
from ui.session.seat.debrief import Debrief, Ending
from ui.session.seat.question import Ask

LOG_PAGE = 40
"""How many old lines of the log come in one reply."""
MAX_COMMAND = 500
ECHO = "echo"
"""The kind of the log line that repeats a seat's input."""

ALOUD, WHISPER = "said-aloud", "whisper-sent"
"""The kinds of the lines that one player types to others."""

TABLE = "table"
"""Stands for the seat on a screen that has none, and shows only what every seat knows."""

MenuCommand = Literal["undo", "save", "load", "delete", "restart", "join", "leave"]
Action = Literal[
    "travel", "poll", "take-over", "hand-overs", "language", "dice", "person", "ask-again", "export", "keep"
]
HostAction = Literal["links", "new-link", "autopilot", "give-back", "here", "elsewhere"]
"""For the host's own screen, in a game that is being served. The argument is a seat."""
Query = Literal["complete", "log", "news", "report", "debrief", "checkpoints"]
"""These change nothing."""
Role = Literal["local", "host", "guest"]


class Answer(Struct, frozen=True, omit_defaults=True):
    """Either the options picked for the question with this `id`, or a typed line."""

    id: int | None = None
    pick: tuple[str, ...] | None = None
    command: str | None = None


class Request(Answer, frozen=True):
    """An answer, or else an `action` with its `argument`."""

    screens: tuple[str, ...] = ()
    """The commands that the front end draws itself."""
    action: MenuCommand | Action | HostAction | Query | None = None
    argument: str = ""
    ref: str = ""
    """Chosen by a remote seat, and repeated in the reply. An input is carried out only once for each."""

    @property
    def is_query(self) -> bool:
        return self.action in get_args(Query)

    def answering(self, shown: "Update") -> "Request":
        """With the id of the question on the screen, in case another screen has moved the game on."""
        return structs.replace(self, id=shown.ask.id) if shown.ask and self.id is None else self


class Invitation(Struct, frozen=True):
    """A seat or the table, as the host sees it."""

    seat: SeatId
    name: str
    link: str
    status: Literal["absent", "connected", "here", "autopilot"]


class Reply(Struct, frozen=True, omit_defaults=True):
    acted: bool = False
    """Whether a new prompt is waiting, or the game has ended."""
    screen: str | None = None
    """The command that the front end is to draw, or `quit`."""
    texts: tuple[str, ...] = ()
    lines: tuple[Line, ...] = ()
    checkpoints: tuple[Checkpoint, ...] = ()
    debrief: Debrief | None = None
    invitations: tuple[Invitation, ...] = ()


class Update(Struct, frozen=True):
    """What the screen may show now. Each update replaces the one before."""

    role: Role
    title: str
    ruleset: str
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
    waiting_for: tuple[SeatId, ...]
    """The seats on other screens that have a question."""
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
