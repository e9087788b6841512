"""An NPC's routes. It knows the deck plan and the doors as they began, and learns of a change only by coming to it."""

from collections.abc import Collection
from functools import partial
from itertools import pairwise

from engine.core import ZoneId
from engine.model.places import Border
from engine.world.doors import FASTENED, is_fastened, is_sealed, is_sealed_by_story
from engine.world.enemy_learning import has_habit
from engine.world.hunt_state import Mind
from engine.world.kept import Effort, Routes
from engine.world.pathfinding import cheapest_route, find_route
from engine.world.state import Actor
from engine.world.systems.on_entry import known_dangers
from engine.world.world import World

DOOR_AVERSION = 3
"""The steps that a door counts for, to a creature that would rather use the ducts."""


def ways(world: World, zone: ZoneId, *, forcing: bool = False) -> list[ZoneId]:
    """The true ways out of a zone. An NPC may ask only of the zone that it is in."""
    exits = world.zone_map.exits[zone].items()
    return [
        far for far, border in exits if (forcing or not is_fastened(world, border)) and not is_sealed(world, border)
    ]


def known_ways(world: World, npc: Actor, zone: ZoneId) -> list[ZoneId]:
    """The ways out of a zone that it believes to be clear."""
    return _clear_ways(world, note_doors(world, npc), zone)


def note_doors(world: World, npc: Actor) -> dict[str, bool]:
    """Remembers which of its own zone's borders are fastened, and returns all that it remembers of any."""
    doors = npc.mind.memory.doors if npc.mind else {}
    for border in world.zone_map.exits[npc.zone].values():
        if (fastened := is_fastened(world, border)) or border.state in FASTENED:
            doors[border.id] = fastened
        else:
            doors.pop(border.id, None)
    return doors


def step_toward(world: World, npc: Actor, goal: ZoneId) -> ZoneId | None:
    """The next zone toward `goal`. With no way round, it breaks a door, or else tries those that it has not seen."""
    if (dangers := known_dangers(world, npc)) and (route := route_round(world, npc, goal, dangers)):
        return route[0]
    if has_habit(world, npc, "takes-ducts") and (route := duct_route(world, npc, goal)):
        return route[0]
    if npc.zone == goal:
        return None
    last_resort: Effort = "force" if world.nature(npc).forces_doors else "try"
    return _first_step(world, npc, goal, "walk") or _first_step(world, npc, goal, last_resort)


def _first_step(world: World, npc: Actor, goal: ZoneId, effort: Effort) -> ZoneId | None:
    """The rest of a route with no detour is what a search from any zone on it would find, so it is kept too."""
    start, doors = npc.zone, note_doors(world, npc)
    steps = _kept_routes(world, doors).steps
    if (start, goal, effort) not in steps:
        route = world.zone_map.route(start, goal, partial(_seems_passable, world, doors, effort))
        steps[start, goal, effort] = route[0] if route else None
        if len(route) == world.zone_map.steps_to(goal).get(start):
            steps |= {(near, goal, effort): far for near, far in pairwise(route)}
    return steps[start, goal, effort]


def duct_route(world: World, npc: Actor, goal: ZoneId, avoid: Collection[ZoneId] = ()) -> list[ZoneId] | None:
    """The route that keeps most to the ducts, and least to doors."""
    doors = note_doors(world, npc)

    def costs(zone: ZoneId) -> dict[ZoneId, int]:
        exits, clear = world.zone_map.exits[zone], _clear_ways(world, doors, zone, avoid)
        return {far: DOOR_AVERSION if exits[far].is_door else 1 for far in clear}

    return cheapest_route(npc.zone, goal.__eq__, costs)


def route_round(world: World, npc: Actor, goal: ZoneId, avoid: Collection[ZoneId]) -> list[ZoneId] | None:
    return find_route(npc.zone, goal.__eq__, partial(_clear_ways, world, note_doors(world, npc), avoid=avoid))


def least_visited_exit(world: World, npc: Actor, mind: Mind, avoid: Collection[ZoneId] = ()) -> ZoneId | None:
    exits = ways(world, npc.zone) or ways(world, npc.zone, forcing=world.nature(npc).forces_doors)
    exits = [zone for zone in exits if zone not in avoid]
    if fresh := [zone for zone in exits if zone not in mind.trail]:
        return world.dice.pick("ai", npc.id, fresh)
    return min(exits, key=mind.trail.index, default=None)


def sweep_circuit(world: World, npc: Actor, start: ZoneId) -> list[ZoneId]:
    """Every zone that it can reach, depth first, so that each branch is finished before the next is begun."""
    doors = note_doors(world, npc)
    circuits = _kept_routes(world, doors).circuits
    if start not in circuits:
        circuit: dict[ZoneId, None] = {}
        stack = [start]
        while stack:
            if (zone := stack.pop()) not in circuit:
                circuit[zone] = None
                stack += reversed(_clear_ways(world, doors, zone))
        circuits[start] = list(circuit)
    return circuits[start]


def _kept_routes(world: World, doors: dict[str, bool]) -> Routes:
    sealed = [id_ for id_, border in world.zone_map.sealable.items() if is_sealed_by_story(world, border)]
    return world.kept.routes.given([sealed])[frozenset(doors.items())]


def _clear_ways(world: World, doors: dict[str, bool], zone: ZoneId, avoid: Collection[ZoneId] = ()) -> list[ZoneId]:
    exits = world.zone_map.exits[zone].items()
    return [far for far, border in exits if far not in avoid and _seems_passable(world, doors, "walk", border)]


def _seems_passable(world: World, doors: dict[str, bool], effort: Effort, border: Border) -> bool:
    fastened = doors.get(border.id, effort == "walk" and border.state in FASTENED)
    can_force = effort == "force" and border.kind != "lift"
    return (can_force or not fastened) and not is_sealed_by_story(world, border)
