"""Going to a known zone, a step at a time, until there is danger or a discovery."""

from collections.abc import Sequence

from engine.ai import KnownMap
from engine.core import AnswerError, BulkheadError, Entry, Phrase, Purpose, ZoneId, place, say
from engine.game import Question
from engine.parser import Memory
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
    memory = live.state.seat(seat).memory
    memory.last = f"go:{goal}"
    for _ in range(MAX_STEPS):
        read, before = len(live.game.journal), client.view
        if notice := _change_of_way(memory, before, goal):
            live.tell(seat, notice)
        answer(client, [step])
        question, view = live.questions.get(seat) or live.game.question, client.view
        if live.state.seat(seat).held and step == f"go:{goal}":
            return
        _, reached = live.game.whereabouts(start.actor)
        if question is None or reached == goal or question.kind != "turn":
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
    memory.journey = goal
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


def _change_of_way(memory: Memory, view: View, goal: ZoneId) -> Phrase | None:
    """Whether the next step leaves the shortest way, to keep clear of danger, or turns back from such a detour."""
    shortest, taken = KnownMap(view).route(goal.__eq__), _route(view, goal)
    goes_round = shortest is not None and taken[0] != shortest[0] and len(taken) > len(shortest)
    last, step = memory.detour, (view.zone, taken[0], goal)
    is_on_detour = last is not None and last[1:] == (view.zone, goal)
    turns_back = last == (taken[0], view.zone, goal)
    memory.detour = step if (goes_round or is_on_detour) and not turns_back else None
    if turns_back:
        return say("travel-turned-back", zone=place(goal))
    return say("travel-detour", zone=place(goal)) if goes_round and not is_on_detour else None


def _is_discovery(told: Sequence[Entry], before: View, view: View, question: Question) -> bool:
    """A new objective or tip, or a first sight of something to take, use or talk to."""
    is_new = any(zone.id == view.zone and zone.known != "visited" for zone in before.zones)
    has_finds = any(option.purpose in _FINDS and not option.minor for option in question.options)
    return (is_new and has_finds) or any(entry.tone == "tip" for entry in told)
