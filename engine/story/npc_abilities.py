"""Runs the abilities of NPCs."""

from engine.core import StoryError
from engine.model.limits import MAX_CHAIN
from engine.model.npc_behaviour import Ability
from engine.story.effects import run_effects
from engine.world.facts import holds
from engine.world.state import Actor, Firing, Happening
from engine.world.world import World


async def use_ability(world: World, firing: Firing) -> bool:
    """Runs a queued ability if it can be used now, and returns whether it did."""
    npc, cause = world.actors[firing.cause.who[0]], firing.cause
    ability, key = world.nature(npc).abilities[firing.trigger], f"{npc.id}/{firing.trigger}"
    if not _is_ready(world, npc, ability, key) or not holds(world, ability.when, cause):
        return False
    if ability.chance < 1 and not world.dice.chance("ai", key, ability.chance):
        return False
    world.chain = (*cause.chain, f"npcs.{npc.kind}.abilities.{firing.trigger}")
    if len(world.chain) > MAX_CHAIN:
        raise StoryError("error-trigger-loop", triggers=", ".join(dict.fromkeys(world.chain)))
    world.state.story.abilities[key] = world.state.turn
    await run_effects(world, ability.do, Happening("ability-used", cause.who, cause.zone), heard_by="zone")
    world.note("ability-used", [npc], cause.zone)
    world.chain = ()
    return True


def _is_ready(world: World, npc: Actor, ability: Ability, key: str) -> bool:
    last_used = world.state.story.abilities.get(key)
    if last_used is not None and (ability.repeat == "once" or world.state.turn - last_used < ability.cooldown):
        return False
    return npc.up or ability.on in ("downed", "died")
