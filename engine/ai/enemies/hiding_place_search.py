"""Which hiding places a hunter searches, and in what order. It never knows which one its prey is in."""

from engine.core import ZoneId
from engine.world.enemy_learning import has_habit
from engine.world.hiding_places import places_in
from engine.world.hunt_state import Hideout, Mind, Place
from engine.world.state import Actor
from engine.world.world import World

REMEMBERED = 12


def plan_search(world: World, npc: Actor, mind: Mind, zone: ZoneId) -> list[Place]:
    """It starts anywhere and works round. With the habit it tries them all, and those that it remembers first."""
    places = places_in(world, zone)
    first = places.index(world.dice.pick("ai", npc.id, places))
    order = places[first:] + places[:first]
    if not has_habit(world, npc, "checks-hiding-places"):
        return order[: world.nature(npc).searches]
    hideouts = sorted(mind.memory.hideouts, key=lambda hideout: hideout.zone != zone)
    return list(dict.fromkeys([*(hideout.place for hideout in hideouts if hideout.place in places), *order]))


def remember_hideouts(mind: Mind, zone: ZoneId, places: list[Place]) -> None:
    latest = [Hideout(zone, place) for place in places]
    mind.memory.hideouts = list(dict.fromkeys([*latest, *mind.memory.hideouts]))[:REMEMBERED]
