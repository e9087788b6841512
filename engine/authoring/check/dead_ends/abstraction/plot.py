"""Rules for triggers, objectives, timers and event tables."""

from collections.abc import Iterator

from engine.authoring.check.dead_ends.abstraction.conditions import carried, present
from engine.authoring.check.dead_ends.abstraction.context import Context, deed, unless_spent
from engine.authoring.check.dead_ends.abstraction.effects import Cause, event, flag
from engine.authoring.check.dead_ends.formulas import POSITION, Formula, Truth, all_of, any_of, is_, is_not
from engine.authoring.check.dead_ends.story import Change, Rule, Timing, event_key
from engine.model.story import Objective, Trigger

_EVENTS = {"started", "entered", "left", "examined", "used", "took", "asked", "applied", "made", "changed"}
_EVENTS |= {"objective-done", "act-started", "act-ended"}
"""The moments that come only when a rule says so."""
_PARTLY_MODELLED = {"before", "after", "door-opened", "powered", "unpowered"}
"""Those that come when a rule says so and, like all the rest, may also come at any time."""
_ENCOUNTERS = ("spotted", "fight-started", "fight-ended", "entered")


def triggers(context: Context) -> Iterator[Rule]:
    for id_, trigger in context.scenario.triggers.items():
        npc = trigger.who if trigger.who in context.scenario.npcs else None
        needs = all_of(unless_spent(trigger.repeat, "fired", id_), context.holds(trigger.when))
        cause = Cause(None if trigger.on in ("left", "after") else trigger.zone, npc)
        changes = flag("fired", id_), *context.effects.changes(("triggers", id_, "do"), trigger.do, cause)
        moments = [_npc_moment(context, trigger, npc)] if npc else list(_moments(context, id_, trigger))
        for timing, filters in moments:
            is_once = trigger.repeat == "once"
            yield Rule(("triggers", id_), deed("fire", id_), all_of(needs, filters), changes, timing, once=is_once)


def _moments(context: Context, id_: str, trigger: Trigger) -> Iterator[tuple[Timing, Formula]]:
    """When a trigger is considered, and what its filters ask of the state."""
    if trigger.on in ("turn-started", "turn-ended"):
        yield "each-turn", Truth.ALWAYS
        return
    is_anyone = trigger.who is None or context.scenario.starting_crew == [trigger.who]
    whoever = Truth.ALWAYS if is_anyone else Truth.FREE
    if trigger.on in ("before", "after"):  # the effects of `before` run late here, so they are not relied on
        yield event_key("action", id_), whoever if trigger.on == "after" else Truth.FREE
    elif trigger.on in ("entered", "left"):
        yield event_key(trigger.on, trigger.zone or ""), Truth.ALWAYS
    elif trigger.on in _EVENTS | _PARTLY_MODELLED:
        where = is_(POSITION, trigger.zone) if trigger.zone else Truth.ALWAYS
        yield event_key(trigger.on, trigger.subject or ""), all_of(whoever, where)
    if trigger.on not in _EVENTS:
        yield "chosen", Truth.UNUSUAL


def _npc_moment(context: Context, trigger: Trigger, npc: str) -> tuple[Timing, Formula]:
    if trigger.on == "died":
        return event_key("npc-died", npc), Truth.FREE if trigger.zone else Truth.ALWAYS
    met = all_of(present(npc), context.near(npc)) if trigger.on in _ENCOUNTERS and not trigger.zone else Truth.NEVER
    return "chosen", any_of([met, all_of(is_not(("status", npc), False), Truth.UNUSUAL)])


def timers(context: Context) -> Iterator[Rule]:
    for id_, timer in context.scenario.timers.items():
        changes = Change(("timer", id_), (False,)), *context.effects.changes(("timers", id_, "do"), timer.do, Cause())
        yield Rule(("timers", id_), deed("wait", id_), is_(("timer", id_)), changes, turns=timer.turns)


def tables(context: Context) -> Iterator[Rule]:
    director = context.scenario.director
    for id_, table in context.scenario.tables.items():
        for index, row in enumerate(table.rows):
            path, key, label = ("tables", id_, "rows", index), ("drawn", id_, str(index)), deed("draw", id_, index + 1)
            needs = all_of(unless_spent(row.repeat, *key), context.holds(row.when), Truth.FREE)
            changes = flag(*key), *context.effects.changes((*path, "do"), row.do, Cause())
            yield Rule(path, label, needs, changes, event_key("drawn", id_))
            if director.enabled and director.ambient == id_:
                yield Rule(path, label, needs, changes)


def objectives(context: Context) -> Iterator[Rule]:
    """Parts come before their whole, since one deed may finish both."""
    for id_, parent in reversed(context.scenario.objective_parents.items()):
        objective, key, path = context.scenario.objectives[id_], ("objective", id_), ("objectives", id_)
        is_wanted = is_(("objective", parent), "open") if parent else Truth.ALWAYS
        due = all_of(is_(key, False), is_wanted, context.holds(objective.when))
        given = any_of([all_of(is_(key, "open"), is_wanted), due])
        finished = Change(key, ("done",)), event("objective-done", id_)
        yield Rule(
            path, deed("finish", id_), all_of(given, _is_done(context, objective)), finished, "at-once", once=True
        )
        if objective.dropped_when:
            dropped = all_of(given, context.holds(objective.dropped_when))
            yield Rule(path, deed("drop", id_), dropped, (Change(key, ("dropped",)),), "at-once", once=True)
        yield Rule(path, deed("give", id_), due, (Change(key, ("open",)),), "at-once", once=True)


def _is_done(context: Context, objective: Objective) -> Formula:
    if objective.done_when:
        return context.holds(objective.done_when)
    if objective.reach or objective.get:
        return carried(objective.get) if objective.get else is_(POSITION, objective.reach or "")
    if objective.defeat:
        return any_of([is_(("status", objective.defeat), "dead"), Truth.UNUSUAL])
    if objective.goal:
        verb, _, id_ = objective.goal.partition(":")
        return is_(({"use": "used", "ask": "asked", "apply": "applied", "make": "made"}.get(verb, verb), id_))
    parts = [is_(("objective", part), "done") for part in objective.parts]
    return any_of(parts) if objective.any_of else all_of(*parts)
