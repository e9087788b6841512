"""Going to a known zone, a step at a time, until something new happens."""

from engine.ai import KnownMap
from engine.core import AnswerError, BulkheadError, Entry, Phrase, Purpose, ZoneId, place, say
from engine.world import View, find_route
from ui.session.commands.interruptions import NewsWatch
from ui.session.host.answering import answer
from ui.session.host.client import Client

MAX_STEPS = 200


def travel(client: Client, goal: ZoneId) -> None:
    """Raises if not even one step can be taken."""
    live, seat, start = client.live, client.seat, client.live.asked(client.viewer)
    if start.kind != "turn":
        raise AnswerError("travel-not-now")
    step = _next_step(client, goal)
    for _ in range(MAX_STEPS):
        read, before, watch = len(live.game.journal), client.view, NewsWatch(client)
        answer(client, [step])
        question, view = live.questions.get(seat) or live.game.question, client.view
        if question is None or view.zone == goal or question.kind != "turn":
            return
        told = client.told_since(read)
        news = watch.has_news() or any(map(_is_worth_a_pause, told))
        close = any(trace.distance <= 1 and trace.age <= 2 for trace in (*view.blips, *view.sounds))
        if news or close or question.actor != start.actor or _visited(view) != _visited(before):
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
        known.route(goal.__eq__, (known.sighted | known.traced) - {goal})
        or known.route(goal.__eq__)
        or find_route(view.zone, goal.__eq__, known.exits_but().__getitem__)
    )
    if not route:
        raise AnswerError("travel-no-way", zone=place(goal))
    return route


def _visited(view: View) -> int:
    return sum(zone.known == "visited" for zone in view.zones)


def _is_worth_a_pause(entry: Entry) -> bool:
    """No danger, but something to read or someone to talk to."""
    return entry.tone == "tip" or entry.phrase.key in ("said", "sighted")
