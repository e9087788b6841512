"""Goes on from one game of a campaign to the next."""

from msgspec.structs import replace

from engine import campaign
from engine.parser import Memory
from ui.session.host.client import Client


def follow_campaign(client: Client) -> None:
    """The log runs on through a stay in port, and starts afresh when a mission begins or ends."""
    live, state = client.live, client.live.state
    while (old := live.game).adventure.campaign and (game := campaign.next_game(old)):
        was_in_port = campaign.is_in_port(old)
        for seat in old.seats:
            state.seat(seat).memory = Memory()
        state.undo.clear()
        state.setup = replace(state.setup, players=tuple(tuple(game.plays(seat)) for seat in game.seats))
        live.change_game(game, live.notes if was_in_port and campaign.is_in_port(game) else ())
        if not was_in_port and game.question:
            client.checkpoints.mark_port(game.view().turn)
