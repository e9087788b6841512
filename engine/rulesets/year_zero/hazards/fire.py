"""Fire."""

from functools import partial

from engine.core.phrases import say
from engine.core.prompts import Deed, Offer, Purpose
from engine.rulesets.year_zero.body.damage import Harm, hurt
from engine.rulesets.year_zero.body.injuries import Dying
from engine.rulesets.year_zero.combat.budget import SLOW
from engine.rulesets.year_zero.dice.pools import Roll, preview
from engine.rulesets.year_zero.dice.stunts import make_with_stunts
from engine.rulesets.year_zero.events import Solo, Thrown, faces
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Exposure
from engine.stealth.fights import FED_TURNS
from engine.world.state import Actor


class FireRolled(Thrown, frozen=True, tag="fire-rolled"):
    burns: int


class CaughtFire(Solo, frozen=True, tag="caught-fire"):
    tone = "danger"


class FireOut(Solo, frozen=True, tag="fire-out"):
    tone = "good"


class StillBurning(Solo, frozen=True, tag="still-burning"): ...


class Recoiled(Solo, frozen=True, tag="recoiled"): ...


def is_burning(ref: Referee, actor: Actor) -> bool:
    fire = ref.sheet(actor).exposures.get("fire")
    return fire is not None and fire.strength > 0


async def expose_to_fire(ref: Referee, victim: Actor, intensity: int) -> None:
    """Rolls a fire against them. Any damage sets them alight, and a roll that does none puts them out."""
    if not victim.alive:
        return
    sheet, rolled = ref.sheet(victim), ref.roll(victim, intensity)
    ref.emit(FireRolled(victim.noun, faces(rolled), say("explain-fire", dice=intensity), rolled.count(6)))
    if victim.mind and ref.nature(victim).fears_fire and not victim.mind.withdrawing:
        victim.mind.withdrawing = FED_TURNS
        ref.emit(Recoiled(victim.noun))
    if not await hurt(ref, victim, Harm(rolled.count(6), "fire", fire=True)) or not victim.alive:
        _put_out(ref, victim)
        return
    if not is_burning(ref, victim):
        ref.emit(CaughtFire(victim.noun))
    fire = sheet.exposures.setdefault("fire", Exposure())
    fire.strength = intensity
    if sheet.health == 0 and ref.is_human(victim) and not fire.dying:
        fire.dying = True
        ref.emit(Dying(victim.noun, "round"))


async def burn_on(ref: Referee, victim: Actor) -> None:
    """Rolls a Round of the fire on them, or of the zone's fire if that is more intense."""
    fire, hazards = ref.sheet(victim).exposures.get("fire"), ref.hazards(victim.zone)
    own = fire.strength + ref.rules.fire_change if fire and fire.strength else 0
    intensity = 0 if hazards.vacuum or hazards.flooded else max(own, hazards.fire)
    if intensity > 0:
        await expose_to_fire(ref, victim, intensity)
    else:
        _put_out(ref, victim)


def _put_out(ref: Referee, victim: Actor) -> None:
    exposures = ref.sheet(victim).exposures
    if is_burning(ref, victim):
        exposures["fire"].strength = 0
        if victim.alive:
            ref.emit(FireOut(victim.noun))
    if "fire" in exposures and not exposures["fire"].dying:
        del exposures["fire"]


def smothering(ref: Referee, actor: Actor, victim: Actor) -> Offer[Deed]:
    roll = Roll(actor, "mobility", situation=["hazard"], cost=SLOW)
    return Offer(
        f"smother:{victim.id}",
        say("option-smother", target=victim.noun),
        partial(_smother, ref, roll, victim),
        purpose=Purpose.READY if victim is actor else Purpose.TREAT,
        target=victim.id,
        cost=SLOW,
        odds=preview(ref, roll),
        merit=-1 if ref.hazards(actor.zone).fire else 6,
    )


async def _smother(ref: Referee, roll: Roll, victim: Actor) -> None:
    if result := await make_with_stunts(ref, roll):
        _put_out(ref, victim)
    elif not result.cancelled:
        ref.emit(StillBurning(victim.noun))
