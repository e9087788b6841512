"""`hint`: a nudge, and more each time that it is asked for again. It uses only what the seat may know."""

from collections.abc import Iterator
from itertools import pairwise

from engine.ai import KnownMap, option_id_for
from engine.core import AnswerError, Phrase, Purpose, ZoneId, place, say
from engine.game import Question
from engine.parser import is_follow_up
from engine.world import ObjectiveView, View, find_route
from ui.session.commands.input import Input
from ui.session.seat.reports import quote

_POOR_ODDS = 0.5
_IN_A_FIGHT = (Purpose.READY, Purpose.WITHDRAW, Purpose.ATTACK, Purpose.MOVE)


def hint(typed: Input, _: str) -> None:
    client, memory = typed.client, typed.client.seat_state.memory
    question, view = client.question, client.view
    if question is None:
        raise AnswerError("parser-game-over")
    open_ones = (one for one in view.objectives if one.state == "open")
    goal = min(open_ones, key=lambda one: one.optional, default=None)
    if is_follow_up(question.kind):
        about, hints = question.kind, [_about_follow_up(question)]
    elif view.mode == "combat":
        about, hints = "fight", list(_about_fight(question))
    elif goal is None:
        about, hints = "", [say("nudge-no-objective"), _toward_unvisited(view)]
    else:
        path, objectives = _likeliest_path(goal, view), typed.live.game.adventure.scenario.objectives
        hints = [nudge for one in path for nudge in _nudges(one, view, list(map(quote, objectives[one.id].hints)))]
        about, hints = f"{path[-1].id}:{path[-1].target}", [*hints, *_about_objective(path[-1], view, question)]
    given = min(memory.hints.get(about, 0), len(hints) - 1)
    memory.hints = {about: given + 1}
    known = KnownMap(view)
    if view.mode == "stealth" and (near := known.around([view.zone]) & known.threatened):
        typed.tell(say("nudge-danger", zone=place(min(near))))
    typed.tell(hints[given])
    if given < len(hints) - 1:
        typed.tell(say("nudge-more"), tone="mechanics")


def _open_parts(goal: ObjectiveView, view: View) -> list[ObjectiveView]:
    return [one for one in view.objectives if one.part_of == goal.id and one.state == "open"]


def _likeliest_path(goal: ObjectiveView, view: View) -> list[ObjectiveView]:
    """The objective, then its next step or its most promising way, and so on down to one that has no open parts."""
    parts = _open_parts(goal, view)
    if parts and parts[0].role == "way":
        parts.sort(key=lambda way: (way.optional, way.chance is not None and way.chance < _POOR_ODDS, not way.zone))
    return [goal, *(_likeliest_path(parts[0], view) if parts else ())]


def _nudges(goal: ObjectiveView, view: View, authored: list[Phrase]) -> list[Phrase]:
    ways = tuple(say("nudge-way", text=one.text) for one in _open_parts(goal, view) if one.role == "way")
    if len(ways) > 1:
        return [*authored, say("nudge-ways", goal=goal.text, ways=ways)]
    return authored or [say("nudge-objective", goal=goal.text)]


def _about_follow_up(question: Question) -> Phrase:
    if question.kind == "keypad":
        return say("nudge-keypad")
    advised = max(question.options, key=lambda option: option.merit)
    is_clear = sum(option.merit == advised.merit for option in question.options) == 1
    return say("nudge-advised", label=advised.label) if is_clear else say("nudge-your-call")


def _about_fight(question: Question) -> Iterator[Phrase]:
    yield say("nudge-fight")
    wise = [one for one in question.options if one.merit >= 0 and not one.minor]
    of_each = ([one for one in wise if one.purpose is purpose] for purpose in _IN_A_FIGHT)
    if best := [max(options, key=lambda option: option.merit) for options in of_each if options]:
        yield say("nudge-fight-options", choices=tuple(say("parser-quoted", label=one.label) for one in best))


def _about_objective(goal: ObjectiveView, view: View, question: Question) -> Iterator[Phrase]:
    """Where it is to be done, and then the very next step."""
    if goal.zone is None:
        yield say("nudge-not-found", verb=goal.verb or "other")
        yield _toward_unvisited(view)
    elif goal.zone != view.zone:
        yield say("nudge-where", zone=place(goal.zone))
        yield _way_to(view, goal.zone)
    else:
        yield say("nudge-here")
        if goal.verb == "defeat":
            yield say("nudge-defeat")
            return
        id_ = option_id_for(goal)
        offered = (say("nudge-step", label=one.label) for one in question.options if one.id == id_)
        refused = (say("nudge-refused", reason=one.reason) for one in question.refusals if one.id == id_)
        yield next(offered, None) or next(refused, None) or say("nudge-stay")


def _way_to(view: View, goal: ZoneId) -> Phrase:
    known = KnownMap(view)
    if route := known.route(goal.__eq__):
        return say("nudge-route", zone=place(goal), first=place(route[0]), steps=len(route))
    route = [view.zone, *(find_route(view.zone, goal.__eq__, known.exits_but().__getitem__) or ())]
    barred = (far for near, far in pairwise(route) if far not in known.exits[near])
    return say("nudge-barred", zone=place(zone)) if (zone := next(barred, None)) else _toward_unvisited(view)


def _toward_unvisited(view: View) -> Phrase:
    unvisited = {zone.id for zone in view.zones if zone.known != "visited"}
    route = KnownMap(view).route(unvisited.__contains__)
    return say("nudge-explore", zone=place(route[-1])) if route else say("nudge-search")
