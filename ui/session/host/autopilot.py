"""Hands a seat's characters to the AI, and back. That can only happen between actions, so an order may have to wait."""

from contextlib import suppress

from engine.ai import BOTS
from engine.core import AnswerError, BulkheadError, Noun, SeatId, say
from engine.game import left_by
from ui.session.host.answering import answer
from ui.session.host.client import Client


class Autopilot:
    def __init__(self, host: Client) -> None:
        self._host, self._live = host, host.live
        self._orders: dict[SeatId, bool] = {}

    def has(self, seat: SeatId) -> bool:
        return self._orders.get(seat, bool(left_by(self._live.game, seat)))

    def order(self, seat: SeatId, *, engaged: bool) -> None:
        game = self._live.game
        if game.result:
            raise AnswerError("parser-game-over")
        if engaged and not any(game.plays(other) and not self.has(other) for other in game.seats if other != seat):
            raise AnswerError("error-last-player")
        self._orders[seat] = engaged

    def catch_up(self) -> bool:
        """Carries out the orders that it can, and returns whether there were any."""
        live = self._live
        if not self._orders:
            return False
        with suppress(BulkheadError), live.guarded(None):
            self._finish_action()
        while self._orders and not (live.game.question and live.game.progress.answers):
            with suppress(BulkheadError), live.guarded(None):  # the other players may have died meanwhile
                self._reseat(*self._orders.popitem())
        return True

    def _finish_action(self) -> None:
        """An absent player's character may be in the middle of one, such as a roll that could be pushed."""
        live = self._live
        while live.game.progress.answers and (question := live.game.question) and self._orders.get(question.seat):
            answer(self._host.guest(question.seat), BOTS["careful"](0).choose(question, live.game.view))

    def _reseat(self, seat: SeatId, engaged: bool) -> None:
        live = self._live
        if live.game.result or seat not in live.game.seats:
            return
        for actor in live.game.plays(seat) if engaged else left_by(live.game, seat):
            live.game.reseat(actor, None if engaged else seat)
            live.state.undo.clear()
            live.moved_on()
            live.tell(seat, say("net-autopilot" if engaged else "seats-welcome", who=Noun("actors", actor)), "story")
