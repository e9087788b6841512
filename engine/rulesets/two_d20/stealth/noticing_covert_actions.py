"""Noticing what another of the crew does on the sly."""

from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.dice.odds import chance_of_winning
from engine.rulesets.two_d20.dice.tasks import Task, modifiers, terms_of
from engine.world.sight import light
from engine.world.state import Actor


def chance_of_noticing(ctx: Context, watcher: Actor, actor: Actor) -> float:
    """An opposed task, harder for the watcher, who has no cause to look. Nothing is bought or gained on it."""
    darkness = modifiers(darkness=light(ctx.world, actor.zone) == "dark")
    watch = terms_of(ctx, Task(watcher, "insight", "security", 2, ("observation",), darkness))
    sneak = terms_of(ctx, Task(actor, "control", "security", 1, ("stealth",)))
    return chance_of_winning(watch.dice_pool, watch.difficulty, sneak.dice_pool, sneak.difficulty)
