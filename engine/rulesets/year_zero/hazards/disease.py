"""Disease."""

from collections.abc import Sequence

from engine.core import ActorEvent, GroupEvent
from engine.rulesets.year_zero.body.injuries import passes_for_human, unmask
from engine.rulesets.year_zero.combat.action_budget import has_lost_control
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.pools import Roll, best_of
from engine.rulesets.year_zero.dice.rolls_and_pushing import make_roll
from engine.rulesets.year_zero.dice.stunts import buy_stunts
from engine.rulesets.year_zero.events import by_zone, nouns
from engine.rulesets.year_zero.hazards.suffocation import is_sealed_in
from engine.rulesets.year_zero.hazards.timers_and_stamina import hazard_damage
from engine.rulesets.year_zero.state import Exposure
from engine.world.actors import kill
from engine.world.state import Actor


class ExposedToDisease(GroupEvent, frozen=True, tag="tainted"):
    tone = "danger"
    by: str


class FellSick(ActorEvent, frozen=True, tag="fell-sick"):
    tone = "danger"


class Feverish(ActorEvent, frozen=True, tag="feverish"): ...


class Recovered(ActorEvent, frozen=True, tag="recovered"):
    tone = "good"


def _sickness_roll(ctx: Context, patient: Actor, virulence: int, carers: Sequence[Actor] = ()) -> Roll:
    """The patient's Stamina roll, or a nurse's Medical Aid roll if that is better."""
    awake = patient.up and not ctx.sheet(patient).asleep
    own = Roll(
        patient,
        "stamina",
        situation=["hazard"],
        against=virulence,
        resisting=True,
        passive=not awake,
        purpose="sickening",
    )
    return best_of(ctx, [own, *(Roll(carer, "medical-aid", against=virulence, resisting=True) for carer in carers)])


async def _resists(ctx: Context, roll: Roll, next_to_roll: Sequence[Actor] = ()) -> bool:
    result = await make_roll(ctx, roll)
    if not (roll.passive or has_lost_control(ctx, roll.actor)):
        await buy_stunts(ctx, roll, result, next_to_roll=next_to_roll)
    return bool(result)


async def expose_to_disease(ctx: Context, victim: Actor, virulence: int, next_to_roll: Sequence[Actor] = ()) -> None:
    """Rolls against infection. A spare success can be given to those `next_to_roll`."""
    exposures = ctx.sheet(victim).exposures
    if not (victim.alive and ctx.is_human(victim)) or "disease" in exposures:
        return
    if not await _resists(ctx, _sickness_roll(ctx, victim, virulence), next_to_roll) and ctx.is_human(victim):
        exposures["disease"] = Exposure(elapsed=-1, strength=virulence)
        ctx.emit(FellSick(victim.noun))


async def check_contagion(ctx: Context, actors: Sequence[Actor]) -> None:
    """Rolls against a zone's contagion. Nobody rolls again until they have been in clean air."""
    exposed = []
    for actor in actors:
        sheet = ctx.sheet(actor)
        before, sheet.tainted = sheet.tainted, bool(ctx.hazards(actor.zone).disease) and not is_sealed_in(ctx, actor)
        if sheet.tainted and not before:
            exposed.append(actor)
    for party in by_zone(exposed) if exposed else ():
        await contaminate(ctx, party, ctx.hazards(party[0].zone).disease, "air")


async def contaminate(ctx: Context, actors: Sequence[Actor], virulence: int, by: str) -> None:
    """Announces an exposure to disease, and rolls for each human who is not yet sick."""
    for party in by_zone(one for one in actors if ctx.is_human(one) and "disease" not in ctx.sheet(one).exposures):
        ctx.emit(ExposedToDisease(nouns(party), by))
        for place, actor in enumerate(party, 1):
            await expose_to_disease(ctx, actor, virulence, [mate for mate in party[place:] if mate.side == actor.side])


async def advance_disease(ctx: Context, patient: Actor, sickness: Exposure) -> None:
    """A disease starts with 1 damage. After that each failed roll does 1 more, or kills the Broken."""
    sickness.ticks += 1
    if sickness.ticks > 1 or not patient.up:
        ctx.emit(Feverish(patient.noun))
        carers = [mate for mate in ctx.friends_near(patient) if mate.up and ctx.sheet(mate).nursing == patient.id]
        if await _resists(ctx, _sickness_roll(ctx, patient, sickness.strength, carers)):
            cure(ctx, patient)
            return
    if patient.up:
        await hazard_damage(ctx, patient, "disease")
    elif passes_for_human(ctx, patient):
        unmask(ctx, patient)
    else:
        kill(ctx.world, patient, "disease")


def cure(ctx: Context, patient: Actor) -> None:
    if ctx.sheet(patient).exposures.pop("disease", None):
        ctx.emit(Recovered(patient.noun))
