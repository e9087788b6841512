"""Noticing what another of the crew does on the sly."""

from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.pools import Roll, odds_of
from engine.world.state import Actor


def chance_of_noticing(ctx: Context, watcher: Actor, actor: Actor) -> float:
    """The watcher's Observation must beat the other's Mobility. Nobody can push, or panic over it."""
    return odds_of(ctx, Roll(watcher, "observation", against=Roll(actor, "mobility"))).chance
