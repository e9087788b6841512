"""A seat works the same when every message to and from its host has been through JSON."""

import msgspec
import pytest

from engine.ai.bots.strategies import BOTS
from engine.loading.loader import load
from ui.session import Reply, Seat, Session
from ui.session.seat.messages import Request, Update


def through_json(message, kind):
    return msgspec.json.decode(msgspec.json.encode(message), type=kind)


class EncodingLink:
    def __init__(self, link):
        self._link, self.narrator, self.close = link, link.narrator, link.close

    @property
    def update(self):
        return through_json(self._link.update, Update)

    def send(self, request):
        return through_json(self._link.send(through_json(request, Request)), Reply)


@pytest.mark.parametrize("scenario", ["cold-start", "second-signal"])
def test_a_whole_game_is_played_through_json(scenario):
    with Session.new(load(scenario), language="es", seed=2) as host:
        seat, bot = Seat(EncodingLink(host.link)), BOTS["heedless"](2)
        seat.command("mirar")
        while seat.ask:
            assert seat.link.update == host.link.update
            seat.pick(*bot.choose(host.game.question, host.game.view))
        assert (seat.debrief(), seat.checkpoints) == (host.debrief(), host.checkpoints)
        assert seat.log[-60:] == host.log[-60:]
