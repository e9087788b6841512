"""Reads a scenario as the ways in which one thing leads to another."""

from collections.abc import Iterator
from dataclasses import replace

from engine.adventure import Adventure
from engine.authoring.prospects import Goal, Plot, Way
from engine.content import effects as fx
from engine.content.conditions import FACTS
from engine.content.diagnostics import KeyPath
from engine.content.places import Border, Thing
from engine.content.scenario import Scenario
from engine.content.shapes import Parts, keys_of, strings_in
from engine.content.story import Objective, Topic, Trigger

WIN: Goal = ("outcome", "win")
_TARGETS = {"reach": "zone", "use": "use", "get": "item", "ask": "ask", "read": "read"}


def plot_of(adventure: Adventure, parts: Parts) -> Plot:
    scenario = adventure.scenario
    ways = [*_places(scenario), *_people(scenario), *_tasks(scenario), *_story(scenario), *_effects(adventure, parts)]
    ways += _by_the_rules(scenario)
    facts = {**FACTS, **adventure.rulebook.facts}
    return Plot(ways, {**scenario.vars, "act": 1}, facts, dict.fromkeys((*scenario.crew, *scenario.npcs)))


def _places(scenario: Scenario) -> Iterator[Way]:
    for id_, zone in scenario.zones.items():
        yield from (Way(("item", item), (("zone", id_),)) for item in (*zone.items, *zone.stashed))
    for id_, item in scenario.items.items():
        yield from (Way(("item", id_), (("zone", zone),)) for zone in item.somewhere_in)
    for border in scenario.borders:
        if border.kind != "wall":
            yield from _crossings(border, *border.between)
            yield from _crossings(border, *border.between[::-1])


def _crossings(border: Border, near: str, far: str) -> Iterator[Way]:
    arrival, start = ("zone", far), ("zone", near)
    keyed = bool(border.is_door and border.state == "locked" and border.key)
    yield Way(arrival, (start,), border.opens_when, forced=keyed)
    if keyed:
        yield Way(arrival, (start, ("item", border.key)), border.opens_when)
        yield Way(arrival, (start, ("door", border.id)), border.opens_when)


def _people(scenario: Scenario) -> Iterator[Way]:
    for id_, member in scenario.crew.items():
        if member.zone:
            yield from (Way(goal) for goal in (("actor", id_), ("zone", member.zone)))
            yield from (Way(("item", item)) for item in member.gear)
    for id_, npc in scenario.npcs.items():
        if npc.zone or npc.somewhere_in:
            yield Way(("actor", id_))
        stays_put = npc.zone and not npc.somewhere_in and npc.behaviour == "lurk"
        met: tuple[Goal, ...] = (("actor", id_), ("zone", npc.zone)) if stays_put else (("actor", id_),)
        yield from (Way(("item", item), met) for item in npc.gear)
        yield from (Way(("item", item), (("stirred", id_),)) for item in npc.gear)


def _by_the_rules(scenario: Scenario) -> Iterator[Way]:
    """A rule set may bring on any NPC or item that its own tables name, and any NPC that another NPC names."""
    kind: type = type(scenario)
    shared: type = Scenario
    for id_, npc in scenario.npcs.items():
        for name in (name for name in strings_in(npc) if name in scenario.npcs):
            yield from (Way((goal, name), (("actor", id_),)) for goal in ("actor", "stirred"))
    for section in (key for key in keys_of(kind) if key not in keys_of(shared) or key == "rules"):
        for name in strings_in(getattr(scenario, section)):
            if name in scenario.npcs:
                yield from (Way(("actor", name)), Way(("stirred", name)))
            elif name in scenario.items:
                yield Way(("item", name))


def _tasks(scenario: Scenario) -> Iterator[Way]:
    for id_, thing in scenario.things.items():
        yield from [Way(("thing", id_), (("zone", thing.zone),))] if thing.text or thing.variants else []
        needs: tuple[Goal, ...] = (("zone", thing.zone), *((("item", thing.needs),) if thing.needs else ()))
        yield from _attempt(("things", id_), thing, ("use", id_), needs) if thing.is_usable else ()
        yield from (Way(("item", item), (("use", id_),)) for item in thing.contains)
    for id_, topic in scenario.topics.items():
        yield from _attempt(("topics", id_), topic, ("ask", id_), (("actor", topic.npc),))
    for id_, log in scenario.logs.items():
        yield Way(("read", id_), (("zone", scenario.things[log.thing].zone),), log.when)
        yield Way(("run", ("logs", id_, "do")), (("read", id_),))


