"""Determination, and the Values that let it be spent."""

from collections.abc import Collection

from engine.rulesets.two_d20.content.people import Value
from engine.rulesets.two_d20.content.terms import Tag, share_a_tag
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.events.tasks import DeterminationGained, ValueInvoked
from engine.world.agendas import act_id
from engine.world.state import Actor

MAX_DETERMINATION = 3


def fitting_value(ctx: Context, actor: Actor, tags: Collection[Tag] = ()) -> Value | None:
    """One that speaks to the task or, failing that, to the scene."""
    values = ctx.character(actor).values if ctx.rank(actor) == "major" else ()
    for at_stake in (tags, _scene_tags(ctx, actor)) if values else ():
        for value in values:
            if share_a_tag(value.tags, at_stake):
                return value
    return None


def spendable_value(ctx: Context, actor: Actor, tags: Collection[Tag] = ()) -> Value | None:
    return fitting_value(ctx, actor, tags) if ctx.sheet(actor).determination else None


def invoke(ctx: Context, actor: Actor, value: Value) -> None:
    ctx.sheet(actor).determination -= 1
    ctx.world.emit(ValueInvoked(actor.noun, value.text))


def gain_determination(ctx: Context, actor: Actor, amount: int = 1) -> None:
    sheet = ctx.sheet(actor)
    if sheet.determination < MAX_DETERMINATION:
        sheet.determination = min(sheet.determination + amount, MAX_DETERMINATION)
        ctx.world.emit(DeterminationGained(actor.noun, sheet.determination))


def _scene_tags(ctx: Context, actor: Actor) -> list[Tag]:
    world, scenario = ctx.world, ctx.scenario
    tags = list(scenario.zones[actor.zone].tags)
    if act := act_id(world):
        tags += scenario.acts[act].tags
    if world.state.fight:
        tags.append("danger")
    if any(other.side == actor.side and not other.up for other in world.in_zone(actor.zone)):
        tags.append("rescue")
    return tags
