"""Keeps the state of doors and hazards in the journal, for the replay. No seat is told."""

from engine.core import Entry, place, say
from engine.world.doors import is_sealed
from engine.world.systems.queries import air_in, obstacle
from engine.world.world import World

LOOK_BACK = 300
"""Journal entries in which it looks for the last record, so as not to repeat it."""


def record_map(world: World) -> None:
    """`doors` has a word for each of the scenario's borders, in order."""
    doors = " ".join(_door_states(world).values())
    hazards = [
        say("map-hazard", zone=place(zone), what=what, air=air_in(world, zone) or "")
        for zone in sorted(world.rules.hazardous_zones(), key=world.zone_map.zone_numbers.__getitem__)
        if (what := world.rules.hazards(zone))
    ]
    phrase = say("map-state", doors=doors, hazards=tuple(hazards))
    earlier = (entry.phrase for entry in reversed(world.log[-LOOK_BACK:]) if entry.phrase.key == phrase.key)
    if phrase != next(earlier, None):
        world.log.append(Entry(phrase, (), "secret"))


def _door_states(world: World) -> dict[str, str]:
    """Asks only about the borders that a seal, a barricade or a dead motor may block, since a map can be large."""
    zone_map, systems = world.zone_map, world.state.systems
    states: dict[str, str] = {**zone_map.starting_doors, **{id_: door.state for id_, door in world.state.doors.items()}}
    unpowered = (id_ for circuit in systems.off for id_ in zone_map.wiring.motors[circuit])
    for id_ in (*zone_map.sealable, *systems.barricades, *unpowered):
        border = zone_map.border_by_id[id_]
        states[id_] = (
            "sealed" if border.opens_when and is_sealed(world, border) else obstacle(world, border) or states[id_]
        )
    return states
