"""Drugs, rations and refills."""

from collections.abc import Iterator
from functools import partial

from engine.core import Action, ItemEvent, Noun, Offer, Purpose, TargetEvent, say
from engine.rulesets.year_zero.body.damage import can_heal, heal
from engine.rulesets.year_zero.combat.action_budget import FAST
from engine.rulesets.year_zero.content.gear import Dose
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.gear.equipped import power_left, reloads_left, suit_of
from engine.rulesets.year_zero.gear.supplies import SupplyChanged, add_supply, meet_need, supply_left
from engine.rulesets.year_zero.hazards.disease import cure, expose_to_disease
from engine.rulesets.year_zero.stress.gain_and_relief import craves, gain_stress, relieve, why_no_relief
from engine.world.state import Actor, Gear


class Dosed(ItemEvent, frozen=True, tag="dosed"):
    left: int


class DoseGiven(Dosed, frozen=True, tag="dose-given"):
    target: Noun


class Administered(TargetEvent, frozen=True, tag="administered"): ...


def dose_actions(ctx: Context, actor: Actor, gear: Gear, dose: Dose) -> Iterator[Action]:
    """Offers a dose to its carrier, and to friends who are down or need it. Companions never dose a standing player."""
    for taker in (actor, *ctx.friends_near(actor)):
        own = taker is actor
        needed = _is_needed(ctx, taker, dose, own=own)
        if not own and taker.up and not (needed and (ctx.world.is_played(actor) or not ctx.world.is_played(taker))):
            continue
        yield Offer(
            f"dose:{gear.kind}" if own else f"dose:{gear.kind}:{taker.id}",
            say("option-dose", item=gear.noun) if own else say("option-dose-other", item=gear.noun, target=taker.noun),
            partial(_take, ctx, actor, taker, gear, dose),
            purpose=Purpose.TREAT,
            target=taker.id,
            cost=FAST,
            merit=0.5 if needed and (ctx.state.fight is None or _cannot_wait(dose)) else -1,
            minor=not needed,
        )


def _cannot_wait(dose: Dose) -> bool:
    return bool(dose.health or dose.reloads or "air" in dose.supplies)


def _is_needed(ctx: Context, taker: Actor, dose: Dose, *, own: bool) -> bool:
    sheet = ctx.sheet(taker)
    if dose.power and any(power_left(ctx, gear) == 0 for gear in taker.gear):
        return True
    if dose.reloads and any(gear.empty and not reloads_left(ctx, gear) for gear in taker.gear):
        return True
    supplies = [supply for supply in dose.supplies if own or supply not in ctx.rules.shared_supplies]
    reasons = (
        dose.stress < 0 and sheet.stress > 2 and not why_no_relief(ctx, taker),
        dose.health and 0 < sheet.health <= ctx.max_health(taker) // 2 and can_heal(ctx, taker),
        dose.rads and sheet.rads > sheet.permanent_rads + 1,
        dose.cures and "disease" in sheet.exposures,
        dose.wakes and "exhaustion" in sheet.exposures,
        dose.habit and craves(ctx, taker, dose.habit),
        any(supply_left(ctx, taker, supply) in ((0, 1) if supply == "air" else (0,)) for supply in supplies),
    )
    return ctx.is_human(taker) and not dose.disease and any(reasons)


async def _take(ctx: Context, actor: Actor, taker: Actor, gear: Gear, dose: Dose) -> None:
    if gear not in actor.gear:
        return
    _use_up(actor, gear, dose)
    is_fed = not (taker.up or dose.power or dose.reloads)
    if is_fed:
        ctx.emit(Administered(actor.noun, taker.noun))
    left, is_given = dose.count - gear.spent, not is_fed and taker is not actor
    ctx.emit(DoseGiven(actor.noun, gear.noun, left, taker.noun) if is_given else Dosed(taker.noun, gear.noun, left))
    _refill(ctx, taker, dose)
    if ctx.is_human(taker):
        await _take_effect(ctx, taker, dose)


def _use_up(owner: Actor, gear: Gear, dose: Dose) -> None:
    gear.spent += 1
    if gear.spent >= dose.count:
        owner.gear.remove(gear)


def has_ammunition(ctx: Context, actor: Actor, gun: Gear) -> bool:
    """Whether the gun has a spare magazine, or they carry an item that holds one."""
    return bool(reloads_left(ctx, gun)) or any((dose := ctx.item(gear).dose) and dose.reloads for gear in actor.gear)


def unpack_ammunition(ctx: Context, actor: Actor, gun: Gear) -> None:
    """Takes reloads from a carried item, if the gun has no spare magazine left."""
    for gear in () if reloads_left(ctx, gun) else actor.gear:
        if (dose := ctx.item(gear).dose) and dose.reloads:
            _use_up(actor, gear, dose)
            gun.spent -= dose.reloads
            return


def _refill(ctx: Context, actor: Actor, dose: Dose) -> None:
    powered = [gear for gear in actor.gear if ctx.item(gear).power is not None]
    weapons = [gear for gear in actor.gear if (weapon := ctx.item(gear).weapon) and weapon.reloads is not None]
    if dose.power and powered:
        drained = max(powered, key=lambda gear: gear.spent)
        drained.spent = max(0, drained.spent - dose.power)
        ctx.emit(
            SupplyChanged(actor.noun, say("supply-power", item=drained.noun), power_left(ctx, drained) or 0, "own")
        )
    if dose.reloads and weapons:
        dry = [gear for gear in weapons if gear.empty and not reloads_left(ctx, gear)]
        max(dry or weapons, key=lambda gear: (gear.held, gear.spent)).spent -= dose.reloads


async def _take_effect(ctx: Context, taker: Actor, dose: Dose) -> None:
    sheet = ctx.sheet(taker)
    for supply, amount in dose.supplies.items():
        if supply_left(ctx, taker, supply) is not None or (supply == "air" and suit_of(ctx, taker).air):
            add_supply(ctx, taker, supply, amount)
        meet_need(ctx, [taker], supply)
    if dose.habit:
        sheet.indulged[dose.habit] = ctx.state.turn
    if dose.wakes:
        meet_need(ctx, [taker], "sleep")
    if dose.cures:
        cure(ctx, taker)
    sheet.rads = max(sheet.permanent_rads, sheet.rads - dose.rads)
    gain_stress(ctx, taker, dose.stress, "drug")
    relieve(ctx, taker, -dose.stress)
    if taker.up and can_heal(ctx, taker):
        heal(ctx, taker, dose.health)
    if dose.disease:
        await expose_to_disease(ctx, taker, dose.disease)
