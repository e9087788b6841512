"""Drugs, rations and refills."""

from collections.abc import Iterator
from functools import partial

from engine.core.phrases import say
from engine.core.prompts import Action, Offer, Purpose
from engine.rulesets.year_zero.body.damage import can_heal, heal
from engine.rulesets.year_zero.body.supplies import add_supply, rating, slake
from engine.rulesets.year_zero.combat.budget import FAST
from engine.rulesets.year_zero.content.gear import Dose
from engine.rulesets.year_zero.events import Pair, WithItem
from engine.rulesets.year_zero.hazards.disease import cure, expose_to_disease
from engine.rulesets.year_zero.kit import power_left, reloads_left, suit_of
from engine.rulesets.year_zero.mind.stress import craves, shift_stress, why_no_relief
from engine.rulesets.year_zero.referee import Referee
from engine.world.state import Actor, Gear


class Dosed(WithItem, frozen=True, tag="dosed"):
    left: int


class Administered(Pair, frozen=True, tag="administered"): ...


def doses(ref: Referee, actor: Actor, gear: Gear, dose: Dose) -> Iterator[Action]:
    """Offers a dose to its carrier, and to friends who are down or need it. Companions do not dose a standing player."""
    for taker in (actor, *ref.friends_near(actor)):
        own = taker is actor
        needed = _is_needed(ref, taker, dose, own=own)
        if not own and taker.up and not (needed and (ref.table.is_played(actor) or not ref.table.is_played(taker))):
            continue
        yield Offer(
            f"dose:{gear.kind}" if own else f"dose:{gear.kind}:{taker.id}",
            say("option-dose", item=gear.noun) if own else say("option-dose-other", item=gear.noun, target=taker.noun),
            partial(_take, ref, actor, taker, gear, dose),
            purpose=Purpose.TREAT,
            target=taker.id,
            cost=FAST,
            merit=0.5 if needed and (ref.state.fight is None or _cannot_wait(dose)) else -1,
            minor=not needed,
        )


def _cannot_wait(dose: Dose) -> bool:
    return bool(dose.health or dose.reloads or "air" in dose.supplies)


def _is_needed(ref: Referee, taker: Actor, dose: Dose, *, own: bool) -> bool:
    sheet = ref.sheet(taker)
    if dose.power and any(power_left(ref, gear) == 0 for gear in taker.gear):
        return True
    if dose.reloads and any(gear.empty and not reloads_left(ref, gear) for gear in taker.gear):
        return True
    supplies = [supply for supply in dose.supplies if own or supply not in ref.rules.shared_supplies]
    reasons = (
        dose.stress < 0 and sheet.stress > 2 and not why_no_relief(ref, taker),
        dose.health and 0 < sheet.health <= ref.max_health(taker) // 2 and can_heal(ref, taker),
        dose.rads and sheet.rads > sheet.permanent_rads + 1,
        dose.cures and "disease" in sheet.exposures,
        dose.wakes and "exhaustion" in sheet.exposures,
        dose.habit and craves(ref, taker, dose.habit),
        any(rating(ref, taker, supply) in ((0, 1) if supply == "air" else (0,)) for supply in supplies),
    )
    return ref.is_human(taker) and not dose.disease and any(reasons)


async def _take(ref: Referee, actor: Actor, taker: Actor, gear: Gear, dose: Dose) -> None:
    if gear not in actor.gear:
        return
    _use_up(actor, gear, dose)
    if not taker.up:
        ref.emit(Administered(actor.noun, taker.noun))
    ref.emit(Dosed(taker.noun, gear.noun, dose.count - gear.spent))
    _refill(ref, taker, dose)
    if ref.is_human(taker):
        await _take_effect(ref, taker, dose)


def _use_up(owner: Actor, gear: Gear, dose: Dose) -> None:
    gear.spent += 1
    if gear.spent >= dose.count:
        owner.gear.remove(gear)


def has_ammunition(ref: Referee, actor: Actor, gun: Gear) -> bool:
    """Whether the gun has a spare magazine, or they carry an item that holds one."""
    return bool(reloads_left(ref, gun)) or any((dose := ref.item(gear).dose) and dose.reloads for gear in actor.gear)


def unpack_ammunition(ref: Referee, actor: Actor, gun: Gear) -> None:
    """Takes reloads from a carried item, if the gun has no spare magazine left."""
    for gear in () if reloads_left(ref, gun) else actor.gear:
        if (dose := ref.item(gear).dose) and dose.reloads:
            _use_up(actor, gear, dose)
            gun.spent -= dose.reloads
            return


def _refill(ref: Referee, actor: Actor, dose: Dose) -> None:
    powered = [gear for gear in actor.gear if ref.item(gear).power is not None]
    weapons = [gear for gear in actor.gear if (weapon := ref.item(gear).weapon) and weapon.reloads is not None]
    if dose.power and powered:
        drained = max(powered, key=lambda gear: gear.spent)
        drained.spent = max(0, drained.spent - dose.power)
    if dose.reloads and weapons:
        max(weapons, key=lambda gear: (gear.held, gear.spent)).spent -= dose.reloads


async def _take_effect(ref: Referee, taker: Actor, dose: Dose) -> None:
    sheet = ref.sheet(taker)
    for supply, amount in dose.supplies.items():
        if rating(ref, taker, supply) is not None or (supply == "air" and suit_of(ref, taker).air):
            add_supply(ref, taker, supply, amount)
        slake(ref, [taker], supply)
    if dose.habit:
        sheet.indulged[dose.habit] = ref.state.turn
    if dose.wakes:
        slake(ref, [taker], "sleep")
    if dose.cures:
        cure(ref, taker)
    sheet.rads = max(sheet.permanent_rads, sheet.rads - dose.rads)
    shift_stress(ref, taker, dose.stress, "drug")
    if taker.up and can_heal(ref, taker):
        heal(ref, taker, dose.health)
    if dose.disease:
        await expose_to_disease(ref, taker, dose.disease)
