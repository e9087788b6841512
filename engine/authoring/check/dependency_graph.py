"""Builds a scenario's dependency graph: what each zone, item, trigger and ending needs first."""

from collections.abc import Iterator
from dataclasses import replace

from engine.authoring.check.reachability import Edge, Goal, Plot
from engine.loading.diagnostics.faults import KeyPath
from engine.loading.validation.introspection import Parts, strings_in
from engine.model import effects as fx
from engine.model.condition_compiler import CAUSE_ARGUMENTS
from engine.model.conditions import FACTS
from engine.model.keys import keys_of
from engine.model.places import Border, Thing
from engine.model.references import Indirect
from engine.model.scenario import Scenario, Task
from engine.model.scenery import Response
from engine.model.speech import Answer
from engine.model.story import Objective, Trigger
from engine.model.variables import starting_values
from engine.world.adventure import Adventure
from engine.world.systems.wiring import Load

WIN: Goal = ("outcome", "win")
_TARGETS = {"reach": "zone", "use": "use", "get": "item", "ask": "ask", "read": "read"}
_TARGETS |= {"apply": "apply", "make": "make", "defeat": "actor"}


def plot_of(adventure: Adventure, parts: Parts) -> Plot:
    scenario = adventure.scenario
    edges = [
        *_places(adventure),
        *_people(scenario),
        *_tasks(adventure),
        *_story(scenario),
        *_effects(adventure, parts),
    ]
    edges += [*rule_set_edges(scenario), *_item_tasks(scenario), *_abilities(scenario)]
    edges += [Edge(("actor", CAUSE_ARGUMENTS["who"])), Edge(("zone", CAUSE_ARGUMENTS["zone"]))]
    edges += [*_systems(adventure), *_found_or_given(scenario, parts)]
    facts = {**FACTS, **adventure.rulebook.facts}
    return Plot(
        edges, {**starting_values(scenario.vars), "act": (1,)}, facts, dict.fromkeys((*scenario.crew, *scenario.npcs))
    )


def _places(adventure: Adventure) -> Iterator[Edge]:
    scenario = adventure.scenario
    for id_, zone in scenario.zones.items():
        yield from (Edge(("item", item), (("zone", id_),)) for item in (*zone.items, *zone.stashed))
    for id_, item in scenario.items.items():
        yield from (Edge(("item", id_), (("zone", zone),)) for zone in item.somewhere_in)
    for border in scenario.borders:
        if border.kind != "wall":
            power = _power_for(adventure, "borders", border.id) if border.kind == "lift" else []
            for edge in (
                *_crossings(scenario, border, *border.between),
                *_crossings(scenario, border, *border.between[::-1]),
            ):
                yield replace(edge, needs=(*edge.needs, *power))


def _crossings(scenario: Scenario, border: Border, near: str, far: str) -> Iterator[Edge]:
    arrival: Goal = ("zone", far)
    start: Goal = ("zone", near)
    if exit_ := scenario.zones[near].exit_to.get(far):
        yield Edge(("given", (near, far)), (start,), exit_.when)
        start = ("given", (near, far))
    keyed = bool(border.is_door and border.state == "locked" and border.key)
    yield Edge(arrival, (start,), border.opens_when, forced=keyed)
    if keyed:
        yield Edge(arrival, (start, ("item", border.key)), border.opens_when)
        yield Edge(arrival, (start, ("door", border.id)), border.opens_when)


def _systems(adventure: Adventure) -> Iterator[Edge]:
    """The circuits that start on, and what each console can switch on or unlock."""
    scenario = adventure.scenario
    starts_off = scenario.power.starts_off(scenario.circuits)
    yield from (Edge(("powered", id_)) for id_ in scenario.circuits if id_ not in starts_off)
    for id_, thing in scenario.things.items():
        if thing.controls:
            access: list[Goal] = [("zone", thing.zone), *_power_for(adventure, "things", id_)]
            access += [("item", thing.needs)] if thing.needs else []
            access += [("use", id_)] if thing.check or thing.keypad else []
            yield from (Edge(("powered", one), tuple(access), thing.when) for one in thing.controls.circuits)
            for door in adventure.zone_map.wiring.doors[id_]:
                yield Edge(("door", door.id), (*access, *_power_for(adventure, "borders", door.id)), thing.when)


def _power_for(adventure: Adventure, load: Load, name: str) -> list[Goal]:
    return [("powered", circuit) for circuit in adventure.zone_map.wiring.circuits_of(load, name)]


def _found_or_given(scenario: Scenario, parts: Parts) -> Iterator[Edge]:
    """The items that a response uncovers, or that an answer hands over."""
    for path, response in parts.of(Response):
        zone = path[1] if path[0] == "zones" else scenario.things[str(path[1])].zone if path[0] == "things" else None
        yield from (Edge(("item", item), (("zone", zone),) if zone else (), response.when) for item in response.items)
    yield from (Edge(("item", answer.gives), when=answer.when) for _, answer in parts.of(Answer) if answer.gives)


