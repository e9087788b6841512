"""How much someone can carry."""

from math import ceil

from engine.core import Phrase, say
from engine.rulesets.year_zero.context import Context
from engine.world.state import Actor, Gear

RATIONS_PER_ITEM = 4


def load_of(ctx: Context, actor: Actor) -> float:
    supplies = ctx.sheet(actor).supplies
    rations = ceil(supplies.get("food", 0) / RATIONS_PER_ITEM) + ceil(supplies.get("water", 0) / RATIONS_PER_ITEM)
    return rations + sum([ctx.scenario.items[gear.kind].weight for gear in actor.gear])


def room_for(ctx: Context, actor: Actor) -> float:
    """The weight that they can add without being overloaded."""
    return ctx.load_limit(actor) - load_of(ctx, actor)


def is_overloaded(ctx: Context, actor: Actor) -> bool:
    return bool(actor.gear) and room_for(ctx, actor) < 0


def why_too_heavy(ctx: Context, actor: Actor, gear: Gear) -> Phrase | None:
    weight = ctx.item(gear).weight
    too_heavy = weight and load_of(ctx, actor) + weight > 2 * ctx.load_limit(actor)
    return say("why-too-heavy", who=actor.noun) if too_heavy else None
