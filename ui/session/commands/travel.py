"""Going to a known zone, a step at a time, until there is danger or a discovery."""

from collections.abc import Sequence

from engine.ai import KnownMap
from engine.core import AnswerError, BulkheadError, Entry, Phrase, Purpose, ZoneId, place, say
from engine.game import Question
from engine.world import View, find_route
from ui.session.commands.interruptions import is_danger_ahead
from ui.session.host.answering import answer
from ui.session.host.client import Client

MAX_STEPS = 200
_LOOK_AHEAD = 2
_FINDS = (Purpose.TAKE, Purpose.USE, Purpose.TALK)


def travel(client: Client, goal: ZoneId) -> None:
    """Raises if not even one step can be taken."""
    live, seat, start = client.live, client.seat, client.live.asked(client.viewer)
    if start.kind != "turn":
        raise AnswerError("travel-not-now")
    step = _next_step(client, goal)
    live.state.seat(seat).memory.last, has_gone_round = f"go:{goal}", False
    for _ in range(MAX_STEPS):
        read, before = len(live.game.journal), client.view
        if not has_gone_round and (has_gone_round := _goes_round(before, goal)):
            live.tell(seat, say("travel-detour", zone=place(goal)))
        answer(client, [step])
        question, view = live.questions.get(seat) or live.game.question, client.view
        if live.state.seat(seat).held and step == f"go:{goal}":
            return
        if question is None or view.zone == goal or question.kind != "turn":
            return
        told = client.told_since(read)
        ahead = (KnownMap(view).route(goal.__eq__) or [])[:_LOOK_AHEAD]
        if (
            question.actor != start.actor
            or is_danger_ahead(told, view, ahead)
            or _is_discovery(told, before, view, question)
        ):
            break
        try:
            step = _next_step(client, goal)
        except BulkheadError as error:
            live.tell(seat, error.phrase)
            return
    live.state.seat(seat).memory.journey = goal
    live.tell(seat, say("travel-paused", zone=place(goal)))


def _next_step(client: Client, goal: ZoneId) -> str:
    question = client.live.asked(client.viewer)
    zone = _route(client.view, goal)[0]
    for option in question.options:
        if option.purpose is Purpose.MOVE and option.zone == zone:
            return option.id
    reasons: list[Phrase] = [refusal.reason for refusal in question.refusals if refusal.id == f"go:{zone}"]
    raise AnswerError("error-refused", reason=reasons[0] if reasons else say("travel-no-way", zone=place(goal)))


def _route(view: View, goal: ZoneId) -> list[ZoneId]:
    """Avoids known danger if it can. With no open way, it leads up to the door that blocks the way."""
    if all(zone.id != goal for zone in view.zones):
        raise AnswerError("travel-unknown")
    if goal == view.zone:
        raise AnswerError("parser-already-there", zone=place(goal))
    known = KnownMap(view)
    route = (
        known.route(goal.__eq__, known.threatened - {goal})
        or known.route(goal.__eq__)
        or find_route(view.zone, goal.__eq__, known.exits_but().__getitem__)
    )
    if not route:
        raise AnswerError("travel-no-way", zone=place(goal))
    return route


def _goes_round(view: View, goal: ZoneId) -> bool:
    """Whether the next step leaves the shortest way, to keep clear of danger."""
    shortest, taken = KnownMap(view).route(goal.__eq__), _route(view, goal)
    return shortest is not None and taken[0] != shortest[0] and len(taken) > len(shortest)


def _is_discovery(told: Sequence[Entry], before: View, view: View, question: Question) -> bool:
    """A new objective or tip, or a first sight of something to take, use or talk to."""
    is_new = any(zone.id == view.zone and zone.known != "visited" for zone in before.zones)
    has_finds = any(option.purpose in _FINDS and not option.minor for option in question.options)
    return (is_new and has_finds) or any(entry.tone == "tip" for entry in told)
