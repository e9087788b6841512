"""Fires triggers one at a time, in file order, from a bounded queue."""

from engine.core import StoryError
from engine.model.limits import MAX_CHAIN
from engine.story.effects import run_effects
from engine.story.npc_abilities import use_ability
from engine.world.facts import holds
from engine.world.state import Firing
from engine.world.world import World

MAX_QUEUE = 1_000


async def fire_next(world: World) -> None:
    """Fires the first queued trigger whose condition holds, and discards those before it."""
    story = world.state.story
    while story.due:
        firing = story.due.pop(0)
        if firing.is_ability:
            if await use_ability(world, firing):
                return
            continue
        trigger = world.scenario.triggers[firing.trigger]
        if (trigger.repeat == "always" or firing.trigger not in story.fired) and holds(
            world, trigger.when, firing.cause
        ):
            await fire(world, firing)
            return


async def fire(world: World, firing: Firing) -> bool:
    """Runs a trigger's effects. Returns whether the action that it came before may go ahead."""
    story, trigger, cause = world.state.story, world.scenario.triggers[firing.trigger], firing.cause
    world.chain = (*cause.chain, firing.trigger)
    if len(world.chain) > MAX_CHAIN or (cause.chain and len(story.due) > MAX_QUEUE):
        raise StoryError("error-trigger-loop", triggers=", ".join(dict.fromkeys(world.chain)))
    story.fired[firing.trigger] = story.fired.get(firing.trigger, 0) + 1
    allowed = await run_effects(world, trigger.do, cause, heard_by="everyone")
    world.chain = ()
    return allowed
