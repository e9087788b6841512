"""One fighter's turn in a Round: choosing an action, paying for it, and being interrupted."""

from functools import partial

from engine.core import Action, ActorEvent, Deed, Offer, Purpose, Refusal, at_once, say
from engine.rulesets.year_zero.after_action import after_action
from engine.rulesets.year_zero.body.injuries import is_shut_down
from engine.rulesets.year_zero.combat import overwatch
from engine.rulesets.year_zero.combat.action_budget import (
    FAST,
    SLOW,
    actions_left,
    can_pay,
    has_lost_control,
    pay,
    refresh,
)
from engine.rulesets.year_zero.combat.actions import actions
from engine.rulesets.year_zero.combat.grapples import end_broken_grapples
from engine.rulesets.year_zero.combat.targets import is_surprising, threats
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.pools import Roll
from engine.rulesets.year_zero.dice.stunts import roll_with_stunts
from engine.rulesets.year_zero.hazards.breach import is_draining
from engine.rulesets.year_zero.hazards.escape import cancels_leaving
from engine.rulesets.year_zero.hazards.rescue import check_for_rescue
from engine.rulesets.year_zero.social.betrayal import confirm_betrayal, turn_traitor
from engine.rulesets.year_zero.stress.gain_and_relief import gain_stress
from engine.rulesets.year_zero.stress.npc_morale import check_morale
from engine.rulesets.year_zero.stress.panic_behaviour import forced_action, rage_target
from engine.rulesets.year_zero.stress.panic_roll_and_spread import BRIEF, MOTIONLESS
from engine.stealth.direct_orders import Aside, choose_in_fight
from engine.stealth.fight_start_and_end import is_combatant, join
from engine.story.action_hooks import find_again, permitted
from engine.world.actors import change_side
from engine.world.captives import is_captive
from engine.world.state import Actor

_SHOTS = ("shoot", "burst", "throw")
_ATTACKS = (*_SHOTS, "attack", "shove", "finish")


class TurnLost(ActorEvent, frozen=True, tag="go-lost"):
    effect: str


class Buffeted(ActorEvent, frozen=True, tag="buffeted"): ...


def begin_turn(ctx: Context, actor: Actor) -> bool:
    """Returns whether they can act on this card."""
    sheet, stance = ctx.sheet(actor), ctx.stance(actor)
    stance.watching = stance.helping = None
    sheet.resting, sheet.asleep = False, 0
    if ctx.is_creature(actor) or ctx.npc_stats(actor).speed > 1:
        refresh(ctx, actor)
    if not actor.up:
        is_own = actor.seat is not None and actor.id in ctx.state.seats[actor.seat].plays
        can_crawl = not (is_shut_down(ctx, actor) or is_captive(ctx.world, actor))
        return is_own and can_crawl and bool(threats(ctx, actor))
    check_morale(ctx, actor)
    if stance.pinned:
        stance.pinned, stance.slow_used = False, True
    frozen, stance.frozen = stance.frozen, False
    if sheet.panic:
        told, sheet.panic.served = sheet.panic.served, True
        if sheet.panic.effect in MOTIONLESS:
            if not told:
                ctx.emit(TurnLost(actor.noun, sheet.panic.effect))
            return False
    return is_combatant(actor) and not frozen


def end_turn(ctx: Context, actor: Actor) -> None:
    sheet = ctx.sheet(actor)
    if sheet.panic and sheet.panic.served and sheet.panic.effect in BRIEF:
        sheet.panic = None


async def take_action(ctx: Context, actor: Actor) -> bool:
    """Chooses and performs one action. Returns whether their turn continues."""
    end_broken_grapples(ctx)  # the story may have moved or killed someone since the last action
    stance, panic, was_up = ctx.stance(actor), ctx.sheet(actor).panic, actor.up
    if not actor.alive or not stance.actions:
        return False
    if panic and has_lost_control(ctx, actor):
        rage_target(ctx, actor)
        offer = forced_action(ctx, actor, panic, [one for one in _affordable(ctx, actor) if isinstance(one, Offer)])
    else:
        offer = await _choose(ctx, actor)
        if isinstance(offer, Aside):
            await offer.value()
            return True
        if offer and await cancels_leaving(ctx, actor, offer):
            return True
        if offer and offer.purpose is Purpose.BETRAY:
            if not await confirm_betrayal(ctx, actor):
                return True
            turn_traitor(ctx, actor)
    if offer is None:
        return False
    await perform(ctx, actor, offer, free=is_surprising(ctx, actor))
    if (latest := ctx.sheet(actor).panic) and latest is not panic and latest.effect == "cover":
        latest.due = not stance.actions  # seeking cover replaces the action that the panic cancelled
    spent = is_surprising(ctx, actor) and offer.cost is not None
    return actor.up and was_up and offer.verb != "assist" and not spent and stance.actions > 0


