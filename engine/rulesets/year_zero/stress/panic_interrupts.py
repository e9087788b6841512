"""The action that a panic forces at once, in a fight or out of one."""

from functools import partial

from engine.core import Deed, Offer, Purpose
from engine.rulesets.year_zero.combat.action_budget import ACTIONS, SLOW
from engine.rulesets.year_zero.combat.actions import actions
from engine.rulesets.year_zero.combat.turns import perform
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.state import PanicState
from engine.rulesets.year_zero.stress.panic_behaviour import (
    VIOLENT,
    forced_action,
    is_raging,
    rage_target,
    run_to_safety,
)
from engine.stealth.fight_start_and_end import fighters, open_fight
from engine.world.state import Actor


def next_forced_action(ctx: Context) -> Deed | None:
    for mate in ctx.world.crew():
        if (panic := ctx.sheet(mate).panic) and panic.due and mate.up:
            return partial(_force_action, ctx, mate, panic)
    return None


async def _force_action(ctx: Context, actor: Actor, panic: PanicState) -> None:
    panic.due, ctx.world.eventful = False, True
    if actor in fighters(ctx.world):
        await _act(ctx, actor, panic)
    elif not is_raging(ctx, actor):
        await run_to_safety(ctx, actor, panic)
    elif target := rage_target(ctx, actor):
        await open_fight(ctx.world, [actor, target])
        await _act(ctx, actor, panic)


async def _act(ctx: Context, actor: Actor, panic: PanicState) -> None:
    """Performs one attack or one move, after a fast action to prepare for it if needed.

    Someone who is held waits for their turn, or each struggle would set off the next panic at once.
    """
    for _ in range(ACTIONS):
        rage_target(ctx, actor)
        if ctx.sheet(actor).panic is not panic or not actor.up or ctx.stance(actor).held_by:
            return
        offer = forced_action(ctx, actor, panic, [one for one in actions(ctx, actor) if isinstance(one, Offer)])
        if offer is None:
            return
        ctx.stance(actor).slow_used |= offer.cost == SLOW
        await perform(ctx, actor, offer, free=True)
        if offer.cost == SLOW or offer.verb in VIOLENT or offer.purpose is Purpose.MOVE:
            return
