"""Consistency checks for exits, choices, variables, indirect ids, schedules, objectives, circuits and consoles."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from engine.core import Purpose
from engine.loading.diagnostics.faults import Fault, KeyPath, fault
from engine.loading.validation.introspection import Parts
from engine.model.effects import Effect, Refuse
from engine.model.references import Indirect
from engine.model.scenario import TASK_TABLES, Scenario
from engine.model.scope import Scope, Value
from engine.model.variables import Drawn, starting_values
from engine.stealth.deliberate_noise import NOISES
from engine.text.catalogues import catalogue
from engine.world.ruleset import Rulebook

_OBJECT_TABLES = ("zones", "things", "items", "actors", "topics", "logs", "uses", "recipes")


def mechanism_faults(
    scenario: Scenario, book: Rulebook, scope: Scope, parts: Parts, damaged: Collection[str | int]
) -> Iterator[Fault]:
    yield from _refusals(scenario, parts)
    yield from _actions(scenario, book, scope)
    yield from _drawn_variables(scenario, scope)
    yield from _objective_parts(scenario)
    yield from _exits(scenario) if "borders" not in damaged else ()
    yield from _choices(scenario) if not any(table in damaged for table in TASK_TABLES.values()) else ()
    for id_, use in scenario.uses.items():
        if sum(use.on in scope.ids.get(section, ()) for section in ("things", "actors", "items")) > 1:
            yield fault("ambiguous-target", ("uses", id_, "on"), value=str(use.on))
    for id_, npc in scenario.npcs.items():
        for name, ability in npc.abilities.items():
            if ability.on in ("before", "after"):
                yield fault("ability-on-action", ("npcs", id_, "abilities", name, "on"), value=ability.on)
        if npc.schedule and npc.behaviour not in ("guard", "lurk"):
            yield fault("schedule-ignored", ("npcs", id_, "schedule"), value=npc.behaviour).at_key()


def values_that_are_no_ids(scope: Scope, parts: Parts, values: Iterable[tuple[KeyPath, str, Value]]) -> Iterator[Fault]:
    """Reports the `values` that a variable may take although an effect reads it as an id. It may be empty."""
    read_as: dict[str, dict[str, None]] = {}
    for _, effect in parts.of(Effect):
        for id_ in vars(effect).values():
            if isinstance(id_, Indirect) and id_.source == "variable":
                read_as.setdefault(id_, {})[id_.section] = None
    for path, name, value in values:
        for section in read_as.get(name, ()):
            if value != "" and value not in (known := scope.ids.get(section, ())):
                tables = "crew], [npcs" if section == "actors" else section
                yield fault("not-an-id", path, known, value=str(value), name=name, section=tables)


def _refusals(scenario: Scenario, parts: Parts) -> Iterator[Fault]:
    for path, _ in parts.of(Refuse):
        if path[0] != "triggers" or scenario.triggers[str(path[1])].on != "before":
            yield fault("refuse-elsewhere", (*path, "refuse")).at_key()


def _actions(scenario: Scenario, book: Rulebook, scope: Scope) -> Iterator[Fault]:
    for id_, trigger in scenario.triggers.items():
        if not trigger.action:
            continue
        (verb, *objects), path = trigger.action.split(":"), ("triggers", id_, "action")
        keys = catalogue("en", book.locales).sources
        verbs = [key.removeprefix("verb-") for key in keys if key.startswith("verb-")]
        verbs += [*NOISES, *map(str, Purpose)]
        ids = [one for table in _OBJECT_TABLES for one in scope.ids.get(table, ())]
        if verb not in verbs:
            yield fault("unknown-action", path, verbs, value=verb)
        yield from (fault("unknown-object", path, ids, value=one) for one in objects if one not in ids)


def _exits(scenario: Scenario) -> Iterator[Fault]:
    ways = {frozenset(border.between) for border in scenario.borders if border.kind != "wall"}
    for id_, zone in scenario.zones.items():
        for beyond in zone.exit_to:
            if frozenset((id_, beyond)) not in ways:
                yield fault("no-such-exit", ("zones", id_, "exit_to", beyond), one=id_, other=beyond).at_key()


def _choices(scenario: Scenario) -> Iterator[Fault]:
    members = Counter(task.choice for task in scenario.tasks.values() if task.choice)
    for goal, task in scenario.tasks.items():
        if task.choice and members[task.choice] == 1:
            verb, _, id_ = goal.partition(":")
            others = [name for name in members if name != task.choice]
            yield fault("lone-choice", (TASK_TABLES[verb], id_, "choice"), others, value=task.choice)


def _drawn_variables(scenario: Scenario, scope: Scope) -> Iterator[Fault]:
    values, order = starting_values(scenario.vars), {name: place for place, name in enumerate(scope.variables)}
    for name, start in scenario.vars.items():
        if not isinstance(start, Drawn):
            continue
        if len(set(map(type, start.among))) > 1:
            yield fault("mixed-values", ("vars", name, "among"), name=name)
        for index, other in enumerate(start.unlike):
            if order[other] >= order[name]:
                yield fault("unlike-later", ("vars", name, "unlike", index), value=other, name=name)
        rivals = [set(values.get(other, ())) & set(start.among) for other in start.unlike]
        if sum(map(bool, rivals)) >= len(set(start.among)) and set().union(*rivals) == set(start.among):
            yield fault("unlike-exhausted", ("vars", name, "among"), name=name)


def _objective_parts(scenario: Scenario) -> Iterator[Fault]:
    parents: dict[str, str] = {}
    for id_, objective in scenario.objectives.items():
        if objective.any_of and objective.all_of:
            yield fault("ways-and-steps", ("objectives", id_, "all_of")).at_key()
        for index, part in enumerate(objective.parts):
            path = ("objectives", id_, "any_of" if objective.any_of else "all_of", index)
            ancestor: str | None = id_
            while ancestor not in (None, part):
                ancestor = parents.get(str(ancestor))
            if ancestor:
                yield fault("own-part", path, value=part)
            elif part in parents:
                yield fault("two-parents", path, value=part, other=parents[part])
            else:
                parents[part] = id_


def missing_ways(scenario: Scenario) -> Iterator[Fault]:
    doors = {frozenset(border.between) for border in scenario.borders if border.is_door}
    lifts = {frozenset(border.between) for border in scenario.borders if border.kind == "lift"}
    for id_, circuit in scenario.circuits.items():
        yield from _missing(("circuits", id_, "doors"), circuit.doors, doors, "no-such-door")
        yield from _missing(("circuits", id_, "lifts"), circuit.lifts, lifts, "no-such-lift")
    for id_, thing in scenario.things.items():
        if thing.controls:
            yield from _missing(("things", id_, "controls", "doors"), thing.controls.doors, doors, "no-such-door")


def missing_turrets(scenario: Scenario) -> Iterator[Fault]:
    turrets = [id_ for id_, thing in scenario.things.items() if thing.turret]
    for id_, thing in scenario.things.items():
        for index, named in enumerate(thing.controls.turrets if thing.controls else ()):
            if named in scenario.things and named not in turrets:
                yield fault("not-a-turret", ("things", id_, "controls", "turrets", index), turrets, value=named)


def _missing(path: KeyPath, ways: tuple[tuple[str, ...], ...], real: set[frozenset[str]], code: str) -> Iterator[Fault]:
    for index, way in enumerate(ways):
        if len(way) == 2 and frozenset(way) not in real:
            yield fault(code, (*path, index), one=way[0], other=way[1])
