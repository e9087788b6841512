"""Going to a known zone, a step at a time, until something new happens."""

from engine.ai import KnownMap
from engine.core import AnswerError, BulkheadError, Entry, Phrase, Purpose, ZoneId, place, say
from engine.world import View, find_route
from ui.session.commands.interruptions import NewsWatch
from ui.session.host.live_game import LiveGame

MAX_STEPS = 200


def travel(live: LiveGame, goal: ZoneId) -> None:
    """Raises if not even one step can be taken."""
    seat, actor = live.question.seat, live.question.actor
    if live.question.kind != "turn":
        raise AnswerError("travel-not-now")
    step = _next_step(live, goal)
    for _ in range(MAX_STEPS):
        read, before, watch = len(live.game.journal), live.view(seat), NewsWatch(live, seat)
        live.answer([step])
        question, view = live.game.question, live.view(seat)
        if question is None or view.zone == goal or question.kind != "turn":
            return
        told = live.told_since(seat, read)
        news = watch.has_news() or any(map(_is_worth_a_pause, told))
        close = any(trace.distance <= 1 and trace.age <= 2 for trace in (*view.blips, *view.sounds))
        if news or close or question.actor != actor or _visited(view) != _visited(before):
            break
        try:
            step = _next_step(live, goal)
        except BulkheadError as error:
            live.tell(seat, error.phrase)
            return
    live.state.seat(seat).memory.journey = goal
    live.tell(seat, say("travel-paused", zone=place(goal)))


def _next_step(live: LiveGame, goal: ZoneId) -> str:
    question = live.question
    zone = _route(live.view(question.seat), goal)[0]
    for option in question.options:
        if option.purpose is Purpose.MOVE and option.zone == zone:
            return option.id
    reasons: list[Phrase] = [refusal.reason for refusal in question.refusals if refusal.id == f"go:{zone}"]
    raise AnswerError("error-refused", reason=reasons[0] if reasons else say("travel-no-way", zone=place(goal)))


def _route(view: View, goal: ZoneId) -> list[ZoneId]:
    """Round known danger if there is a way, and failing any open way, up to the door that bars it."""
    if all(zone.id != goal for zone in view.zones):
        raise AnswerError("travel-unknown")
    if goal == view.zone:
        raise AnswerError("parser-already-there", zone=place(goal))
    outlook = KnownMap(view)
    route = (
        outlook.route(goal.__eq__, (outlook.sighted | outlook.traced) - {goal})
        or outlook.route(goal.__eq__)
        or find_route(view.zone, goal.__eq__, outlook.exits_but().__getitem__)
    )
    if not route:
        raise AnswerError("travel-no-way", zone=place(goal))
    return route


def _visited(view: View) -> int:
    return sum(zone.known == "visited" for zone in view.zones)


def _is_worth_a_pause(entry: Entry) -> bool:
    """No danger, but something to read or someone to talk to."""
    return entry.tone == "tip" or entry.phrase.key in ("said", "sighted")
