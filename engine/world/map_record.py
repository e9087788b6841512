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
    doors = " ".join([_state_of(world, border) for border in world.scenario.borders])
    hazards = [
        say("map-hazard", zone=place(zone), what=what, air=air_in(world, zone) or "")
        for zone in world.scenario.zones
        if (what := world.rules.hazards(zone))
    ]
    phrase = say("map-state", doors=doors, hazards=tuple(hazards))
    earlier = (entry.phrase for entry in reversed(world.log[-LOOK_BACK:]) if entry.phrase.key == phrase.key)
    if phrase != next(earlier, None):
        world.log.append(Entry(phrase, (), "secret"))


def _state_of(world: World, border: Border) -> str:
    if border.opens_when and is_sealed(world, border):
        return "sealed"
    return obstacle(world, border) or ((world.state.doors.get(border.id) or border).state if border.is_door else "open")
