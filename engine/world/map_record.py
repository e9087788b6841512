"""Keeps the state of doors and hazards in the journal, for the replay. No seat is told."""

from engine.core.events import Entry
from engine.core.phrases import place, say
from engine.model.places import Border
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
    """Looks again only at the borders that the story seals, or whose door, barricade or power has changed."""
    zone_map, systems, kept = world.zone_map, world.state.systems, world.kept.doors
    doors = {id_: door.state for id_, door in world.state.doors.items()}
    stale = kept.changes.changed_keys(doors, dict.fromkeys(systems.barricades, True))
    for circuit in kept.power_changes.changed_keys(dict.fromkeys(systems.off, True)):
        stale.update(zone_map.wiring.motors[circuit])
    kept.states = kept.states or dict(zone_map.starting_doors)
    kept.states |= {id_: _state_of(world, zone_map.border_by_id[id_]) for id_ in (*stale, *zone_map.sealable)}
    return kept.states


def _state_of(world: World, border: Border) -> str:
    if border.opens_when and is_sealed(world, border):
        return "sealed"
    return obstacle(world, border) or ((world.state.doors.get(border.id) or border).state if border.is_door else "open")
