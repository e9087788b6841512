"""Who is in the fight and in sight, and Reach, range and cover."""

from itertools import pairwise

from engine.model.places import Cover
from engine.stealth.fight_start_and_end import is_combatant
from engine.world.doors import is_open
from engine.world.movement import move_to
from engine.world.pathfinding import reachable
from engine.world.sight import distance, foes_in_sight, line_of_sight, sees
from engine.world.state import Actor
from engine.world.world import World

CLOSE, MEDIUM, LONG, EXTREME = range(4)
"""In zones."""
_RANGES = ("close", "medium", "long", "extreme")

_COVER_DICE: dict[Cover, int] = {
    "bushes": 1,
    "furniture": 2,
    "door": 2,
    "inner-bulkhead": 4,
    "outer-bulkhead": 4,
    "armoured-bulkhead": 4,
}


def takes_turns(actor: Actor) -> bool:
    return is_combatant(actor) and actor.side != "neutral"


def standing_foes(world: World, actor: Actor) -> list[Actor]:
    """The foes in sight who can still fight."""
    return [foe for foe in foes_in_sight(world, actor) if is_combatant(foe)]


def visible_in_zone(world: World, actor: Actor) -> list[Actor]:
    """All whom they can see in their own zone, themselves included."""
    return [other for other in world.in_zone(actor.zone) if sees(world, actor, other)]


def range_name(world: World, one: Actor, other: Actor) -> str:
    return "reach" if other.id in one.engaged else _RANGES[min(distance(world, one, other), EXTREME)]


def reach_group(world: World, actor: Actor) -> list[Actor]:
    """Everyone linked to them by Reach, directly or through others."""
    return [world.actors[id_] for id_ in reachable(actor.id, lambda id_: world.actors[id_].engaged)[1:]]


def cover_dice(world: World, target: Actor, shooter: Actor) -> int:
    """Everyone uses what cover their zone has, against any shot from beyond Reach."""
    cover = "door" if target.peeking == shooter.zone else world.scenario.zones[target.zone].cover
    return _COVER_DICE[cover] if cover and target.up and shooter.id not in target.engaged else 0


def can_walk_to(world: World, actor: Actor, other: Actor) -> bool:
    """Outside a fight: within one Turn's move along an open line of sight, with no enemy looking on."""
    if not (actor.up and sees(world, actor, other)):
        return False
    if actor.zone == other.zone:
        return True
    path = line_of_sight(world, actor, other) or ()
    if world.state.fight or standing_foes(world, actor) or len(path) > actor.pace:
        return False
    borders = (world.zone_map.exits[one].get(next_one) for one, next_one in pairwise((actor.zone, *path)))
    return all(border and is_open(world, border) for border in borders)


async def walk_to(world: World, actor: Actor, other: Actor) -> None:
    for zone in line_of_sight(world, actor, other) or ():
        await move_to(world, [actor], zone, "walk")