def _permitted(ctx: Context, actor: Actor) -> list[Action]:
    return permitted(ctx.world, [actor], partial(actions, ctx, actor))


def _affordable(ctx: Context, actor: Actor) -> list[Action]:
    """Their actions, with the slow ones refused if they have no slow action left."""
    possible = _permitted(ctx, actor)
    if can_pay(ctx, actor, SLOW):
        return possible
    return [
        Refusal(one.id, one.label, say("why-no-slow")) if isinstance(one, Offer) and one.cost == SLOW else one
        for one in possible
    ]


async def _choose(ctx: Context, actor: Actor) -> Offer[Deed] | None:
    left = "down" if not actor.up else "free" if is_surprising(ctx, actor) else actions_left(ctx, actor)
    choices = _affordable(ctx, actor)
    wait = Offer("wait", say("option-end-go", left=left), at_once(lambda: None), purpose=Purpose.WAIT)
    text = say("prompt-action", who=actor.noun, left=left)
    offer = await choose_in_fight(ctx.world, actor, text, [*choices, wait], partial(_permitted, ctx))
    return None if offer is wait else offer


async def perform(ctx: Context, actor: Actor, offer: Offer[Deed], *, free: bool) -> None:
    if not free:
        pay(ctx, actor, offer.cost)
    await _carry_out(ctx, actor, offer)
    await after_action(ctx)
    await check_for_rescue(ctx)


async def _carry_out(ctx: Context, actor: Actor, offer: Offer[Deed]) -> None:
    stance, origin = ctx.stance(actor), actor.zone
    shot_target = ctx.world.actors[offer.target] if offer.verb in _SHOTS and offer.target else None
    if offer.cost and not await _keeps_footing(ctx, actor):
        return
    if not (shot_target and overwatch.covers(ctx, actor, shot_target)):
        stance.watching = None
    stance.aiming = stance.aiming and offer.verb in (*_SHOTS, "reorder")
    deed: Deed | None = offer.value
    outdrawn: list[Deed] = []
    if offer.cost and (is_draining(ctx, origin) or overwatch.is_watched(ctx, actor)):
        before = (actor.zone, actor.status, ctx.sheet(actor).panic)
        outdrawn = await overwatch.interrupt(ctx, actor, shooting=shot_target is not None)
        unshaken = before == (actor.zone, actor.status, ctx.sheet(actor).panic)
        deed = find_again(offer, actions(ctx, actor)) if unshaken else None
    if deed:
        _provoke(ctx, actor, offer)
        await deed()
    for shot in outdrawn:
        await shot()
    if actor.zone != origin and actor.up:
        await overwatch.interrupt(ctx, actor)


async def _keeps_footing(ctx: Context, actor: Actor) -> bool:
    """While the air is rushing out, each action takes a Stamina roll, which is a fast action itself."""
    if not is_draining(ctx, actor.zone) or not actor.up or ctx.is_creature(actor):
        return True
    if can_pay(ctx, actor, FAST):
        pay(ctx, actor, FAST)
        if await roll_with_stunts(ctx, Roll(actor, "stamina", situation=["hazard"], resisting=True, purpose="bracing")):
            return True
    ctx.emit(Buffeted(actor.noun))
    return False


def _provoke(ctx: Context, actor: Actor, offer: Offer[Deed]) -> None:
    if offer.verb not in _ATTACKS or offer.target is None:
        return
    target = ctx.world.actors[offer.target]
    if target.side == actor.side:
        gain_stress(ctx, target, 1, "betrayal")
        ctx.order.feuded = ctx.state.fight.round if ctx.state.fight else 0
    elif target.side == "neutral" and actor.side == "crew":
        change_side(ctx.world, target, "hostile")
    if target.mind:
        target.mind.yielded = False
    join(ctx.world, target)
