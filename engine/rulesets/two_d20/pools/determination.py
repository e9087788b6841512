"""Determination: the Values that let it be spent, and the agendas that earn it in secret."""

from collections.abc import Collection, Iterator

from engine.core import Action, ActorEvent, Offer, Phrase, at_once, say
from engine.rulesets.two_d20.content.people import Value
from engine.rulesets.two_d20.content.terms import Tag, share_a_tag
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.events.tasks import DeterminationGained, ValueInvoked
from engine.world.agendas import act_id
from engine.world.state import Actor

MAX_DETERMINATION = 3
_SUIT_ANY_TASK: tuple[Tag, ...] = ("danger", "duty", "rescue")


class DeterminationEarned(ActorEvent, frozen=True, tag="determination-earned"):
    tone = "secret"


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


def invoke(ctx: Context, actor: Actor, value: Value, tags: Collection[Tag] = ()) -> None:
    ctx.sheet(actor).determination -= 1
    ctx.world.emit(ValueInvoked(actor.noun, value.text, int(share_a_tag(value.tags, (*tags, *_SUIT_ANY_TASK)))))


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


def reward_agenda(ctx: Context, actor: Actor) -> None:
    if ctx.world.is_private_to_owner(actor):
        gain_determination(ctx, actor)
    else:
        ctx.sheet(actor).unclaimed += 1
        ctx.world.confide(actor, DeterminationEarned(actor.noun))


def claim_offers(ctx: Context, actor: Actor) -> Iterator[Action]:
    sheet = ctx.sheet(actor)
    if sheet.unclaimed and sheet.determination < MAX_DETERMINATION and ctx.world.owner(actor):
        yield Offer("claim", say("option-claim"), at_once(_claim, ctx, actor), minor=True, secret=True)


def claim_for_companions(ctx: Context) -> None:
    """Companions claim earned Determination only when they have no other."""
    for mate in ctx.world.crew():
        sheet = ctx.sheet(mate)
        if sheet.unclaimed and not sheet.determination and not ctx.world.owner(mate):
            _claim(ctx, mate)


def secrets_of(ctx: Context, actor: Actor) -> tuple[Phrase, ...]:
    return (DeterminationEarned(actor.noun).phrase(),) if ctx.sheet(actor).unclaimed else ()


def _claim(ctx: Context, actor: Actor) -> None:
    ctx.sheet(actor).unclaimed -= 1
    gain_determination(ctx, actor)
