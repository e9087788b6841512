"""One fighter's turn in a Round: choosing an action, paying for it, and being interrupted."""

from engine.core.phrases import say
from engine.core.prompts import Action, Deed, Offer, Purpose, Refusal, choose
from engine.rulesets.year_zero.aftermath import aftermath
from engine.rulesets.year_zero.combat import overwatch
from engine.rulesets.year_zero.combat.actions import actions
from engine.rulesets.year_zero.combat.budget import FAST, SLOW, actions_left, can_pay, has_lost_control, pay, refresh
from engine.rulesets.year_zero.combat.holds import loosen_holds
from engine.rulesets.year_zero.combat.targets import is_surprising, threats
from engine.rulesets.year_zero.dice.pools import Roll
from engine.rulesets.year_zero.dice.stunts import make_with_stunts
from engine.rulesets.year_zero.events import Solo
from engine.rulesets.year_zero.hazards.breach import is_draining
from engine.rulesets.year_zero.hazards.stranded import thinks_better_of
from engine.rulesets.year_zero.mind.compulsion import compelled, fix_on_target
from engine.rulesets.year_zero.mind.morale import check_morale
from engine.rulesets.year_zero.mind.panic import BRIEF, MOTIONLESS
from engine.rulesets.year_zero.mind.stress import gain_stress
from engine.rulesets.year_zero.mind.treachery import means_it, turn_traitor
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.rescue import watch_for_peril
from engine.stealth.fights import is_combatant, join
from engine.world.cast import change_side
from engine.world.state import Actor

_SHOTS = ("shoot", "burst", "throw")
_ATTACKS = (*_SHOTS, "attack", "shove", "finish")


class GoLost(Solo, frozen=True, tag="go-lost"):
    effect: str


class Buffeted(Solo, frozen=True, tag="buffeted"): ...


def begin_go(ref: Referee, actor: Actor) -> bool:
    """Returns whether they can act on this card."""
    sheet, stance = ref.sheet(actor), ref.stance(actor)
    stance.watching = stance.helping = None
    sheet.resting, sheet.asleep = False, 0
    if ref.is_creature(actor) or ref.nature(actor).speed > 1:
        refresh(ref, actor)
    if not actor.up:
        return actor.id in ref.state.seats[actor.seat].plays and bool(threats(ref, actor)) if actor.seat else False
    check_morale(ref, actor)
    if stance.pinned:
        stance.pinned, stance.slow_used = False, True
    frozen, stance.frozen = stance.frozen, False
    if sheet.fit:
        told, sheet.fit.served = sheet.fit.served, True
        if sheet.fit.effect in MOTIONLESS:
            if not told:
                ref.emit(GoLost(actor.noun, sheet.fit.effect))
            return False
    return is_combatant(actor) and not frozen


def end_go(ref: Referee, actor: Actor) -> None:
    sheet = ref.sheet(actor)
    if sheet.fit and sheet.fit.served and sheet.fit.effect in BRIEF:
        sheet.fit = None


async def take_action(ref: Referee, actor: Actor) -> bool:
    """Chooses and performs one action. Returns whether their turn continues."""
    loosen_holds(ref)  # the story may have moved or killed someone since the last action
    stance, fit, was_up = ref.stance(actor), ref.sheet(actor).fit, actor.up
    if not actor.alive or not stance.actions:
        return False
    if fit and has_lost_control(ref, actor):
        fix_on_target(ref, actor)
        offer = compelled(ref, actor, fit, [one for one in _affordable(ref, actor) if isinstance(one, Offer)])
    else:
        offer = await _choose(ref, actor)
        if offer and await thinks_better_of(ref, actor, offer):
            return True
        if offer and offer.purpose is Purpose.BETRAY:
            if not await means_it(ref, actor):
                return True
            turn_traitor(ref, actor)
    if offer is None:
        return False
    await perform(ref, actor, offer, free=is_surprising(ref, actor))
    if (latest := ref.sheet(actor).fit) and latest is not fit and latest.effect == "cover":
        latest.due = not stance.actions  # seeking cover replaces the action that the panic cancelled
    spent = is_surprising(ref, actor) and offer.cost is not None
    return actor.up and was_up and offer.verb != "assist" and not spent and stance.actions > 0


