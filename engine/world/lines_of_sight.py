"""Who can see whom."""

from engine.core import ZoneId
from engine.world.state import Actor, Status
from engine.world.world import World


def line_of_sight(world: World, one: Actor, other: Actor) -> tuple[ZoneId, ...] | None:
    """The zones from `one` to `other`, ignoring hiding, or `None` if out of sight. Its length is their distance."""
    if one.peeking == other.zone or other.peeking == one.zone:
        return (other.zone,)
    return world.zone_map.sight(one.zone).get(other.zone)


def distance(world: World, one: Actor, other: Actor) -> int:
    """In zones, between two who are in sight of each other."""
    return len(line_of_sight(world, one, other) or ())


def sees(world: World, watcher: Actor, target: Actor) -> bool:
    in_line = target.zone in world.zone_map.sight(watcher.zone)
    if not (in_line or watcher.peeking == target.zone or target.peeking == watcher.zone):
        return False
    return not (target.hidden and target.side != watcher.side) and target.status is not Status.GONE
