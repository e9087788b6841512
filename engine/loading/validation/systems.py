"""Checks that circuits and consoles name doors, lifts and turrets that exist."""

from collections.abc import Iterator

from engine.loading.diagnostics.faults import Fault, KeyPath, fault
from engine.model.scenario import Scenario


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