def _attempt(path: KeyPath, task: Thing | Topic, goal: Goal, needs: tuple[Goal, ...]) -> Iterator[Way]:
    risky = task.check and task.check.can_fail and not task.retry
    way = Way(goal, needs, task.when, gamble=(*path, "check") if risky else None)
    if isinstance(task, Thing) and task.keypad and task.keypad.known_when:
        code: Goal = ("code", goal[1])
        yield Way(code, when=task.keypad.known_when)
        yield replace(way, needs=(*needs, code))
        way = replace(way, guessed=True)
    yield way
    yield Way(("run", (*path, "success")), (goal,))
    if task.check or (isinstance(task, Thing) and task.keypad):
        yield Way(("run", (*path, "failure")), needs, task.when)


def _story(scenario: Scenario) -> Iterator[Way]:
    yield from (Way(("act", first)) for first in list(scenario.acts)[:1])
    for id_, trigger in scenario.triggers.items():
        yield Way(("fired", id_), tuple(_occasion(trigger)), trigger.when)
        yield Way(("run", ("triggers", id_, "do")), (("fired", id_),))
    for id_, objective in scenario.objectives.items():
        yield Way(("given", id_), when=objective.when)
        needs = [] if objective.done_when else list(targets_of(objective).values())
        yield Way(("done", id_), (("given", id_), *needs), objective.done_when)
    for id_, timer in scenario.timers.items():
        yield from [Way(("timer", id_))] if timer.running else []
        yield Way(("run", ("timers", id_, "do")), (("timer", id_),))
    for id_, table in scenario.tables.items():
        for index, row in enumerate(table.rows):
            yield Way(("run", ("tables", id_, "rows", index, "do")), (("table", id_),), row.when)
    if scenario.director.enabled and scenario.director.ambient:
        yield Way(("table", scenario.director.ambient))
    yield from (Way(("outcome", plan.outcome), (("ending", id_),)) for id_, plan in scenario.endings.items())


def targets_of(objective: Objective) -> dict[str, Goal]:
    """By the key that names it. There is one at most."""
    return {key: (kind, id_) for key, kind in _TARGETS.items() if (id_ := getattr(objective, key))}


def _occasion(trigger: Trigger) -> Iterator[Goal]:
    goals = (
        ("actor", trigger.who),
        ("zone", None if trigger.who or trigger.on != "entered" else trigger.zone),  # NPCs go where crew cannot
        ("use" if trigger.on == "used" else "thing", trigger.thing),
        ("item", trigger.item),
        ("ask", trigger.topic),
        ("var", trigger.var),
        ("done", trigger.objective),
        ("act", trigger.act),
    )
    return (goal for goal in goals if goal[1])


def _effects(adventure: Adventure, parts: Parts) -> Iterator[Way]:
    act_numbers = {id_: number for number, id_ in enumerate(adventure.scenario.acts, 1)}
    for path, effect in parts.of(fx.Effect):
        # A rule set may hold effects of its own anywhere, and those are supposed to run.
        known = path[0] in ("things", "topics", "logs", "triggers", "timers", "tables")
        holder = path[:5] if path[0] == "tables" else path[:3]
        if holder[-1] == "check":  # a stunt, say: like `failure`, it takes no more than a try
            holder = (*holder[:2], "failure")
        needs: tuple[Goal, ...] = (("run", holder),) if known and holder[-1] in ("do", "success", "failure") else ()
        yield from _results(adventure, effect, needs)
        if isinstance(effect, fx.BeginAct):
            yield Way(("var", "act"), needs, effect.when, (act_numbers[effect.act],))


def _results(adventure: Adventure, effect: fx.Effect, needs: tuple[Goal, ...]) -> Iterator[Way]:
    def way(kind: str, id_: str, *values: bool | int | str) -> Way:
        return Way((kind, id_), needs, effect.when, values or None)

    match effect:
        case fx.Set():
            yield way("var", effect.set, effect.to)
        case fx.Pick():
            yield way("var", effect.pick, *effect.among)
        case fx.Add():
            yield way("var", effect.add)
        case fx.Draw():
            yield way("table", effect.draw)
        case fx.Start():
            yield way("timer", effect.start)
        case fx.Spawn():
            yield from (way("actor", effect.spawn), way("stirred", effect.spawn))
        case fx.Alert(alert=npc) | fx.Direct(direct=npc) | fx.Attack(fight=npc):
            yield way("stirred", npc)
        case fx.Move():
            yield way("zone", effect.move)
        case fx.Give(give=item) | fx.Place(place=item, zone=None):
            yield way("item", item)
        case fx.Place():
            yield Way(("item", effect.place), (*needs, ("zone", effect.zone)), effect.when)
        case fx.SetDoor(door=(one, other), to="open" | "shut" | "broken"):
            yield way("door", adventure.chart.borders[one][other].id)
        case fx.BeginAct():
            yield way("act", effect.act)
        case fx.End():
            yield way("ending", effect.end)
