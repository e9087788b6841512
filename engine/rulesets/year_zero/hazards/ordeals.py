"""What all hazards share: a timer for each, and a Stamina roll to resist."""

from collections.abc import Sequence

from engine.core.events import Event
from engine.core.phrases import Noun
from engine.rulesets.year_zero.body.damage import Harm, break_down, hurt
from engine.rulesets.year_zero.body.injuries import Dying
from engine.rulesets.year_zero.body.parties import nouns, parties
from engine.rulesets.year_zero.combat.budget import has_lost_control
from engine.rulesets.year_zero.content.terms import Interval
from engine.rulesets.year_zero.dice.pools import Roll
from engine.rulesets.year_zero.dice.rolls import make
from engine.rulesets.year_zero.dice.stunts import buy_stunts
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Affliction, Exposure
from engine.world.state import Actor

_WORSENING: tuple[Affliction, ...] = ("vacuum", "suffocation", "exhaustion")
"""Rolls against these get harder each time, so a stunt cannot master them."""


class Afflicted(Event, frozen=True, tag="afflicted"):
    tone = "danger"
    who: tuple[Noun, ...]
    hazard: str


class Spared(Event, frozen=True, tag="spared"):
    tone = "good"
    who: tuple[Noun, ...]
    hazard: str


class Ordeal(Event, frozen=True, tag="ordeal"):
    """Announces the hazard that the next Stamina rolls are against."""

    hazard: str


def afflict(ref: Referee, actors: Sequence[Actor], hazard: Affliction) -> None:
    for party in parties(actors):
        for actor in party:
            ref.sheet(actor).exposures[hazard] = Exposure()
        ref.emit(Afflicted(nouns(party), hazard))


def spare(ref: Referee, actors: Sequence[Actor], hazard: Affliction) -> None:
    for party in parties(actors):
        for actor in party:
            del ref.sheet(actor).exposures[hazard]
        ref.emit(Spared(nouns(party), hazard))


def is_due(ref: Referee, exposure: Exposure, interval: Interval, *, by_round: bool) -> bool:
    """Advances the timer, if its interval is counted in this unit. Returns whether the hazard takes effect now."""
    if by_round != (interval == "round"):
        return False
    exposure.elapsed += 1
    if exposure.elapsed < ref.rules.turns_in(interval):
        return False
    exposure.elapsed = 0
    return True


async def holds_out(ref: Referee, actor: Actor, hazard: Affliction, penalty: int = 0, *, grade: str = "") -> bool:
    """Rolls Stamina against a hazard. No roll is needed after being given a success, or after mastering the hazard."""
    sheet, challenge = ref.sheet(actor), None if hazard in _WORSENING else f"{hazard}:{grade}"
    if not actor.up:
        return False
    if challenge in sheet.done:
        return True
    if "stamina" in sheet.gifts:
        sheet.gifts.remove("stamina")
        return True
    if actor.side == "crew" and hazard != "vacuum" and ref.table.once_this_turn(f"{hazard}:{actor.zone}"):
        ref.emit(Ordeal(hazard), ref.table.seats_with([actor]))
    unaware = sheet.asleep > 0 or has_lost_control(ref, actor)
    roll = Roll(actor, "stamina", [("exposure", -penalty)], ["hazard"], passive=unaware, resisting=True)
    result = await make(ref, roll)
    if not unaware and not has_lost_control(ref, actor):
        plight = [mate for mate in _still_to_roll(ref, actor, hazard) if challenge not in ref.sheet(mate).done]
        await buy_stunts(ref, roll, result, challenge=challenge, plight=plight)
    return bool(result)


def _still_to_roll(ref: Referee, actor: Actor, hazard: Affliction) -> Sequence[Actor]:
    here = ref.table.in_zone(actor.zone)
    later = here[here.index(actor) + 1 :] if actor in here else []
    mates = (mate for mate in later if mate.side == actor.side and mate.up)
    return [mate for mate in mates if hazard in ref.sheet(mate).exposures and "stamina" not in ref.sheet(mate).gifts]


async def wear_down(ref: Referee, actor: Actor, hazard: Affliction, damage: int = 1) -> None:
    """A hazard's damage ignores armour, and causes a critical injury only when it Breaks them."""
    await hurt(ref, actor, Harm(damage, hazard, armour=False, injures=False))


def collapse(ref: Referee, actor: Actor, exposure: Exposure, limit: Interval) -> None:
    """Drops them to 0 Health, with death rolls to follow."""
    break_down(ref, actor)
    if ref.is_human(actor) and not exposure.dying:
        exposure.dying = True
        ref.emit(Dying(actor.noun, limit))
