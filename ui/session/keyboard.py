"""Whose screen it is when several people share one, and when the others must look away."""

from itertools import dropwhile

from engine.core.ids import SeatId
from ui.session.sitting import Sitting
from ui.session.transcript import Told


class Keyboard:
    """The keyboard passes by itself while all that would show is public. Otherwise it waits to be taken over."""

    def __init__(self, sitting: Sitting, *, hand_overs: bool) -> None:
        self._sitting = sitting
        self.shared = True
        """False for a program, which keeps its seats apart by itself."""
        self.hand_overs = hand_overs
        self.seat = sitting.seat
        self._alone = False

    @property
    def watched(self) -> bool:
        """Whether other players may be looking at the screen."""
        game = self._sitting.game
        return self.hand_overs and not self._alone and len(game.seats) > 1 and game.question is not None

    @property
    def alone(self) -> bool:
        return self.hand_overs and self._alone

    @property
    def waiting_for(self) -> SeatId | None:
        question = self._sitting.game.question
        if not question or not self.hand_overs:
            return None
        return question.seat if question.seat != self.seat or (self.watched and self._has_secrets(self.seat)) else None

    @property
    def log(self) -> list[Told]:
        log = self._sitting.transcript.of(self.seat)
        return log.public if self.watched else log.whole

    @property
    def fresh(self) -> int:
        return len(self.log) - sum(not (told.private and self.watched) for told in self._unseen(self.seat))

    def take_over(self) -> None:
        if seat := self.waiting_for:
            self.note_seen()
            self.seat, self._alone = seat, True

    def follow_question(self) -> None:
        question, seats = self._sitting.game.question, self._sitting.game.seats
        if self.seat not in seats:
            self.seat, self._alone = seats[0], False
        if question is None or question.seat == self.seat:
            return
        unread_here = self.alone and any(told.private for told in self._unseen(self.seat))
        if not (self.hand_overs and (unread_here or self._has_secrets(question.seat))):
            self.seat, self._alone = question.seat, False

    def put_secrets_away(self) -> None:
        """Once its owner has acted, a secret has been read, and the others can look again."""
        if self.alone and not self._has_secrets(self.seat) and not self.waiting_for:
            self._alone = False

    def note_seen(self) -> None:
        """This seat has read the screen. Any other that was free to look has read up to its own first secret."""
        sitting = self._sitting
        for seat in [self.seat] if self.alone else sitting.game.seats:
            unseen = [] if seat == self.seat and not self.watched else self._unseen(seat)
            left = list(dropwhile(lambda told: not told.private, unseen))
            sitting.desk.chair(seat).seen = len(sitting.transcript.of(seat).whole) - len(left)

    def _unseen(self, seat: SeatId) -> list[Told]:
        log = self._sitting.transcript.of(seat)
        return log.whole[max(log.answered, self._sitting.desk.chair(seat).seen) :]

    def _has_secrets(self, seat: SeatId) -> bool:
        """Something private to read or, in a party split with no radio, a map that the others have not seen."""
        sitting = self._sitting
        apart = not sitting.game.adventure.scenario.rules.radio and any(
            sitting.view(other).zone != sitting.view(seat).zone
            for other in sitting.game.seats
            if sitting.game.plays(other)
        )
        return apart or any(told.private for told in self._unseen(seat))
