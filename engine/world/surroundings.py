"""What can be sensed of a place, and of whoever is in it. This decides only how things are told."""

from typing import Literal

from engine.core import ZoneId
from engine.world.state import Actor
from engine.world.systems.queries import air_in
from engine.world.world import World


def is_airless(world: World, zone: ZoneId) -> bool:
    return world.scenario.zones[zone].is_vacuum or air_in(world, zone) == "vacuum"


def sounds_like(world: World, actor: Actor) -> Literal["machine", "creature", "person"]:
    nature = world.nature(actor)
    return "machine" if nature.is_machine else "creature" if nature.creature else "person"


def is_outside(world: World, zone: ZoneId) -> bool:
    plan = world.scenario.zones[zone]
    return plan.outdoors or plan.is_vacuum
