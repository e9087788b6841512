"""Vacuum, gas and fire: how they start, spread and end. The rule set decides what they do to anyone."""

from collections.abc import Iterator

from engine.core import SeatId, ZoneId, place
from engine.model.places import Border
from engine.model.ship_systems import AirHazard
from engine.model.story import Moment
from engine.world.doors import is_sealed
from engine.world.noise import make_noise
from engine.world.pathfinding import reachable
from engine.world.sight import look_around
from engine.world.state import Actor, Happening, Status
from engine.world.systems.events import AirCleared, AirThreatens, AirTurned, ReserveLeft, VentedFell
from engine.world.systems.queries import air_in, is_venting
from engine.world.systems.readings import seats_aware_of
from engine.world.systems.state import BadAir
from engine.world.told_once import mark_untold
from engine.world.world import World

GAS_SETTLES = 2
"""The last Turns of a cloud of gas, in which it no longer spreads."""

_DISPLACES: dict[AirHazard, tuple[AirHazard | None, ...]] = {
    "vacuum": (None, "gas", "fire"),
    "gas": (None, "fire"),
    "fire": (None,),
}
_MOMENTS: dict[AirHazard, Moment] = {"vacuum": "vented", "gas": "gassed", "fire": "ignited"}


def start_air(world: World) -> None:
    air, systems = world.scenario.air, world.state.systems
    systems.reserve = air.reserve
    systems.air |= {zone: BadAir("fire") for zone in air.fire}
    systems.air |= {zone: BadAir("gas", source=True) for zone in air.gas}
    systems.air |= {zone: BadAir("vacuum", source=True) for zone in air.vacuum}


async def release(world: World, zone: ZoneId, hazard: AirHazard, by: Actor | None = None) -> None:
    """Opens a vent, lets out gas or starts a fire, if the zone can take it."""
    if (hazard, air_in(world, zone)) == ("vacuum", "vacuum"):
        world.state.systems.air[zone].source = True
    elif _can_enter(world, hazard, zone):
        happening = _fill(world, zone, BadAir(hazard, source=hazard == "vacuum"))
        if hazard == "vacuum":
            make_noise(world, zone, "loud", "decompression", by)
            for actor in world.in_zone(zone):
                actor.moves = actor.moves if actor.side == "crew" else 0
            for seat in world.state.seats:
                _newly_fallen(world, seat, zone)  # those who already lay there are no news
        _warn(world, [zone])
        look_around(world)
        await world.rules.notice(happening)


def report_the_vented(world: World) -> None:
    """Lets those who know of an open vent hear whether it has worked."""
    for zone in (zone for zone in world.state.systems.air if is_venting(world, zone)):
        aware = seats_aware_of(world, zone)
        world.emit(VentedFell(place(zone)), [seat for seat in aware if _newly_fallen(world, seat, zone)])


def _newly_fallen(world: World, seat: SeatId, zone: ZoneId) -> bool:
    fallen = (one for one in world.actors.values() if one.zone == zone and one.status in (Status.DOWN, Status.DEAD))
    return any(not world.perceives(seat, one.id) for one in mark_untold(world, seat, "vented", fallen))


def close_vent(world: World, zone: ZoneId) -> None:
    world.state.systems.air[zone].source = False
    _refill(world)
    if air_in(world, zone) and not world.state.systems.reserve:
        world.emit(ReserveLeft(0), seats_aware_of(world, zone))
    look_around(world)


def clear_air(world: World, zone: ZoneId) -> None:
    if bad := world.state.systems.air.pop(zone, None):
        world.emit(AirCleared(place(zone), bad.hazard), _seats_near(world, zone))
        world.note("air-cleared", zone=zone)


