"""Disease."""

from collections.abc import Sequence

from engine.core.events import Event
from engine.core.phrases import Noun
from engine.rulesets.year_zero.body.damage import Harm, hurt
from engine.rulesets.year_zero.body.injuries import passes_for_human, unmask
from engine.rulesets.year_zero.body.parties import nouns, parties
from engine.rulesets.year_zero.combat.budget import has_lost_control
from engine.rulesets.year_zero.dice.pools import Roll, best_of
from engine.rulesets.year_zero.dice.rolls import make
from engine.rulesets.year_zero.dice.stunts import buy_stunts
from engine.rulesets.year_zero.events import Solo
from engine.rulesets.year_zero.hazards.air import is_sealed_in
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Exposure
from engine.world.cast import kill
from engine.world.state import Actor


class Tainted(Event, frozen=True, tag="tainted"):
    tone = "danger"
    who: tuple[Noun, ...]
    by: str


class FellSick(Solo, frozen=True, tag="fell-sick"):
    tone = "danger"


class Feverish(Solo, frozen=True, tag="feverish"): ...


class Recovered(Solo, frozen=True, tag="recovered"):
    tone = "good"


def _sickness_roll(ref: Referee, patient: Actor, virulence: int, carers: Sequence[Actor] = ()) -> Roll:
    """The patient's Stamina roll, or a nurse's Medical Aid roll if that is better."""
    awake = patient.up and not ref.sheet(patient).asleep
    own = Roll(patient, "stamina", situation=["hazard"], against=virulence, resisting=True, passive=not awake)
    return best_of(ref, [own, *(Roll(carer, "medical-aid", against=virulence, resisting=True) for carer in carers)])


async def _resists(ref: Referee, roll: Roll, plight: Sequence[Actor] = ()) -> bool:
    result = await make(ref, roll)
    if not (roll.passive or has_lost_control(ref, roll.actor)):
        await buy_stunts(ref, roll, result, plight=plight)
    return bool(result)


async def expose_to_disease(ref: Referee, victim: Actor, virulence: int, plight: Sequence[Actor] = ()) -> None:
    """Rolls against infection. A spare success can be given to those `next_to_roll`."""
    exposures = ref.sheet(victim).exposures
    if not (victim.alive and ref.is_human(victim)) or "disease" in exposures:
        return
    if not await _resists(ref, _sickness_roll(ref, victim, virulence), plight) and ref.is_human(victim):
        exposures["disease"] = Exposure(elapsed=-1, strength=virulence)
        ref.emit(FellSick(victim.noun))


async def breathe_in(ref: Referee, actors: Sequence[Actor]) -> None:
    """Rolls against a zone's contagion. Nobody rolls again until they have been in clean air."""
    exposed = []
    for actor in actors:
        sheet = ref.sheet(actor)
        before, sheet.tainted = sheet.tainted, bool(ref.hazards(actor.zone).disease) and not is_sealed_in(ref, actor)
        if sheet.tainted and not before:
            exposed.append(actor)
    for party in parties(exposed) if exposed else ():
        await contaminate(ref, party, ref.hazards(party[0].zone).disease, "air")


async def contaminate(ref: Referee, actors: Sequence[Actor], virulence: int, by: str) -> None:
    """Announces an exposure to disease, and rolls for each human who is not yet sick."""
    for party in parties(one for one in actors if ref.is_human(one) and "disease" not in ref.sheet(one).exposures):
        ref.emit(Tainted(nouns(party), by))
        for place, actor in enumerate(party, 1):
            await expose_to_disease(ref, actor, virulence, [mate for mate in party[place:] if mate.side == actor.side])


async def sicken(ref: Referee, patient: Actor, sickness: Exposure) -> None:
    """A disease starts with 1 damage. After that each failed roll does 1 more, or kills the Broken."""
    sickness.bites += 1
    if sickness.bites > 1 or not patient.up:
        ref.emit(Feverish(patient.noun))
        carers = [mate for mate in ref.friends_near(patient) if mate.up and ref.sheet(mate).nursing == patient.id]
        if await _resists(ref, _sickness_roll(ref, patient, sickness.strength, carers)):
            cure(ref, patient)
            return
    if patient.up:
        await hurt(ref, patient, Harm(1, "disease", armour=False, injures=False))
    elif passes_for_human(ref, patient):
        unmask(ref, patient)
    else:
        kill(ref.table, patient, "disease")


def cure(ref: Referee, patient: Actor) -> None:
    if ref.sheet(patient).exposures.pop("disease", None):
        ref.emit(Recovered(patient.noun))
