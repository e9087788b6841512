"""Chooses where an NPC moves in a stealth Turn. It uses the map and its own memory, never the crew's positions."""

from functools import partial

from engine.core.ids import ZoneId
from engine.model.places import Border
from engine.world.doors import is_fastened, is_sealed
from engine.world.state import Actor, Mind
from engine.world.world import World

SEARCH_TURNS = 2
AMBUSH_TURNS = 2
PROWL = 2
"""Zones per Turn for a hunter with no lead."""
MEMORY = 8
"""How many recently visited zones it avoids."""


def ways(world: World, zone: ZoneId, *, forcing: bool = False) -> list[ZoneId]:
    return [beyond for beyond, border in world.zone_map.exits[zone].items() if _is_passable(world, forcing, border)]


def step_toward(world: World, npc: Actor, goal: ZoneId) -> ZoneId | None:
    """The next zone toward `goal`. It breaks a door only when there is no way round."""
    step = world.zone_map.first_step(npc.zone, goal, partial(_is_passable, world, False))
    if step is None and world.nature(npc).forces_doors:
        return world.zone_map.first_step(npc.zone, goal, partial(_is_passable, world, True))
    return step


def _is_passable(world: World, forcing: bool, border: Border) -> bool:
    return (forcing or not is_fastened(world, border)) and not is_sealed(world, border)


def begin_go(world: World, npc: Actor, mind: Mind) -> None:
    """Decides how far it moves this Turn, and counts down its current state."""
    route = world.nature(npc).route
    if mind.yielded:
        npc.moves = 0
    elif mind.withdrawing:
        mind.withdrawing, mind.shuns, mind.lead = mind.withdrawing - 1, mind.lead or mind.shuns, None
        npc.moves = min(npc.moves, PROWL)
    elif mind.lead or mind.quarry:
        mind.lying_in_wait = 0
    elif mind.lying_in_wait:
        mind.lying_in_wait, npc.moves = mind.lying_in_wait - 1, 0
    elif mind.searching:
        mind.searching -= 1
        npc.moves = min(npc.moves, 1)
    elif mind.behaviour == "hunt":
        npc.moves = 0 if npc.moved and _is_cunning(world, npc) else min(npc.moves, PROWL)
    elif mind.behaviour == "wander":
        npc.moves = min(npc.moves, 1) if world.dice.chance("ai", npc.id, 2 / 3) else 0
    elif mind.behaviour == "patrol" and route and npc.zone == route[mind.waypoint % len(route)]:
        mind.waypoint += 1


def next_zone(world: World, npc: Actor, mind: Mind) -> ZoneId | None:
    """The next zone to enter, if any. It stops short of a deadly zone and drops its lead."""
    zone = _intended_zone(world, npc, mind)
    if zone and world.rules.is_deadly(zone, npc) and not world.rules.is_deadly(npc.zone, npc):
        mind.lead, mind.trail = None, [*mind.trail, zone]
        return None
    return zone


def _intended_zone(world: World, npc: Actor, mind: Mind) -> ZoneId | None:
    mind.trail = [*(zone for zone in mind.trail if zone != npc.zone), npc.zone][-MEMORY:]
    if mind.withdrawing:
        return _withdrawal_zone(world, npc, mind)
    if mind.lead and mind.behaviour != "lurk":
        if zone := step_toward(world, npc, mind.lead):
            return zone
        mind.lead, mind.searching = None, SEARCH_TURNS
        mind.lying_in_wait = AMBUSH_TURNS if mind.active and _is_cunning(world, npc) else 0
        return None
    route = world.nature(npc).route
    if mind.searching or mind.behaviour in ("hunt", "wander"):
        return _least_visited_exit(world, npc, mind)
    if mind.behaviour == "patrol" and route:
        return step_toward(world, npc, route[mind.waypoint % len(route)])
    return step_toward(world, npc, mind.home)


def _withdrawal_zone(world: World, npc: Actor, mind: Mind) -> ZoneId | None:
    """The next zone when withdrawing: toward home, unless that is the zone that it is avoiding."""
    if npc.zone == mind.home != mind.shuns:
        return None
    homeward = step_toward(world, npc, mind.home)
    if homeward and homeward != mind.shuns:
        return homeward
    near = npc.zone == mind.shuns or mind.shuns in world.zone_map.exits[npc.zone]
    others = [zone for zone in ways(world, npc.zone) if zone != mind.shuns]
    mind.home = world.dice.pick("ai", npc.id, others) if near and others and mind.behaviour == "hunt" else mind.home
    return mind.home if mind.home in others else None


def _is_cunning(world: World, npc: Actor) -> bool:
    return world.dice.chance("ai", npc.id, world.nature(npc).cunning)


def _least_visited_exit(world: World, npc: Actor, mind: Mind) -> ZoneId | None:
    exits = ways(world, npc.zone) or ways(world, npc.zone, forcing=world.nature(npc).forces_doors)
    if fresh := [zone for zone in exits if zone not in mind.trail]:
        return world.dice.pick("ai", npc.id, fresh)
    return min(exits, key=mind.trail.index, default=None)
