"""Warnings about circuits that cannot work as the author meant."""

from collections.abc import Iterator

from engine.loading.diagnostics.faults import Fault, warning
from engine.loading.validation.introspection import Parts
from engine.model import effects as fx
from engine.model.conditions import Expression
from engine.model.scenario import Scenario


def circuit_warnings(scenario: Scenario, parts: Parts) -> Iterator[Fault]:
    scripted = {effect.circuit for _, effect in parts.of(fx.SwitchCircuit) if effect.on}
    read = {ids[0] for _, condition in parts.of(Expression) for name, ids in condition.reads if name == "powered"}
    read |= {trigger.circuit for trigger in scenario.triggers.values() if trigger.circuit}
    supplies = [effect.power for _, effect in parts.of(fx.SetPower)]
    starts_off = scenario.power.starts_off(scenario.circuits)
    for id_, circuit in scenario.circuits.items():
        path = ("circuits", id_)
        boards = [key for key, thing in scenario.things.items() if thing.controls and id_ in thing.controls.circuits]
        loads = (circuit.lights, circuit.doors, circuit.lifts, circuit.cameras, circuit.speakers, circuit.things)
        if not (any(loads) or circuit.npcs or id_ in read):
            yield warning("circuit-runs-nothing", path, id=id_).at_key()
        if scenario.power.supply is not None and circuit.draw > max([scenario.power.supply, *supplies]):
            yield warning("circuit-never-on", path, id=id_, why="draw").at_key()
        elif id_ in starts_off and not boards and id_ not in scripted:
            yield warning("circuit-never-on", path, id=id_, why="switch").at_key()
        elif boards and id_ not in scripted and all(board in circuit.things for board in boards):
            yield warning("circuit-runs-its-switch", (*path, "things"), id=id_, thing=boards[0])
