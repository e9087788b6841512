"""Help in a fight, which breaks the order of the Round."""

from collections.abc import Iterator
from functools import partial

from engine.core import Action, Offer, Refusal, TargetEvent, choose, say
from engine.rulesets.year_zero.combat.action_budget import FAST, actions_left, can_react, helpers_for
from engine.rulesets.year_zero.combat.targets import are_enemies
from engine.rulesets.year_zero.context import Context
from engine.world.state import Actor


class HelpAsked(TargetEvent, frozen=True, tag="help-asked"):
    answer: str


def calls_for_help(ctx: Context, actor: Actor) -> Iterator[Action]:
    """Offers to ask each friend for help. Asking is free. The helper pays at the roll, even out of turn."""
    enough = len(helpers_for(ctx, actor, FAST)) >= ctx.rules.max_help
    for friend in () if enough else ctx.friends_near(actor):
        if not friend.up or are_enemies(ctx, actor, friend):
            continue
        id_, label = f"enlist:{friend.id}", say("option-enlist", target=friend.noun)
        if not can_react(ctx, friend, FAST):
            yield Refusal(id_, label, say("why-cannot-help", target=friend.noun))
        elif ctx.stance(friend).helping == actor.id:
            yield Refusal(id_, label, say("why-helping", target=friend.noun))
        elif _refusal_key(ctx, actor, friend) in ctx.state.this_turn:
            yield Refusal(id_, label, say("why-will-not-help", target=friend.noun))
        else:
            yield Offer(id_, label, partial(_enlist, ctx, actor, friend), target=friend.id, merit=-1, minor=True)


def _refusal_key(ctx: Context, actor: Actor, friend: Actor) -> str:
    """The key that makes a refusal last for the rest of the Round."""
    return f"enlist:{friend.id}:{actor.id}:{ctx.state.rounds}"


async def _enlist(ctx: Context, actor: Actor, friend: Actor) -> None:
    """Companions and the same player's characters always agree. Another player is asked."""
    willing = friend.seat == actor.seat or not ctx.world.is_played(friend)
    if not willing:
        offers = [
            Offer("comply", say("option-lend-a-hand"), True, merit=1),
            Offer("refuse", say("option-refuse"), False),
        ]
        text = say("prompt-enlist", who=friend.noun, target=actor.noun)
        willing = await choose(friend.id, "help", text, offers)
    ctx.emit(HelpAsked(friend.noun, actor.noun, actions_left(ctx, friend) if willing else "no"))
    if willing:
        ctx.stance(friend).helping = actor.id
    else:
        ctx.world.once_this_turn(_refusal_key(ctx, actor, friend))
