"""One fighter's go: choosing an action, paying for it, and being interrupted."""

from collections.abc import Iterator

from engine.core.phrases import say
from engine.core.prompts import Action, Deed, Offer, Purpose, Refusal, choose
from engine.rulesets.year_zero.aftermath import aftermath
from engine.rulesets.year_zero.clock import watch_for_peril
from engine.rulesets.year_zero.combat import overwatch
from engine.rulesets.year_zero.combat.actions import actions
from engine.rulesets.year_zero.combat.budget import FAST, actions_left, can_pay, has_lost_control, pay, refresh
from engine.rulesets.year_zero.combat.targets import is_surprising, threats
from engine.rulesets.year_zero.dice.pools import Roll
from engine.rulesets.year_zero.dice.rolls import make
from engine.rulesets.year_zero.events import Solo
from engine.rulesets.year_zero.hazards.breach import is_draining
from engine.rulesets.year_zero.mind.compulsion import compelled, fix_on_target
from engine.rulesets.year_zero.mind.morale import check_morale
from engine.rulesets.year_zero.mind.panic import BRIEF
from engine.rulesets.year_zero.mind.stress import gain_stress
from engine.rulesets.year_zero.mind.treachery import means_it, turn_traitor
from engine.rulesets.year_zero.referee import Referee
from engine.stealth.fights import is_combatant, join
from engine.world.cast import change_side
from engine.world.state import Actor

_SHOTS = ("shoot", "burst", "throw")
_ATTACKS = (*_SHOTS, "attack", "finish")


class GoLost(Solo, frozen=True):
    effect: str


class Buffeted(Solo, frozen=True): ...


def begin_go(ref: Referee, actor: Actor) -> bool:
    """Returns whether they have a go at all."""
    sheet, stance = ref.sheet(actor), ref.stance(actor)
    stance.watching = stance.helping = None
    sheet.resting, sheet.asleep = False, 0
    if ref.is_creature(actor):
        refresh(ref, actor)
    if not actor.up:
        return actor.id in ref.state.seats[actor.seat].plays and bool(threats(ref, actor)) if actor.seat else False
    check_morale(ref, actor)
    if stance.pinned:
        stance.pinned, stance.slow_used = False, True
    frozen, stance.frozen = stance.frozen, False
    if sheet.fit:
        sheet.fit.served = True
        if sheet.fit.effect in ("freeze", "scream", "catatonic"):
            ref.emit(GoLost(actor.noun, sheet.fit.effect))
    return is_combatant(actor) and not frozen


def end_go(ref: Referee, actor: Actor) -> None:
    sheet = ref.sheet(actor)
    if sheet.fit and sheet.fit.served and sheet.fit.effect in BRIEF:
        sheet.fit = None


async def take_action(ref: Referee, actor: Actor) -> bool:
    """Returns whether their go continues."""
    stance, fit, was_up = ref.stance(actor), ref.sheet(actor).fit, actor.up
    if not actor.alive or not stance.actions:
        return False
    if fit and has_lost_control(ref, actor):
        fix_on_target(ref, actor)
        offer = compelled(ref, actor, fit, [one for one in _affordable(ref, actor) if isinstance(one, Offer)])
    else:
        offer = await _choose(ref, actor)
        if offer and offer.purpose is Purpose.BETRAY:
            if not await means_it(ref, actor):
                return True
            turn_traitor(ref, actor)
    if offer is None:
        return False
    await _perform(ref, actor, offer)
    await aftermath(ref)
    await watch_for_peril(ref)
    return actor.up and was_up and offer.verb != "assist"


def _affordable(ref: Referee, actor: Actor) -> Iterator[Action]:
    for action in actions(ref, actor):
        if isinstance(action, Offer) and not can_pay(ref, actor, action.cost):
            yield Refusal(action.id, action.label, say("why-no-slow"))
        else:
            yield action


async def _choose(ref: Referee, actor: Actor) -> Offer[Deed] | None:
    left = "free" if is_surprising(ref, actor) else actions_left(ref, actor)
    choices: list[Offer[Offer[Deed] | None] | Refusal] = [
        _carrying(action) if isinstance(action, Offer) else action for action in _affordable(ref, actor)
    ]
    choices.append(Offer("wait", say("option-end-go", left=left), None, purpose=Purpose.WAIT))
    return await choose(actor.id, "action", say("prompt-action", who=actor.noun, left=left), choices)


def _carrying(offer: Offer[Deed]) -> Offer[Offer[Deed] | None]:
    """The same option, with itself as the answer, since its cost and target matter after it is picked."""
    return Offer(
        offer.id,
        offer.label,
        offer,
        purpose=offer.purpose,
        target=offer.target,
        zone=offer.zone,
        thing=offer.thing,
        cost=offer.cost,
        odds=offer.odds,
        merit=offer.merit,
        minor=offer.minor,
    )


async def _perform(ref: Referee, actor: Actor, offer: Offer[Deed]) -> None:
    stance, shooting = ref.stance(actor), offer.verb in _SHOTS
    if not is_surprising(ref, actor):
        pay(ref, actor, offer.cost)
    if offer.cost and not await _keeps_footing(ref, actor, offer):
        return
    before = (actor.zone, actor.status, ref.sheet(actor).fit)
    outdrawn = await overwatch.interrupt(ref, actor, shooting=shooting) if offer.cost else []
    if not shooting:
        stance.aiming, stance.watching = False, None
    if before == (actor.zone, actor.status, ref.sheet(actor).fit) and _still_stands(ref, actor, offer):
        _provoke(ref, actor, offer)
        await offer.value()
    for watcher in outdrawn:
        await overwatch.fire(ref, watcher, actor)
    if actor.zone != before[0] and actor.up:
        await overwatch.interrupt(ref, actor)


def _still_stands(ref: Referee, actor: Actor, offer: Offer[Deed]) -> bool:
    """An interruption may have taken away what the action needs."""
    return any(isinstance(one, Offer) and one.id == offer.id for one in actions(ref, actor))


async def _keeps_footing(ref: Referee, actor: Actor, offer: Offer[Deed]) -> bool:
    """While the air is rushing out, each action takes a Stamina roll, which is a fast action itself."""
    if not is_draining(ref, actor.zone) or not actor.up or ref.is_creature(actor):
        return True
    if can_pay(ref, actor, FAST):
        pay(ref, actor, FAST)
        if await make(ref, Roll(actor, "stamina", situation=["hazard"], resisting=True)):
            return True
    ref.emit(Buffeted(actor.noun))
    return False


def _provoke(ref: Referee, actor: Actor, offer: Offer[Deed]) -> None:
    if offer.verb not in _ATTACKS or offer.target is None:
        return
    target = ref.table.actors[offer.target]
    if target.side == actor.side:
        gain_stress(ref, target, 1, "betrayal")
    elif target.side == "neutral" and actor.side == "crew":
        change_side(ref.table, target, "hostile")
    if target.mind:
        target.mind.yielded = False
    join(ref.table, target)
