"""Switching circuits, within the supply."""

from collections.abc import Sequence

from engine.core import Noun, SeatId
from engine.world.actors import change_side
from engine.world.sight import look_around
from engine.world.systems.events import CircuitSwitched, LightsChanged, MachineSwitched
from engine.world.systems.queries import has_power, spare_power
from engine.world.world import World


def start_power(world: World) -> None:
    systems, power = world.state.systems, world.scenario.power
    systems.supply, systems.off = power.supply, power.starts_off(world.scenario.circuits)
    idle_machines(world, quietly=True)


def switch(world: World, id_: str, *, on: bool, told: Sequence[SeatId] = ()) -> None:
    """Switches a circuit. Switching one on drops others until the supply is enough, or in the end itself."""
    _set(world, id_, "on" if on else "off", told)
    _drop_excess(world, told, keep=id_)


def set_supply(world: World, supply: int) -> None:
    world.state.systems.supply = supply
    _drop_excess(world, ())


def idle_machines(world: World, *, quietly: bool = False) -> None:
    """Makes each NPC that has no power neutral and still, and wakes those that have it again."""
    idle = world.state.systems.idle
    for npc in world.npcs() if idle or world.state.systems.off else ():
        powered = has_power(world, "npcs", npc.kind)
        if not powered:
            npc.moves = 0
        if powered == (npc.id in idle):
            if powered:
                change_side(world, npc, idle.pop(npc.id))
            else:
                idle[npc.id] = npc.side
                change_side(world, npc, "neutral")
            if not quietly:
                world.emit(MachineSwitched(npc.noun, "on" if powered else "off"))


def _next_to_drop(world: World, keep: str | None = None) -> str | None:
    if (spare_power(world) or 0) >= 0:
        return None
    circuits, systems = world.scenario.circuits, world.state.systems
    drawing = [id_ for id_, circuit in circuits.items() if circuit.draw and id_ not in systems.off]
    if keep in drawing and circuits[keep].draw > (systems.supply or 0):
        return keep
    return next(id_ for id_ in reversed(drawing) if id_ != keep)


def _drop_excess(world: World, told: Sequence[SeatId], keep: str | None = None) -> None:
    while excess := _next_to_drop(world, keep):
        _set(world, excess, "dropped", told)


def _set(world: World, id_: str, state: str, told: Sequence[SeatId]) -> None:
    off, on = world.state.systems.off, state == "on"
    if on == (id_ not in off):
        return
    dark_before = [mate for mate in world.crew() if "dark" in world.features(mate.zone)]
    if on:
        off.remove(id_)
    else:
        off.append(id_)
    world.emit(CircuitSwitched(Noun("circuits", id_), state), told)
    changed = [mate for mate in world.crew() if ("dark" in world.features(mate.zone)) != (mate in dark_before)]
    world.emit(LightsChanged("on" if on else "off"), world.seats_with(changed))
    idle_machines(world)
    look_around(world)
    world.note("powered" if on else "unpowered", subject=id_)
