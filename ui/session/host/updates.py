"""Builds the message that tells a seat what to show."""

from dataclasses import astuple

from engine.core import Noun, Phrase, SeatId, say
from ui.session.host.client import Client
from ui.session.host.debrief import ending_of
from ui.session.host.held_answers import still_deciding
from ui.session.host.live_game import LiveGame
from ui.session.seat.messages import TABLE, Update

MOST_UNREAD = 80


def update_for(client: Client) -> Update:
    live, game, hot_seat, narrator = client.live, client.live.game, client.hot_seat, client.narrator
    story, hand_over = client.story, hot_seat.waiting_for
    fresh = story.line_of(hot_seat.fresh)
    warning = _warning(client)
    if client.role != "local":  # a seat that is seldom asked would be sent more with every update
        fresh = max(fresh, len(story) - MOST_UNREAD)
    return Update(
        role=client.role,
        title=narrator.say(game.adventure.scenario.title),
        ruleset=game.adventure.rulebook.id,
        language=client.language,
        one_life=live.state.setup.one_life,
        seats={seat: narrator.say(seat_name(live, seat)) for seat in game.seats},
        players=sum(bool(game.plays(seat)) for seat in game.seats),
        seat=client.seat,
        hand_over=hand_over,
        hand_overs=hot_seat.hand_overs,
        alone=hot_seat.alone,
        ask=None if hand_over else client.ask,
        waiting_for=tuple(seat for seat in still_deciding(live, client.view) if seat not in hot_seat.seats),
        view=client.view,
        log_edition=" ".join(
            map(str, (live.state.log_edition, *client.viewer, hot_seat.looks, *astuple(client.style)))
        ),
        fresh=fresh,
        lines=story.lines(fresh),
        history=tuple(hot_seat.history),
        standing={kind: narrator.say(one.label) for kind, one in client.seat_state.standing.items()},
        warning=narrator.say(warning) if warning else None,
        ending=ending_of(game.result, narrator),
    )


def _warning(client: Client) -> Phrase | None:
    """A guest is not told the host's file names."""
    if client.autosave and client.role == "guest":
        return say("net-not-saving") if client.autosave.trouble else None
    return client.autosave.warning if client.autosave else None


def seat_name(live: LiveGame, seat: SeatId) -> Phrase:
    if seat == TABLE:
        return say("seats-table")
    who = tuple(Noun("actors", id_) for id_ in live.game.plays(seat))
    if name := live.state.seat(seat).name:
        return say("player-name", name=name, who=who)
    return say("seats-name", number=live.game.seats.index(seat) + 1, who=who)
