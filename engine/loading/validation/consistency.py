"""Checks that a scenario's values agree with each other, so that no such fault turns up in play."""

import keyword
import re
from collections.abc import Collection, Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import chain

from engine.core import Prose
from engine.loading.diagnostics.faults import Fault, KeyPath, fault
from engine.loading.validation.introspection import Parts
from engine.loading.validation.mechanisms import mechanism_faults, missing_turrets, missing_ways, values_that_are_no_ids
from engine.loading.validation.speech import speech_faults, spoken_texts
from engine.model import effects as fx
from engine.model.limits import MAX_DRAWS
from engine.model.places import Keypad
from engine.model.scenario import ALL_DEAD, Scenario
from engine.model.scope import Scope, Value
from engine.model.story import TARGETS, Log, Trigger
from engine.model.trigger_moments import FILTERS, MOMENTS, PERSON
from engine.model.variables import Drawn
from engine.narration.narrator import PLACEHOLDER
from engine.world.ruleset import Rulebook

_BAD_ID = re.compile(r"[:#/\x00-\x1f\x7f-\x9f]|^\s*$|^\s|\s$|^.{101}")
_CODE = re.compile(r"[0-9]{0,12}")
"""A code may be empty, for a variable that is set later."""


def inconsistencies(
    scenario: Scenario, book: Rulebook, scope: Scope, damaged: Collection[str | int] = ()
) -> Iterator[Fault]:
    """The `damaged` tables have had invalid entries removed, so an entry missing from them is not reported."""
    parts = Parts(scenario)
    yield from _ids(scenario, scope)
    yield from _variables(scope)
    yield from _map(scenario)
    yield from _story(scenario)
    yield from mechanism_faults(scenario, book, scope, parts, damaged)
    yield from _keypads(scenario, scope, parts)
    yield from values_that_are_no_ids(scope, parts, chain(_starts(scenario), _assignments(parts)))
    yield from _draws(scenario)
    yield from _placeholders(scenario, scope, parts)
    yield from speech_faults(scope, parts)
    for found in misdirected_effects(scenario, scope, parts):
        if found.code != "no-such-door" or "borders" not in damaged:
            yield found
    yield from missing_turrets(scenario)
    if "borders" not in damaged:
        yield from missing_ways(scenario)
    if "crew" not in damaged and not any(member.zone for member in scenario.crew.values()):
        yield fault("no-crew", ("crew",))


def _ids(scenario: Scenario, scope: Scope) -> Iterator[Fault]:
    if not re.fullmatch(r"\w[\w .-]{0,99}", scenario.id):
        yield fault("bad-scenario-id", ("id",), value=scenario.id)
    for section, ids in scope.ids.items():
        for id_ in ids if section not in ("actors", "targets", "vars") else ():
            if _BAD_ID.search(id_):
                yield fault("bad-id", (section, id_), value=id_).at_key()
    for id_ in scope.ids.get("npcs", ()):
        if id_ in scope.ids.get("crew", ()):
            yield fault("shared-id", ("npcs", id_), value=id_).at_key()


def _variables(scope: Scope) -> Iterator[Fault]:
    for name in scope.variables:
        if name in scope.reserved or keyword.iskeyword(name):
            yield fault("reserved-name", ("vars", name), value=name).at_key()
        elif not name.isidentifier():
            yield fault("bad-variable-name", ("vars", name), value=name).at_key()


def misdirected_effects(scenario: Scenario, scope: Scope, parts: Parts) -> Iterator[Fault]:
    """Reports effects that name a door that does not exist, or give a variable the wrong type."""
    doors = {frozenset(border.between) for border in scenario.borders if border.is_door}
    named = [(path, change.door) for path, change in parts.of(fx.SetDoor)]
    named += [(path, trigger.door) for path, trigger in parts.of(Trigger) if trigger.door]
    for path, door in named:
        if frozenset(door) not in doors:
            yield fault("no-such-door", (*path, "door"), one=door[0], other=door[1])
    for path, name, value in _assignments(parts):
        if (holds := scope.variables[name]) is not type(value):
            yield fault("set-type", path, name=name, wanted=holds.__name__, found=type(value).__name__)
    for path, adding in parts.of(fx.Add):
        if (holds := scope.variables[adding.add]) is not int:
            yield fault("add-type", (*path, "add"), value=adding.add, found=holds.__name__)


def _starts(scenario: Scenario) -> Iterator[tuple[KeyPath, str, Value]]:
    """Each value that a variable may start with, with where it is written and the variable's name."""
    for name, start in scenario.vars.items():
        if isinstance(start, Drawn):
            yield from ((("vars", name, "among", index), name, value) for index, value in enumerate(start.among))
        else:
            yield ("vars", name), name, start


def _assignments(parts: Parts) -> Iterator[tuple[KeyPath, str, Value]]:
    """Each value that an effect may give a variable, with where it is written and the variable's name."""
    yield from (((*path, "to"), effect.set, effect.to) for path, effect in parts.of(fx.Set))
    for path, effect in parts.of(fx.Pick):
        yield from (((*path, "among", index), effect.pick, value) for index, value in enumerate(effect.among))
    for path, vote in parts.of(fx.Vote):
        yield from (((*path, "among", value), vote.vote, value) for value in vote.among)


