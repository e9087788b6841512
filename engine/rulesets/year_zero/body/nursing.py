"""The Medical Aid that takes a Turn: nursing the sick, and the daily care of an injury."""

from collections.abc import Iterator
from functools import partial

from engine.core.events import ActorEvent
from engine.core.phrases import say
from engine.core.prompts import Action, Deed, Offer, Purpose, Refusal, at_once
from engine.rulesets.year_zero.body.medicine import Tended, TreatmentFailed, help_merit, patients
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.group_rolls import team_roll
from engine.rulesets.year_zero.dice.pools import Roll, best_of, pool_of, preview
from engine.rulesets.year_zero.dice.rolls_and_pushing import make_roll
from engine.rulesets.year_zero.state import Wound
from engine.stealth.groups import Group, whole_turn
from engine.world.state import Actor


class Mending(ActorEvent, frozen=True, tag="mending"):
    tone = "good"


def nursing_actions(ctx: Context, group: Group) -> Iterator[Action]:
    for patient in patients(ctx, group[0]):
        sheet, carers = ctx.sheet(patient), [mate for mate in group if mate is not patient]
        if carers and "disease" in sheet.exposures and all(ctx.sheet(mate).nursing != patient.id for mate in carers):
            yield whole_turn(ctx.world, group, _nurse_offer(ctx, carers, patient))
        if carers and _healing_wounds(ctx, patient):
            care = _daily_care(ctx, carers, patient)
            yield whole_turn(ctx.world, group, care) if isinstance(care, Offer) else care


def _nurse_offer(ctx: Context, carers: Group, patient: Actor) -> Offer[Deed]:
    """Offers to nurse a sick patient, which lasts until the nurse leaves the zone."""
    virulence = ctx.sheet(patient).exposures["disease"].strength
    roll = best_of(ctx, [Roll(carer, "medical-aid", against=virulence) for carer in carers])
    helps = pool_of(ctx, roll).total > pool_of(ctx, Roll(patient, "stamina")).total
    return Offer(
        f"nurse:{patient.id}",
        say("option-nurse", target=patient.noun),
        at_once(_start_nursing, ctx, roll.actor, patient),
        purpose=Purpose.TREAT,
        target=patient.id,
        odds=preview(ctx, roll),
        merit=help_merit(ctx, roll.actor, patient, 1) if helps else -1,
    )


def _start_nursing(ctx: Context, nurse: Actor, patient: Actor) -> None:
    ctx.sheet(nurse).nursing = patient.id
    ctx.emit(Tended(nurse.noun, patient.noun, "nurse"))


def _healing_wounds(ctx: Context, patient: Actor) -> list[Wound]:
    return [wound for wound in ctx.sheet(patient).wounds if wound.heals_in and wound.time_left is None]


def _daily_care(ctx: Context, carers: Group, patient: Actor) -> Action:
    """Offers a day's care. Injuries take days to heal, so it is a minor option during the first Shift."""
    id_, label = f"care:{patient.id}", say("option-care", target=patient.noun)
    today = ctx.rules.count("day", ctx.state.turn)
    if ctx.sheet(patient).tended_day == today:
        return Refusal(id_, label, say("why-cared-for", who=patient.noun))
    roll, early = team_roll(ctx, carers, "medical-aid"), ctx.state.turn <= ctx.rules.turns_per_shift
    deed, odds = partial(_care_for, ctx, roll, patient, today), preview(ctx, roll)
    return Offer(id_, label, deed, purpose=Purpose.TREAT, target=patient.id, odds=odds, merit=-1, minor=early)


async def _care_for(ctx: Context, roll: Roll, patient: Actor, today: int) -> None:
    ctx.emit(Tended(roll.actor.noun, patient.noun, "care"))
    result = await make_roll(ctx, roll)
    if result.cancelled:
        return
    ctx.sheet(patient).tended_day = today
    ctx.emit(Mending(patient.noun) if result else TreatmentFailed(roll.actor.noun, patient.noun))
    for wound in _healing_wounds(ctx, patient) if result else ():
        wound.heals_in = ((wound.heals_in or 0) + 1) // 2
