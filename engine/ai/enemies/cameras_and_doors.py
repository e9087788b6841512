"""What an NPC that is linked to the ship does with its cameras and doors."""

from engine.ai.enemies.routes import route_round, ways
from engine.core import Event, Noun, place
from engine.world.disguises import disguise_of
from engine.world.enemy_senses import give_lead, lead_kind
from engine.world.hunt_state import Mind
from engine.world.sight import light
from engine.world.state import Actor
from engine.world.systems.door_overrides import override_door
from engine.world.systems.queries import has_power
from engine.world.systems.readings import fitting_state
from engine.world.world import World

LOCK_RANGE = 3
"""It locks a door only on prey within this many zones."""
LOCK_INTERVAL = 6
"""The fewest Turns between two doors."""


class CameraTurned(Event, frozen=True, tag="camera-turned"):
    tone = "danger"
    zone: Noun


def use_systems(world: World, npc: Actor, mind: Mind) -> None:
    """Once a Turn, and only once it is after the crew."""
    uses = world.nature(npc).uses
    if not (uses and mind.active and npc.side == "hostile") or mind.withdrawing or mind.yielded or mind.quarry:
        return
    if "cameras" in uses:
        _look_through_cameras(world, npc, mind)
    if "doors" in uses:
        _lock_way_out(world, npc, mind)


def _look_through_cameras(world: World, npc: Actor, mind: Mind) -> None:
    for zone, fittings in world.zone_map.wiring.fittings.items():
        if "camera" not in fittings or fitting_state(world, zone, "camera") != "ready" or light(world, zone) == "dark":
            continue
        crew = [one for one in world.in_zone(zone) if one.side == "crew" and one.up]
        if seen := [mate for mate in crew if not (mate.hidden or disguise_of(world, mate, npc))]:
            if (mind.lead, lead_kind(mind)) != (zone, "camera"):
                world.emit(CameraTurned(place(zone)), world.seats_with(seen))
            give_lead(world, mind, zone, "camera")
            return


def _lock_way_out(world: World, npc: Actor, mind: Mind) -> None:
    """Locks one door of the zone where it believes the crew to be, and never the one that it will come in by."""
    turn, zone = world.state.turn, mind.lead
    if zone is None or lead_kind(mind) == "hint" or (mind.locked is not None and turn - mind.locked < LOCK_INTERVAL):
        return
    route = route_round(world, npc, zone, ())
    if not route or len(route) > LOCK_RANGE:
        return
    for beyond in ways(world, zone):
        border = world.zone_map.exits[zone][beyond]
        works = (
            border.kind == "door" and world.door(border).state != "broken" and has_power(world, "borders", border.id)
        )
        if works and beyond not in (npc.zone, *route):
            mind.locked = turn
            override_door(world, border)
            return
