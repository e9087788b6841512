"""Where a hunter chooses to lie in wait: ahead of the crew by way of the ducts, or by a door that they keep using."""

from itertools import pairwise

from engine.ai.enemies.routes import duct_route, known_ways
from engine.core import ZoneId
from engine.world.enemy_learning import has_habit
from engine.world.hunt_state import Clue, Mind
from engine.world.state import Actor
from engine.world.world import World

BUSY_DOOR = 2
"""Recent crossings that make a door worth watching."""
AMBUSH_INTERVAL = 6
"""Turns between one planned ambush and the next."""
WATCH_TURNS = 2
LONGEST_DETOUR = 6
"""In zones."""


def is_cunning(world: World, npc: Actor) -> bool:
    return world.dice.chance("ai", npc.id, world.nature(npc).cunning)


def plan_ambush(world: World, npc: Actor, mind: Mind) -> None:
    """Once a Turn, a hunter that is following a group, or has nothing to follow, may think of a better place."""
    turn = world.state.turn
    if mind.ambush or turn - mind.memory.last_ambush < AMBUSH_INTERVAL:
        return
    following = mind.scent if mind.scent and mind.scent.kind == "scent" else None
    if following and (zone := _ahead_by_duct(world, npc, mind, following.zone)):
        plan, sure = Clue(zone, "cut-off", turn), has_habit(world, npc, "takes-ducts")
    elif mind.scent is None and (zone := _beside_busiest_door(world, npc, mind)):
        plan, sure = Clue(zone, "busy-door", turn), False
    else:
        return
    if sure or is_cunning(world, npc):
        mind.ambush, mind.lying_in_wait, mind.memory.last_ambush = plan, WATCH_TURNS, turn
        mind.shuns = following.zone if following else None


def _ahead_by_duct(world: World, npc: Actor, mind: Mind, heading: ZoneId) -> ZoneId | None:
    """A zone beyond the one that the crew went into, and that a duct leads round to. It prefers a way that they use."""
    if not world.nature(npc).ducts:
        return None
    exits, crossings = world.zone_map.exits, mind.memory.crossings
    onward = [zone for zone in known_ways(world, npc, heading) if zone != npc.zone]
    onward.sort(key=lambda zone: -crossings.get(exits[heading][zone].id, 0))
    for zone in onward:
        route = duct_route(world, npc, zone, avoid=[heading]) or []
        steps = pairwise([npc.zone, *route])
        if len(route) <= LONGEST_DETOUR and any(exits[near][far].kind == "duct" for near, far in steps):
            return zone
    return None


def _beside_busiest_door(world: World, npc: Actor, mind: Mind) -> ZoneId | None:
    crossings, near = mind.memory.crossings, world.zone_map.within(npc.zone, LONGEST_DETOUR)
    doors = (
        (crossings.get(border.id, 0), zone)
        for zone in near
        for border in world.zone_map.exits[zone].values()
        if border.is_door
    )
    uses, zone = max(doors, key=lambda door: door[0], default=(0, npc.zone))
    return zone if uses >= BUSY_DOOR else None