def _people(scenario: Scenario) -> Iterator[Edge]:
    for id_, member in scenario.crew.items():
        if member.zone:
            yield from (Edge(goal) for goal in (("actor", id_), ("zone", member.zone)))
            yield from (Edge(("item", item)) for item in member.gear)
    for id_, npc in scenario.npcs.items():
        if npc.zone or npc.somewhere_in:
            yield Edge(("actor", id_))
        stays_put = npc.zone and not npc.somewhere_in and npc.behaviour == "lurk"
        met: tuple[Goal, ...] = (("actor", id_), ("zone", npc.zone)) if stays_put else (("actor", id_),)
        yield from (Edge(("item", item), met) for item in npc.gear)
        yield from (Edge(("item", item), (("stirred", id_),)) for item in npc.gear)


def rule_set_edges(scenario: Scenario) -> Iterator[Edge]:
    """Assumes that a rule set can add any NPC or item named in its own tables, and any NPC named by another NPC."""
    kind: type = type(scenario)
    shared: type = Scenario
    for id_, npc in scenario.npcs.items():
        for name in (name for name in strings_in(npc) if name in scenario.npcs):
            yield from (Edge((goal, name), (("actor", id_),)) for goal in ("actor", "stirred"))
    for section in (key for key in keys_of(kind) if key not in keys_of(shared) or key == "rules"):
        for name in strings_in(getattr(scenario, section)):
            if name in scenario.npcs:
                yield from (Edge(("actor", name)), Edge(("stirred", name)))
            elif name in scenario.items:
                yield Edge(("item", name))


def _tasks(adventure: Adventure) -> Iterator[Edge]:
    scenario = adventure.scenario
    for id_, thing in scenario.things.items():
        yield from [Edge(("thing", id_), (("zone", thing.zone),))] if thing.text or thing.variants else []
        needs: tuple[Goal, ...] = (("zone", thing.zone), *((("item", thing.needs),) if thing.needs else ()))
        needs += tuple(_power_for(adventure, "things", id_))
        yield from _attempt(("things", id_), thing, ("use", id_), needs) if thing.is_usable else ()
        yield from (Edge(("item", item), (("use", id_),)) for item in thing.contains)
        within_earshot = () if thing.talk and thing.talk.anywhere else (("zone", thing.zone),)
        answers = thing.talk.answers().values() if thing.talk else ()
        yield from (Edge(("item", one.gives), within_earshot, one.when) for one in answers if one.gives)
    for id_, topic in scenario.topics.items():
        yield from _attempt(("topics", id_), topic, ("ask", id_), (("actor", topic.npc),))
    for id_, log in scenario.logs.items():
        place: Goal = ("zone", scenario.things[log.thing].zone)
        yield Edge(("read", id_), (place, *_power_for(adventure, "things", log.thing)), log.when)
        yield Edge(("run", ("logs", id_, "do")), (("read", id_),))


def _item_tasks(scenario: Scenario) -> Iterator[Edge]:
    for id_, use in scenario.uses.items():
        needs: list[Goal] = [("item", use.item), *([("zone", use.zone)] if use.zone else [])]
        if use.on and use.on in scenario.things:
            needs.append(("zone", scenario.things[use.on].zone))
        elif use.on:
            needs.append(("item" if use.on in scenario.items else "actor", use.on))
        yield from _attempt(("uses", id_), use, ("apply", id_), tuple(needs))
    for id_, recipe in scenario.recipes.items():
        needs = [*(("item", item) for item in recipe.needed), *([("zone", recipe.zone)] if recipe.zone else [])]
        yield from _attempt(("recipes", id_), recipe, ("make", id_), tuple(needs))
        yield Edge(("item", recipe.makes), (("make", id_),))


def _abilities(scenario: Scenario) -> Iterator[Edge]:
    for kind, npc in scenario.npcs.items():
        for id_, ability in npc.abilities.items():
            yield Edge(("run", ("npcs", kind, "abilities", id_, "do")), (("actor", kind),), ability.when)


def _attempt(path: KeyPath, task: Task, goal: Goal, needs: tuple[Goal, ...]) -> Iterator[Edge]:
    risky = task.check and task.check.can_fail and not task.retry
    edge = Edge(goal, needs, task.when, one_shot_check=(*path, "check") if risky else None)
    if isinstance(task, Thing) and task.keypad and task.keypad.known_when:
        code: Goal = ("code", goal[1])
        yield Edge(code, when=task.keypad.known_when)
        yield replace(edge, needs=(*needs, code))
        edge = replace(edge, guessed=True)
    yield edge
    yield Edge(("run", (*path, "success")), (goal,))
    if task.check or (isinstance(task, Thing) and task.keypad):
        yield Edge(("run", (*path, "failure")), needs, task.when)


