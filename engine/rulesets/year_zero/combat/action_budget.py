"""The two actions that each fighter has in a Round, of which one can be slow."""

from engine.core import Phrase, say
from engine.rulesets.year_zero.context import Context
from engine.world.state import Actor

SLOW = say("cost-slow")
FAST = say("cost-fast")
ACTIONS = 2

_OUT_OF_CONTROL = ("freeze", "cover", "scream", "flee", "berserk", "catatonic", "overkill")


def can_pay(ctx: Context, actor: Actor, cost: Phrase | None) -> bool:
    stance = ctx.stance(actor)
    return cost is None or (stance.actions > 0 and not (cost == SLOW and stance.slow_used))


def pay(ctx: Context, actor: Actor, cost: Phrase | None) -> None:
    if cost:
        stance = ctx.stance(actor)
        stance.actions = max(0, stance.actions - 1)
        stance.slow_used = stance.slow_used or cost == SLOW


def actions_left(ctx: Context, actor: Actor) -> str:
    stance = ctx.stance(actor)
    return "none" if not stance.actions else "fast" if stance.slow_used else "both" if stance.actions > 1 else "one"


def refresh(ctx: Context, actor: Actor) -> None:
    stance = ctx.stance(actor)
    stance.actions, stance.slow_used = ACTIONS, False


def has_lost_control(ctx: Context, actor: Actor) -> bool:
    panic = ctx.sheet(actor).panic
    return panic is not None and panic.effect in _OUT_OF_CONTROL


def can_act(ctx: Context, actor: Actor) -> bool:
    """Whether they can choose what they do: they are up, awake, free and in control of themselves."""
    sheet = ctx.sheet(actor)
    return actor.up and not (actor.yielded or sheet.asleep or sheet.stance.held_by or has_lost_control(ctx, actor))


def can_react(ctx: Context, actor: Actor, cost: Phrase) -> bool:
    """Whether they can act out of turn: to block, to help or to fire from overwatch."""
    stance = ctx.stance(actor)
    busy = stance.holding or stance.held_by or stance.frozen or has_lost_control(ctx, actor)
    return actor.up and not busy and can_pay(ctx, actor, cost)


def helpers_for(ctx: Context, actor: Actor, cost: Phrase | None) -> list[Actor]:
    """Those who have declared their help, and have an action of the same kind to pay for it."""
    if cost is None or ctx.state.fight is None:
        return []
    willing = [friend for friend in ctx.friends_near(actor) if ctx.stance(friend).helping == actor.id]
    return [friend for friend in willing if can_react(ctx, friend, cost)][: ctx.rules.max_help]
