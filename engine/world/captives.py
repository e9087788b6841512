"""Crew whom a creature has carried off. They stay down until they are freed or treated."""

from engine.world.state import Actor
from engine.world.world import World


def is_captive(world: World, actor: Actor) -> bool:
    """Nobody is held once their captor is down."""
    captive = world.state.captives.get(actor.id)
    return captive is not None and world.actors[captive.captor].up


def is_in_nest(world: World, actor: Actor) -> bool:
    return is_captive(world, actor) and world.state.captives[actor.id].due is not None


def release_captive(world: World, actor: Actor) -> None:
    captive = world.state.captives.pop(actor.id, None)
    mind = world.actors[captive.captor].mind if captive else None
    if mind and mind.carrying == actor.id:
        mind.carrying = None
