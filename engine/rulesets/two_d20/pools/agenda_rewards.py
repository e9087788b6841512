"""Determination earned by an agenda, which is as secret as the agenda until it is claimed."""

from collections.abc import Iterator

from engine.core.events import ActorEvent
from engine.core.phrases import Phrase, say
from engine.core.prompts import Action, Offer, at_once
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.pools.determination import MAX_DETERMINATION, gain_determination
from engine.world.state import Actor


class DeterminationEarned(ActorEvent, frozen=True, tag="determination-earned"):
    tone = "secret"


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