def _map(scenario: Scenario) -> Iterator[Fault]:
    joined: set[frozenset[str]] = set()
    for index, border in enumerate(scenario.borders):
        (one, other), path = border.between, ("borders", index, "between")
        if one == other:
            yield fault("self-border", path, zone=one)
        elif frozenset(border.between) in joined:
            yield fault("duplicate-border", path, one=one, other=other)
        joined.add(frozenset(border.between))
    places: dict[object, str] = {}
    for id_, zone in scenario.zones.items():
        if zone.at and (first := places.setdefault((zone.deck, zone.at), id_)) != id_:
            yield fault("same-place", ("zones", id_, "at"), one=first, other=id_)


def _story(scenario: Scenario) -> Iterator[Fault]:
    for id_, objective in scenario.objectives.items():
        targets = [key for key in TARGETS if getattr(objective, key)]
        if not (targets or objective.parts or objective.done_when):
            yield fault("aimless-objective", ("objectives", id_), value=id_).at_key()
        elif len(targets) > 1:
            yield fault("two-targets", ("objectives", id_, targets[1]), one=targets[0], other=targets[1]).at_key()
    for id_, trigger in scenario.triggers.items():
        for role in FILTERS:
            if getattr(trigger, role) and role not in MOMENTS[trigger.on].roles:
                yield fault("no-such-role", ("triggers", id_, role), value=role, on=trigger.on).at_key()
    if ALL_DEAD in scenario.endings and scenario.endings[ALL_DEAD].outcome == "win":
        yield fault("all-dead-wins", ("endings", ALL_DEAD, "outcome"))


def _keypads(scenario: Scenario, scope: Scope, parts: Parts) -> Iterator[Fault]:
    keypads = parts.of(Keypad)
    could_hold_one = [name for name, kind in scope.variables.items() if kind is not bool]
    for path, keypad in keypads:
        if keypad.code not in scope.variables and not _CODE.fullmatch(keypad.code):
            yield fault("keypad-code", (*path, "code"), could_hold_one, value=keypad.code)
    holders = {keypad.code for _, keypad in keypads}
    for path, name, value in chain(_starts(scenario), _assignments(parts)):
        if name in holders and not _CODE.fullmatch(str(value)):
            yield fault("keypad-code", path, value=str(value))


def _draws(scenario: Scenario) -> Iterator[Fault]:
    """Reports cycles and long chains among event tables, since a draw runs at once and must finish."""
    rows = {
        id_: [[effect.draw for effect in row.do if isinstance(effect, fx.Draw)] for row in table.rows]
        for id_, table in scenario.tables.items()
    }
    most: dict[str, int] = {}
    try:
        for id_ in TopologicalSorter({id_: list(chain(*draws)) for id_, draws in rows.items()}).static_order():
            most[id_] = 1 + max((sum(most[other] for other in row) for row in rows.get(id_, ())), default=0)
            if most[id_] > MAX_DRAWS:
                yield fault("too-many-draws", ("tables", id_), limit=MAX_DRAWS).at_key()
                return
    except CycleError as error:
        cycle = error.args[1][::-1]
        yield fault("draw-cycle", ("tables", cycle[0]), cycle=" → ".join(cycle)).at_key()


def filled_texts(parts: Parts) -> Iterator[tuple[KeyPath, Prose]]:
    """The texts whose placeholders are filled in play."""
    yield from (((*path, "say"), effect.say) for path, effect in parts.of(fx.Say))
    yield from (((*path, "text"), log.text) for path, log in parts.of(Log))
    yield from ((path, text) for path, (text, _) in spoken_texts(parts).items())


def _placeholders(scenario: Scenario, scope: Scope, parts: Parts) -> Iterator[Fault]:
    for path, effect in parts.of(fx.Say):
        moment, roles = _context_of(scenario, path)
        if effect.audience == "who" and "who" not in roles:
            yield fault("no-such-role", (*path, "audience"), value="who", on=moment)
    variables = [f"{{{name}}}" for name in scope.variables]
    spoken = spoken_texts(parts)
    for path, prose in filled_texts(parts):
        moment, roles = _context_of(scenario, path)
        roles = spoken[path][1] if path in spoken else roles
        for language, text in prose.by_language.items():
            for name in (found[2] for found in PLACEHOLDER.finditer(text) if found[2]):
                if name in PERSON and name not in roles:
                    yield fault("empty-placeholder", (*path, language), value=f"{{{name}}}", on=moment)
                elif name not in (*roles, "turn", *scenario.crew) and name not in scope.variables:
                    known = [*(f"{{{role}}}" for role in (*roles, "turn")), *variables]
                    yield fault("unknown-placeholder", (*path, language), known, value=f"{{{name}}}")


def _context_of(scenario: Scenario, path: KeyPath) -> tuple[str, tuple[str, ...]]:
    """The moment or section that runs the effect at `path`, and which of `who` and `zone` it always supplies."""
    if path[0] != "triggers":
        return str(path[0]), () if path[0] in ("timers", "tables") else PERSON
    moment = scenario.triggers[str(path[1])].on
    return moment, tuple(role for role in PERSON if role in MOMENTS[moment].roles)