def _affordable(ref: Referee, actor: Actor) -> list[Action]:
    """Their actions, with the slow ones refused if they have no slow action left."""
    if can_pay(ref, actor, SLOW):
        return list(actions(ref, actor))
    return [
        Refusal(one.id, one.label, say("why-no-slow")) if isinstance(one, Offer) and one.cost == SLOW else one
        for one in actions(ref, actor)
    ]


async def _choose(ref: Referee, actor: Actor) -> Offer[Deed] | None:
    left = "free" if is_surprising(ref, actor) else actions_left(ref, actor)
    choices = _affordable(ref, actor)
    wait: Offer[Deed] = Offer("wait", say("option-end-go", left=left), _idle, purpose=Purpose.WAIT)
    deed = await choose(actor.id, "action", say("prompt-action", who=actor.noun, left=left), [*choices, wait])
    return next((one for one in choices if isinstance(one, Offer) and one.value is deed), None)


async def _idle() -> None: ...


async def perform(ref: Referee, actor: Actor, offer: Offer[Deed], *, free: bool) -> None:
    if not free:
        pay(ref, actor, offer.cost)
    await _carry_out(ref, actor, offer)
    await aftermath(ref)
    await watch_for_peril(ref)


async def _carry_out(ref: Referee, actor: Actor, offer: Offer[Deed]) -> None:
    stance, origin = ref.stance(actor), actor.zone
    mark = ref.table.actors[offer.target] if offer.verb in _SHOTS and offer.target else None
    if offer.cost and not await _keeps_footing(ref, actor, offer):
        return
    if not (mark and overwatch.covers(ref, actor, mark)):
        stance.watching = None
    stance.aiming = stance.aiming and offer.verb in (*_SHOTS, "reorder")
    deed: Deed | None = offer.value
    outdrawn: list[Deed] = []
    if offer.cost and (is_draining(ref, origin) or overwatch.is_watched(ref, actor)):
        before = (actor.zone, actor.status, ref.sheet(actor).fit)
        outdrawn = await overwatch.interrupt(ref, actor, shooting=mark is not None)
        unshaken = before == (actor.zone, actor.status, ref.sheet(actor).fit)
        deed = _what_is_left_of(ref, actor, offer) if unshaken else None
    if deed:
        _provoke(ref, actor, offer)
        await deed()
    for shot in outdrawn:
        await shot()
    if actor.zone != origin and actor.up:
        await overwatch.interrupt(ref, actor)


def _what_is_left_of(ref: Referee, actor: Actor, offer: Offer[Deed]) -> Deed | None:
    """Looks the action up again, since an interruption may have made it impossible or spoilt its aim."""
    fresh = next((one for one in actions(ref, actor) if isinstance(one, Offer) and one.id == offer.id), None)
    return fresh.value if fresh else None


async def _keeps_footing(ref: Referee, actor: Actor, offer: Offer[Deed]) -> bool:
    """While the air is rushing out, each action takes a Stamina roll, which is a fast action itself."""
    if not is_draining(ref, actor.zone) or not actor.up or ref.is_creature(actor):
        return True
    if can_pay(ref, actor, FAST):
        pay(ref, actor, FAST)
        if await make_with_stunts(ref, Roll(actor, "stamina", situation=["hazard"], resisting=True)):
            return True
    ref.emit(Buffeted(actor.noun))
    return False


def _provoke(ref: Referee, actor: Actor, offer: Offer[Deed]) -> None:
    if offer.verb not in _ATTACKS or offer.target is None:
        return
    target = ref.table.actors[offer.target]
    if target.side == actor.side:
        gain_stress(ref, target, 1, "betrayal")
        ref.ledger.order.feuded = ref.state.fight.round if ref.state.fight else 0
    elif target.side == "neutral" and actor.side == "crew":
        change_side(ref.table, target, "hostile")
    if target.mind:
        target.mind.yielded = False
    join(ref.table, target)
