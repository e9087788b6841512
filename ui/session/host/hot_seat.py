"""Whose screen it is when several people share one, and when the others must look away.

Nothing here asks whether a seat has a secret: a cover that came only for those who do would give them away.
"""

from collections.abc import Collection

from msgspec.structs import asdict

from engine.core import Phrase, SeatId
from engine.game import is_led, schedule
from engine.story import has_secrets
from ui.session.host.live_game import LiveGame
from ui.session.host.transcript import LOOK, SeatLog, Told
from ui.session.seat.messages import TABLE
from ui.settings import load_settings

TURNS_BETWEEN_COVERS = 5


class HotSeat:
    """The keyboard follows the question until the screen must be covered. Then the next seat has to take over."""

    def __init__(self, live: LiveGame) -> None:
        self._live = live
        self.shared = True
        """False for a program, which keeps its seats apart by itself."""
        self.hand_overs = load_settings().hand_over
        self._only: Collection[SeatId] | None = None
        self.seat: SeatId = TABLE  # `_asked` reads it
        self.seat = self._asked
        self.looks = 0
        """Counts the times that a seat has taken over."""
        self._alone = False
        self._asked_for: SeatId | None = None
        self._held_back = slice(0, 0)
        """The part of the seat's log whose public lines it had read when it took over, and whose private ones not."""
        self._private_history: list[str] = []
        self._secrets: tuple[object, bool] | None = None

    @property
    def seats(self) -> list[SeatId]:
        """Those at this screen. With none, it shows the table."""
        return [seat for seat in self._live.game.seats if self._only is None or seat in self._only]

    def keep_to(self, seats: Collection[SeatId]) -> None:
        """The other seats are on other screens."""
        self._only, self._asked_for = seats, None
        self.follow_question()

    @property
    def covers(self) -> bool:
        """Whether there is anyone to hide the screen from."""
        return self.hand_overs and self._live.game.question is not None and len(self.seats) > 1

    @property
    def watched(self) -> bool:
        """Whether other players may be looking at the screen."""
        return self.seat == TABLE or (self.covers and not self._alone)

    @property
    def alone(self) -> bool:
        return self.hand_overs and self._alone

    @property
    def waiting_for(self) -> SeatId | None:
        if not self.covers:
            return None
        asked = self._asked
        return self._next_cover() or (asked if asked != self.seat else None)

    @property
    def history(self) -> list[str]:
        """What is typed under a cover is forgotten with it."""
        return self._private_history if self.alone else self._live.state.seat(self.seat).history

    @property
    def log(self) -> list[Told]:
        """Under a cover, the private lines that were held back come after the public ones that have been read."""
        log, held = self._log(self.seat), self._held_back
        if not self.alone:
            return log.public if self.watched else log.whole
        return [
            *log.whole[: held.start],
            *sorted(log.whole[held], key=lambda told: told.private),
            *log.whole[held.stop :],
        ]

    @property
    def fresh(self) -> int:
        log, read = self._log(self.seat), self._read(self.seat)
        if self.watched:
            return len(log.public) - sum(not told.private for told in log.whole[read:])
        if self.alone and read == self._held_back.stop and log.answered <= read:
            return read - sum(told.private for told in log.whole[self._held_back])
        return read

    def ask_for_cover(self, seat: SeatId) -> None:
        self._asked_for = seat

    def call_covers(self, seat: SeatId) -> None:
        """If this seat shares a keyboard, all who do get a cover, so that none is singled out."""
        live = self._live
        sharing = [one for one in live.game.seats if one not in live.own_screens]
        for one in sharing if seat in sharing else ():
            live.state.seat(one).cover_due = one != self.seat

    def set_hand_overs(self, setting: str) -> None:
        """`on`, `off`, or `never` for a program, whatever the settings say later."""
        self.shared = self.shared and setting != "never"
        self.hand_overs = self.shared and setting == "on"
        self.follow_question()

    def take_over(self) -> bool:
        if seat := self.waiting_for:
            self.note_seen()
            if self._alone:
                self.note_look()
            self.seat, self._alone, self._asked_for, self._private_history = seat, True, None, []
            self.looks += 1
            self._live.state.seat(seat).cover_due = False
            looked = self._log(seat).looked
            self._held_back = slice(looked, max(looked, self._read(seat)))
            self.note_look()
        return seat is not None

    def follow_question(self) -> None:
        if self.seat not in self.seats:
            self.seat, self._alone = next(iter(self.seats), TABLE), False
        if self._live.game.question and not (self.covers and (self._alone or self._next_cover())):
            self.seat, self._alone = self._asked, False

    def end_private_look(self) -> None:
        """Once a seat has acted the others can look again, unless the next to see the screen needs it covered too."""
        if not self.alone:
            return
        cover = self._next_cover() if self.covers else None
        if self._is_apart(self.seat) and self.covers:
            self.note_look()
        elif cover in (None, self.seat):
            self._alone = False

    def note_look(self) -> None:
        """This seat has had the screen to itself until now."""
        now = asdict(schedule(self._live.game, self.seat))
        self._live.tell(self.seat, Phrase(LOOK, {name: int(value) for name, value in now.items()}))

    def note_seen(self) -> None:
        """This seat has read the screen, and so has any other that was free to look."""
        live = self._live
        for seat in [self.seat] if self.alone else self.seats:
            whole, read = self._log(seat).whole, self._read(seat)
            unread = () if self.covers or seat == self.seat else range(read, len(whole))
            live.state.seat(seat).seen = next((at for at in unread if whole[at].private), len(whole))

    def _next_cover(self) -> SeatId | None:
        """Seats that follow another have no question to wait for, so theirs come first."""
        game, asked = self._live.game, self._asked
        if self._asked_for:
            return self._asked_for
        if self._is_apart(asked) and not (self._alone and asked == self.seat):
            return asked
        if not (game.question and game.question.kind in ("turn", "action")):
            return None
        led = (seat for seat in self.seats if seat != asked and game.plays(seat) and is_led(game, seat))
        due = next((seat for seat in (*led, asked) if self._is_due(seat)), None)
        return due or (asked if self._has_secrets and self._is_overdue(asked) else None)

    def _is_due(self, seat: SeatId) -> bool:
        return self._live.state.seat(seat).cover_due or (self._has_secrets and self._has_briefing(seat))

    def _has_briefing(self, seat: SeatId) -> bool:
        last = self._log(seat).last_look
        return last is None or last.briefings != schedule(self._live.game, seat).briefings

    def _is_overdue(self, seat: SeatId) -> bool:
        last = self._log(seat).last_look
        return last is None or schedule(self._live.game, seat).turn - last.turn >= TURNS_BETWEEN_COVERS

    def _is_apart(self, seat: SeatId) -> bool:
        """Whether the crew are out of contact, or were at the seat's last private look."""
        last = self._log(seat).last_look
        return schedule(self._live.game, seat).apart or bool(last and last.apart)

    @property
    def _asked(self) -> SeatId:
        """The seat here whose answer is awaited. Failing that, the one that has the keyboard, or the first."""
        seats = self.seats
        return next((seat for seat in (*self._live.questions, self.seat, *seats) if seat in seats), TABLE)

    @property
    def _has_secrets(self) -> bool:
        """A campaign changes its scenario, so the answer is kept with the one that it is for."""
        scenario = self._live.game.adventure.scenario
        if self._secrets is None or self._secrets[0] is not scenario:
            self._secrets = scenario, has_secrets(scenario)
        return self._secrets[1]

    def _log(self, seat: SeatId) -> SeatLog:
        return self._live.transcript.of(seat)

    def _read(self, seat: SeatId) -> int:
        return max(self._log(seat).answered, self._live.state.seat(seat).seen)