def _story(scenario: Scenario) -> Iterator[Edge]:
    yield from (Edge(("act", first)) for first in list(scenario.acts)[:1])
    for id_, trigger in scenario.triggers.items():
        yield Edge(("fired", id_), tuple(_trigger_needs(trigger)), trigger.when)
        yield Edge(("run", ("triggers", id_, "do")), (("fired", id_),))
    yield from _objectives(scenario)
    for id_, timer in scenario.timers.items():
        yield from [Edge(("timer", id_))] if timer.running else []
        yield Edge(("run", ("timers", id_, "do")), (("timer", id_),))
    for id_, table in scenario.tables.items():
        for index, row in enumerate(table.rows):
            yield Edge(("run", ("tables", id_, "rows", index, "do")), (("table", id_),), row.when)
    if scenario.director.enabled and scenario.director.ambient:
        yield Edge(("table", scenario.director.ambient))
    yield from (Edge(("outcome", plan.outcome), (("ending", id_),)) for id_, plan in scenario.endings.items())


def _objectives(scenario: Scenario) -> Iterator[Edge]:
    parents = {part: id_ for id_, objective in scenario.objectives.items() for part in objective.parts}
    for id_, objective in scenario.objectives.items():
        yield Edge(("given", id_), (("given", parents[id_]),) if id_ in parents else (), objective.when)
        ways: list[list[Goal]] = [[]]
        if not objective.done_when:
            ways = [list(targets_of(objective).values()) or [("done", step) for step in objective.all_of]]
        if not (objective.done_when or ways[0]):
            ways = [[("done", way)] for way in objective.any_of]
        yield from (Edge(("done", id_), (("given", id_), *needs), objective.done_when) for needs in ways)


def targets_of(objective: Objective) -> dict[str, Goal]:
    """The objective's target, if it has one, under the key that names it."""
    return {key: (kind, id_) for key, kind in _TARGETS.items() if (id_ := getattr(objective, key))}


def _trigger_needs(trigger: Trigger) -> Iterator[Goal]:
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


def _effects(adventure: Adventure, parts: Parts) -> Iterator[Edge]:
    act_numbers = {id_: number for number, id_ in enumerate(adventure.scenario.acts, 1)}
    for path, effect in parts.of(fx.Effect):
        # A rule set may hold effects anywhere in its own tables. Those are assumed to run.
        known = path[0] in ("things", "topics", "uses", "recipes", "logs", "triggers", "timers", "tables")
        is_ability = path[0] == "npcs" and path[2] == "abilities"
        known, holder = known or is_ability, path[:5] if path[0] == "tables" or is_ability else path[:3]
        if holder[-1] == "check":  # such as a stunt: like `failure`, it needs only an attempt
            holder = (*holder[:2], "failure")
        needs: tuple[Goal, ...] = (("run", holder),) if known and holder[-1] in ("do", "success", "failure") else ()
        for edge in _results(adventure, effect, needs):
            yield from _for_each_meaning(edge, adventure.scenario, parts)
        if isinstance(effect, fx.BeginAct):
            yield Edge(("var", "act"), needs, effect.when, (act_numbers[effect.act],))


def _for_each_meaning(edge: Edge, scenario: Scenario, parts: Parts) -> Iterator[Edge]:
    """Replaces an indirect id with each id that it may stand for."""
    needs = tuple(need for need in edge.needs if not isinstance(need[1], Indirect))
    kind, id_ = edge.gives
    ids = [id_]
    if isinstance(id_, Indirect) and id_.source == "variable":
        ids = [*starting_values(scenario.vars)[id_], *(one.to for _, one in parts.of(fx.Set) if one.set == id_)]
        ids += [value for _, one in parts.of(fx.Pick) if one.pick == id_ for value in one.among]
        ids += [value for _, one in parts.of(fx.Vote) if one.vote == id_ for value in one.among]
    elif isinstance(id_, Indirect):
        ids = list(getattr(scenario, id_.section))
    return (replace(edge, gives=(kind, one), needs=needs) for one in ids)


def _results(adventure: Adventure, effect: fx.Effect, needs: tuple[Goal, ...]) -> Iterator[Edge]:
    def edge(kind: str, id_: str, *values: bool | int | str) -> Edge:
        return Edge((kind, id_), needs, effect.when, values or None)

    match effect:
        case fx.Set():
            yield edge("var", effect.set, effect.to)
        case fx.Pick():
            yield edge("var", effect.pick, *effect.among)
        case fx.Vote():
            yield edge("var", effect.vote, *effect.among)
        case fx.Add():
            yield edge("var", effect.add)
        case fx.Draw():
            yield edge("table", effect.draw)
        case fx.Start():
            yield edge("timer", effect.start)
        case fx.Spawn():
            yield from (edge("actor", effect.spawn), edge("stirred", effect.spawn))
        case fx.Alert(alert=npc) | fx.Direct(direct=npc) | fx.Attack(fight=npc):
            yield edge("stirred", npc)
        case fx.Move():
            yield edge("zone", effect.move)
        case fx.Give(give=item) | fx.Place(place=item, zone=None):
            yield edge("item", item)
        case fx.Place():
            yield Edge(("item", effect.place), (*needs, ("zone", effect.zone)), effect.when)
        case fx.SetDoor(door=(one, other), to="open" | "shut" | "broken"):
            yield edge("door", adventure.zone_map.borders[one][other].id)
        case fx.SwitchCircuit(on=True):
            yield edge("powered", effect.circuit)
        case fx.BeginAct():
            yield edge("act", effect.act)
        case fx.End():
            yield edge("ending", effect.end)
