"""What a front end drives. It shows the host's latest update, and sends it requests."""

from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeVar, overload

from engine.core import BulkheadError, Language, SeatId, ZoneId
from engine.narration import Line, Narrator, Style
from saves.records import Checkpoint
from ui.session.seat.debrief import Debrief
from ui.session.seat.messages import (
    ECHO,
    MAX_COMMAND,
    TABLE,
    Action,
    HostAction,
    MenuCommand,
    Query,
    Reply,
    Request,
    Update,
)

T = TypeVar("T")
_UNAVAILABLE = Line("", "…")
"""Stands for an old line of the log while the host cannot be reached."""


class RefusedError(BulkheadError):
    """The host has closed the link for good."""


class Link(Protocol):
    """The way to the host, in this process or another."""

    @property
    def update(self) -> Update: ...
    @property
    def narrator(self) -> Narrator: ...
    def close(self) -> None: ...
    def watch(self, notify: Callable[[], object]) -> None:
        """`notify` is called, on any thread, when a `poll` would find something. `update` changes only in `send`."""

    def send(self, request: Request) -> Reply:
        """A request that raises `BulkheadError` has changed nothing. Any other has been saved."""


class _Latest(Generic[T]):
    """An attribute that is read from the latest update."""

    def __init__(self, read: Callable[[Update], T]) -> None:
        self._read = read

    def __get__(self, seat: "Seat", _: type) -> T:
        return self._read(seat.link.update)


class Seat:
    """With hot-seat play, it stands for whichever seat has the keyboard. `Update` describes its attributes."""

    role = _Latest(lambda update: update.role)
    title = _Latest(lambda update: update.title)
    ruleset = _Latest(lambda update: update.ruleset)
    language = _Latest(lambda update: update.language)
    one_life = _Latest(lambda update: update.one_life)
    seats = _Latest(lambda update: list(update.seats))
    players = _Latest(lambda update: update.players)
    seat = _Latest(lambda update: update.seat)
    hand_over = _Latest(lambda update: update.hand_over)
    hand_overs = _Latest(lambda update: update.hand_overs)
    alone = _Latest(lambda update: update.alone)
    ask = _Latest(lambda update: update.ask)
    waiting_for = _Latest(lambda update: update.waiting_for)
    view = _Latest(lambda update: update.view)
    log_edition = _Latest(lambda update: update.log_edition)
    fresh = _Latest(lambda update: update.fresh)
    history = _Latest(lambda update: list(update.history))
    standing = _Latest(lambda update: update.standing)
    warning = _Latest(lambda update: update.warning)
    ending = _Latest(lambda update: update.ending)

    def __init__(self, link: Link) -> None:
        self.link = link
        self._read = "", 0
        self._warned: str | None = None

    def close(self) -> None:
        self.link.close()

    @property
    def narrator(self) -> Narrator:
        return self.link.narrator

    @property
    def log(self) -> Sequence[Line]:
        return _Log(self, self.link.update)

    @property
    def checkpoints(self) -> list[Checkpoint]:
        return list(self.do("checkpoints").checkpoints)

    def seat_name(self, seat: SeatId) -> str:
        return self.narrator.text("seats-table") if seat == TABLE else self.link.update.seats[seat]

    @property
    def waiting(self) -> str:
        """Who else has a question, in words."""
        return self.narrator.text("seats-waiting", seats=", ".join(map(self.seat_name, self.waiting_for)))

    def read_on(self) -> list[Line]:
        """The lines that this method has not returned yet. With seats elsewhere, the log grows between inputs."""
        log, (edition, read) = self.log, self._read
        lines = log[read if edition == self.log_edition else self.fresh :]
        self._read = self.log_edition, len(log)
        return [line for line in lines if line.kind != ECHO]

    def new_warning(self) -> str | None:
        """The warning, unless it was the same at the last call."""
        before, self._warned = self._warned, self.warning
        return self._warned if self._warned != before else None

    def news(self, seat: SeatId) -> Sequence[Line]:
        """All that a seat at this keyboard has been told since its last input."""
        return self.do("news", seat).lines

    def debrief(self) -> Debrief:
        debrief = self.do("debrief").debrief
        assert debrief
        return debrief

    def complete(self, text: str) -> list[str]:
        return list(self.do("complete", text[:MAX_COMMAND]).texts)

    def pick(self, *ids: str) -> Reply:
        return self.link.send(Request(pick=ids))

    def command(self, text: str, screens: Sequence[str] = ()) -> Reply:
        return self.link.send(Request(command=text, screens=tuple(screens)))

    def travel(self, zone: ZoneId) -> Reply:
        return self.do("travel", zone)

    def take_over(self) -> None:
        self.do("take-over")

    def set_language(self, language: Language) -> None:
        self.do("language", language)

    def set_style(self, style: Style) -> None:
        self.do("dice", style.dice)
        self.do("person", style.person)

    def poll(self) -> bool:
        """Whether there is something new to show that no input of this seat caused."""
        return self.do("poll").acted

    def do(self, action: MenuCommand | Action | HostAction | Query, argument: str = "") -> Reply:
        return self.link.send(Request(action=action, argument=argument))


class _Log(Sequence[Line]):
    """Lines before the unread ones are fetched only when they are read, so a long game opens quickly."""

    def __init__(self, seat: Seat, update: Update) -> None:
        self._seat, self._lines = seat, dict(enumerate(update.lines, update.fresh))
        self._places = range(update.fresh + len(update.lines))

    def __len__(self) -> int:
        return len(self._places)

    @overload
    def __getitem__(self, at: int) -> Line: ...
    @overload
    def __getitem__(self, at: slice) -> Sequence[Line]: ...
    def __getitem__(self, at: int | slice) -> Line | Sequence[Line]:
        if isinstance(at, slice):
            return [self[place] for place in self._places[at]]
        if (at := self._places[at]) not in self._lines:
            page = self._seat.do("log", str(at + 1)).lines
            self._lines.update(enumerate(page, at + 1 - len(page)))
        return self._lines.get(at, _UNAVAILABLE)
