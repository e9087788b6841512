"""What can be sensed of a place, and of whoever is in it. This decides only how things are told."""

from typing import Literal

from engine.core import ZoneId
from engine.world.state import Actor
from engine.world.systems.queries import air_in, has_power
from engine.world.world import World

PAST_DESCRIBING = ("airless", "burning", "burnt")
"""After one of these changes a zone's own text is no longer true, and only a variant is shown."""


def is_airless(world: World, zone: ZoneId) -> bool:
    return world.scenario.zones[zone].is_vacuum or air_in(world, zone) == "vacuum"


def change_to(world: World, zone: ZoneId) -> Literal["airless", "burning", "gassed", "burnt", "unlit"] | None:
    """What the ship's systems have done to a zone since the game began, and so since its text was written."""
    air, began, systems = air_in(world, zone), world.scenario.air, world.state.systems
    if air == "vacuum":
        return None if zone in began.vacuum or world.scenario.zones[zone].is_vacuum else "airless"
    if air == "fire":
        return None if zone in began.fire else "burning"
    if air == "gas":
        return None if zone in began.gas else "gassed"
    if zone in systems.burnt:
        return "burnt"
    if has_power(world, "lights", zone) or "dark" in world.scenario.zones[zone].features:
        return None
    off_at_first = world.scenario.power.starts_off(world.scenario.circuits)
    return "unlit" if world.zone_map.wiring.has_power(off_at_first, "lights", zone) else None


def sounds_like(world: World, actor: Actor) -> Literal["machine", "creature", "person"]:
    nature = world.nature(actor)
    return "machine" if nature.is_machine else "creature" if nature.creature else "person"


def is_outside(world: World, zone: ZoneId) -> bool:
    plan = world.scenario.zones[zone]
    return plan.outdoors or plan.is_vacuum
