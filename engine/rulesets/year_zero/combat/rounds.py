"""The order of a fight, one small step at a time."""

from engine.rulesets.year_zero.after_action import after_action
from engine.rulesets.year_zero.combat import initiative
from engine.rulesets.year_zero.combat.action_budget import refresh
from engine.rulesets.year_zero.combat.targets import threats
from engine.rulesets.year_zero.combat.turns import begin_turn, end_turn, take_action
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.hazards.rescue import needs_rescue
from engine.rulesets.year_zero.state import Card
from engine.rulesets.year_zero.stress.panic_behaviour import is_raging
from engine.stealth.fight_start_and_end import close_round, end_fight, fighters, is_decided

TRUCE_ROUNDS = 3
"""Rounds with no attack between crew members, after which a fight with a traitor ends."""


async def fight_step(ctx: Context) -> None:
    fight, order = ctx.state.fight, ctx.order
    if fight is None:
        return
    if fight.surprise:
        order.free, fight.surprise = list(fight.surprise.attackers), None
    elif is_decided(ctx.world) and not _is_unfinished(ctx):
        await end_fight(ctx.world)
    elif order.free:
        attacker = ctx.world.actors[order.free[0]]
        if not (attacker.up and await take_action(ctx, attacker)):
            del order.free[:1]
    elif latecomers := initiative.undealt(ctx):
        initiative.deal(ctx, latecomers)
    elif order.may_swap and not order.settled and (pairs := initiative.possible_swaps(ctx)):
        await initiative.offer_swap(ctx, pairs)
    elif card := next((card for card in order.cards if card.state != "done"), None):
        await _play(ctx, card)
    else:
        await _next_round(ctx)


def _is_unfinished(ctx: Context) -> bool:
    """Whether Rounds go on with no enemy left: someone is raging, fighting a traitor, or in Round-by-Round danger."""
    crew = [actor for actor in fighters(ctx.world) if actor.side == "crew" and actor.up]
    hot = ctx.state.fight is not None and ctx.state.fight.round - ctx.order.feuded <= TRUCE_ROUNDS
    feuding = hot and any(ctx.sheet(mate).traitor and threats(ctx, mate) for mate in crew)
    return feuding or any(is_raging(ctx, mate) for mate in crew) or needs_rescue(ctx)


async def _play(ctx: Context, card: Card) -> None:
    if card.state == "waiting":
        _next_card(ctx)
    elif not await take_action(ctx, actor := ctx.world.actors[card.actor]):
        card.state = "done"
        end_turn(ctx, actor)


def _next_card(ctx: Context) -> None:
    """Starts the next waiting card, skipping those of fallen fighters who cannot act."""
    order = ctx.order
    order.may_swap = False
    for card in order.cards:
        if card.state == "waiting":
            actor = ctx.world.actors[card.actor]
            card.state = "now" if actor.alive and begin_turn(ctx, actor) else "done"
            if card.state == "done":
                end_turn(ctx, actor)
            if actor.up or card.state == "now":
                return


async def _next_round(ctx: Context) -> None:
    order = ctx.order
    for card in order.cards:
        card.state = "waiting"
    for actor in fighters(ctx.world):
        refresh(ctx, actor)
    swaps, order.swaps, order.may_swap = order.swaps, [], True
    await close_round(ctx.world, keep_open=_is_unfinished(ctx))
    for one, other in swaps if ctx.state.fight else ():
        initiative.exchange(ctx, one, other)
    await after_action(ctx)
