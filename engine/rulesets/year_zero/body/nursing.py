"""The Medical Aid that takes a Turn: nursing the sick, and the daily care of an injury."""

from collections.abc import Iterator
from functools import partial

from engine.core.phrases import say
from engine.core.prompts import Action, Deed, Offer, Purpose, Refusal, at_once
from engine.rulesets.year_zero.body.medicine import Tended, TreatmentFailed, concern, patients
from engine.rulesets.year_zero.dice.pools import Roll, best_of, pool_of, preview
from engine.rulesets.year_zero.dice.rolls import make
from engine.rulesets.year_zero.dice.teams import team_roll
from engine.rulesets.year_zero.events import Solo
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Wound
from engine.stealth.groups import Group, whole_turn
from engine.world.state import Actor


class Mending(Solo, frozen=True, tag="mending"):
    tone = "good"


def nursing(ref: Referee, group: Group) -> Iterator[Action]:
    for patient in patients(ref, group[0]):
        sheet, carers = ref.sheet(patient), [mate for mate in group if mate is not patient]
        if carers and "disease" in sheet.exposures and all(ref.sheet(mate).nursing != patient.id for mate in carers):
            yield whole_turn(ref.table, group, _vigil(ref, carers, patient))
        if carers and _mending(ref, patient):
            care = _daily_care(ref, carers, patient)
            yield whole_turn(ref.table, group, care) if isinstance(care, Offer) else care


def _vigil(ref: Referee, carers: Group, patient: Actor) -> Offer[Deed]:
    """Offers to nurse a sick patient, which lasts until the nurse leaves the zone."""
    virulence = ref.sheet(patient).exposures["disease"].strength
    roll = best_of(ref, [Roll(carer, "medical-aid", against=virulence) for carer in carers])
    helps = pool_of(ref, roll).total > pool_of(ref, Roll(patient, "stamina")).total
    return Offer(
        f"nurse:{patient.id}",
        say("option-nurse", target=patient.noun),
        at_once(_sit_with, ref, roll.actor, patient),
        purpose=Purpose.TREAT,
        target=patient.id,
        odds=preview(ref, roll),
        merit=concern(ref, roll.actor, patient, 1) if helps else -1,
    )


def _sit_with(ref: Referee, nurse: Actor, patient: Actor) -> None:
    ref.sheet(nurse).nursing = patient.id
    ref.emit(Tended(nurse.noun, patient.noun, "nurse"))


def _mending(ref: Referee, patient: Actor) -> list[Wound]:
    return [wound for wound in ref.sheet(patient).wounds if wound.mends_in and wound.time_left is None]


def _daily_care(ref: Referee, carers: Group, patient: Actor) -> Action:
    """Offers a day's care. Injuries take days to heal, so it is a minor option during the first Shift."""
    id_, label = f"care:{patient.id}", say("option-care", target=patient.noun)
    today = ref.rules.count("day", ref.state.turn)
    if ref.sheet(patient).tended_day == today:
        return Refusal(id_, label, say("why-cared-for", who=patient.noun))
    roll, early = team_roll(ref, carers, "medical-aid"), ref.state.turn <= ref.rules.turns_per_shift
    deed, odds = partial(_care_for, ref, roll, patient, today), preview(ref, roll)
    return Offer(id_, label, deed, purpose=Purpose.TREAT, target=patient.id, odds=odds, merit=-1, minor=early)


async def _care_for(ref: Referee, roll: Roll, patient: Actor, today: int) -> None:
    ref.emit(Tended(roll.actor.noun, patient.noun, "care"))
    result = await make(ref, roll)
    if result.cancelled:
        return
    ref.sheet(patient).tended_day = today
    ref.emit(Mending(patient.noun) if result else TreatmentFailed(roll.actor.noun, patient.noun))
    for wound in _mending(ref, patient) if result else ():
        wound.mends_in = ((wound.mends_in or 0) + 1) // 2