def spread_air(world: World) -> None:
    """At the end of a Turn each hazard ages, and spreads by one zone."""
    rules, systems = world.scenario.air, world.state.systems
    _refill(world)
    for zone, bad in list(systems.air.items()):
        if systems.air.get(zone) is not bad:
            continue
        bad.age += not bad.source
        if bad.age >= {"fire": rules.fire_lasts, "gas": rules.gas_lasts}.get(bad.hazard, bad.age + 1):
            systems.burnt += [zone] * (bad.hazard == "fire")
            clear_air(world, zone)
        elif _is_spreading(world, zone, bad):
            for beyond in _ways_on(world, zone, bad.hazard):
                age = max(bad.age, 1) if bad.hazard == "gas" else 0
                _fill(world, beyond, BadAir(bad.hazard, age))
    _warn(world, list(systems.air))
    look_around(world)


def lets_through(world: World, border: Border, hazard: AirHazard) -> bool:
    """A barricade stops nothing. A duct's dampers stop all but gas."""
    if border.kind == "lift" or is_sealed(world, border):
        return False
    if border.is_door:
        return world.door(border).state in ("open", "broken")
    return border.kind == "open" or hazard == "gas"


def _is_spreading(world: World, zone: ZoneId, bad: BadAir) -> bool:
    if bad.hazard == "vacuum":
        return _is_open_to_space(world, zone)
    if bad.hazard == "fire":
        return bad.age >= world.scenario.air.fire_spreads
    return bad.source or bad.age <= world.scenario.air.gas_lasts - GAS_SETTLES


def _neighbours(world: World, zone: ZoneId, hazard: AirHazard) -> Iterator[ZoneId]:
    return (far for far, border in world.zone_map.exits[zone].items() if lets_through(world, border, hazard))


def _ways_on(world: World, zone: ZoneId, hazard: AirHazard) -> list[ZoneId]:
    return [far for far in _neighbours(world, zone, hazard) if _can_enter(world, hazard, far)]


def _can_enter(world: World, hazard: AirHazard, zone: ZoneId) -> bool:
    if air_in(world, zone) not in _DISPLACES[hazard]:
        return False
    spent = zone in world.scenario.air.fireproof or zone in world.state.systems.burnt
    return hazard != "fire" or not spent


def _is_open_to_space(world: World, zone: ZoneId) -> bool:
    return any(is_venting(world, far) for far in reachable(zone, lambda near: _neighbours(world, near, "vacuum")))


def _fill(world: World, zone: ZoneId, bad: BadAir) -> Happening:
    systems = world.state.systems
    systems.air[zone] = bad
    world.emit(AirTurned(place(zone), bad.hazard), _seats_near(world, zone))
    if bad.hazard == "fire":
        systems.devices = [placed for placed in systems.devices if placed.zone != zone]
        if zone not in systems.wrecked:
            systems.wrecked.append(zone)
    return world.note(_MOMENTS[bad.hazard], zone=zone)


def _refill(world: World) -> None:
    """Fills each airless zone that is cut off from every vent, those with crew in them first."""
    systems, occupied = world.state.systems, {mate.zone for mate in world.crew()}
    airless = [zone for zone, bad in systems.air.items() if bad.hazard == "vacuum"]
    closed = [zone for zone in airless if systems.reserve and not _is_open_to_space(world, zone)]
    for zone in sorted(closed, key=lambda zone: zone not in occupied)[: systems.reserve]:
        systems.reserve -= 1
        clear_air(world, zone)
        world.emit(ReserveLeft(systems.reserve), _seats_near(world, zone))


def _warn(world: World, zones: list[ZoneId]) -> None:
    """Tells crew who have an open way to a hazard that is going to come through it."""
    for zone in zones:
        bad = world.state.systems.air[zone]
        if bad.hazard == "fire" or _is_spreading(world, zone, bad):
            ways = _ways_on(world, zone, bad.hazard)
            threatened = [mate for mate in world.crew() if mate.zone in ways]
            world.emit(AirThreatens(place(zone), bad.hazard), world.seats_with(threatened))


def _seats_near(world: World, zone: ZoneId) -> list[str]:
    beside = world.seats_with(mate for mate in world.crew() if zone in world.zone_map.exits[mate.zone])
    return list(dict.fromkeys((*seats_aware_of(world, zone), *beside)))
