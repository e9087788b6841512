"""An NPC's routes over the map."""

from collections.abc import Collection
from functools import partial
from itertools import pairwise

from engine.core.ids import ZoneId
from engine.model.places import Border
from engine.world.doors import barriers, is_fastened, is_sealed
from engine.world.enemy_learning import has_habit
from engine.world.hunt_state import Mind
from engine.world.pathfinding import cheapest_route, find_route
from engine.world.state import Actor
from engine.world.systems.on_entry import known_dangers
from engine.world.world import World

DOOR_AVERSION = 3
"""The steps that a door counts for, to a creature that would rather use the ducts."""


def ways(world: World, zone: ZoneId, *, forcing: bool = False) -> list[ZoneId]:
    return [beyond for beyond, border in world.zone_map.exits[zone].items() if _is_passable(world, forcing, border)]


def step_toward(world: World, npc: Actor, goal: ZoneId) -> ZoneId | None:
    """The next zone toward `goal`. It breaks a door only when there is no way round."""
    if (dangers := known_dangers(world, npc)) and (route := route_round(world, npc.zone, goal, dangers)):
        return route[0]
    if has_habit(world, npc, "takes-ducts") and (route := duct_route(world, npc.zone, goal)):
        return route[0]
    if npc.zone == goal:
        return None
    step = _first_step(world, npc.zone, goal, forcing=False)
    if step is None and world.nature(npc).forces_doors:
        return _first_step(world, npc.zone, goal, forcing=True)
    return step


def _first_step(world: World, start: ZoneId, goal: ZoneId, *, forcing: bool) -> ZoneId | None:
    """The rest of a route with no detour is what a search from any zone on it would find, so it is kept too."""
    steps = world.kept.routes.given(barriers(world)).steps
    if (start, goal, forcing) not in steps:
        route = world.zone_map.route(start, goal, partial(_is_passable, world, forcing))
        steps[start, goal, forcing] = route[0] if route else None
        if len(route) == world.zone_map.steps_to(goal).get(start):
            steps |= {(near, goal, forcing): far for near, far in pairwise(route)}
    return steps[start, goal, forcing]


def duct_route(world: World, start: ZoneId, goal: ZoneId, avoid: Collection[ZoneId] = ()) -> list[ZoneId] | None:
    """The route that keeps most to the ducts, and least to doors."""

    def costs(zone: ZoneId) -> dict[ZoneId, int]:
        exits = world.zone_map.exits[zone]
        return {far: DOOR_AVERSION if exits[far].is_door else 1 for far in ways(world, zone) if far not in avoid}

    return cheapest_route(start, goal.__eq__, costs)


def least_visited_exit(world: World, npc: Actor, mind: Mind, avoid: Collection[ZoneId] = ()) -> ZoneId | None:
    exits = ways(world, npc.zone) or ways(world, npc.zone, forcing=world.nature(npc).forces_doors)
    exits = [zone for zone in exits if zone not in avoid]
    if fresh := [zone for zone in exits if zone not in mind.trail]:
        return world.dice.pick("ai", npc.id, fresh)
    return min(exits, key=mind.trail.index, default=None)


def sweep_circuit(world: World, start: ZoneId) -> list[ZoneId]:
    """Every zone that can be reached, depth first, so that each branch is finished before the next is begun."""
    circuits = world.kept.routes.given(barriers(world)).circuits
    if start not in circuits:
        circuits[start] = _depth_first(world, start)
    return circuits[start]


def _depth_first(world: World, start: ZoneId) -> list[ZoneId]:
    circuit: dict[ZoneId, None] = {}
    stack = [start]
    while stack:
        if (zone := stack.pop()) not in circuit:
            circuit[zone] = None
            stack += reversed(ways(world, zone))
    return list(circuit)


def route_round(world: World, start: ZoneId, goal: ZoneId, avoid: Collection[ZoneId]) -> list[ZoneId] | None:
    return find_route(start, goal.__eq__, lambda zone: [far for far in ways(world, zone) if far not in avoid])


def _is_passable(world: World, forcing: bool, border: Border) -> bool:
    return (forcing or not is_fastened(world, border)) and not is_sealed(world, border)
