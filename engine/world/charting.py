"""Adds zones, sightings and blips to what a seat knows."""

from collections.abc import Collection

from engine.core import ZoneId
from engine.world.state import Actor, Knowledge, Sighting
from engine.world.world import World


def chart_zone(world: World, knows: Knowledge, zone: ZoneId, *, from_plans: bool = False) -> None:
    """Adds a zone and its borders to a seat's map. Plans do not show door states, features or hazards."""
    if knows.zones.get(zone) != "visited":
        knows.zones[zone] = "charted"
    for beyond, border in world.zone_map.exits[zone].items():
        knows.zones.setdefault(beyond, "named")
        if border.is_door and not from_plans:
            knows.doors[border.id] = world.door(border).state
    if not from_plans:
        knows.features[zone] = world.features(zone)
        if (hazards := world.rules.hazards(zone)) or zone in knows.hazards:
            knows.hazards[zone] = hazards


def note_sighting(world: World, knows: Knowledge, actor: Actor) -> None:
    hostile = actor.side == "hostile" and not actor.yielded
    knows.sightings[actor.id] = Sighting(actor.zone, world.state.turn, hostile, actor.status)
    world.cue(actor)


def note_blips(world: World, knows: Knowledge, zones: Collection[ZoneId]) -> None:
    fresh = [Sighting(zone, world.state.turn) for zone in zones]
    knows.blips = [old for old in knows.blips if old.zone not in zones] + fresh
    for zone in zones:
        knows.zones.setdefault(zone, "named")
