"""What the hazards have in common: a clock each, and a Stamina roll to hold out."""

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
"""No two rolls against these are the same challenge."""


class Afflicted(Event, frozen=True, tag="afflicted"):
    tone = "danger"
    who: tuple[Noun, ...]
    hazard: str


class Spared(Event, frozen=True, tag="spared"):
    tone = "good"
    who: tuple[Noun, ...]
    hazard: str


class Ordeal(Event, frozen=True, tag="ordeal"):
    """What the Stamina rolls that follow are about."""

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
    """Count a Round or a Turn, if that is the clock that the interval runs on."""
    if by_round != (interval == "round"):
        return False
    exposure.elapsed += 1
    if exposure.elapsed < ref.rules.turns_in(interval):
        return False
    exposure.elapsed = 0
    return True


async def holds_out(ref: Referee, actor: Actor, hazard: Affliction, penalty: int = 0, *, grade: str = "") -> bool:
    """Nobody rolls who has been given a success, or whom a stunt has hardened to this very thing."""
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
    """Its damage ignores armour, and causes a critical injury only as it Breaks them."""
    await hurt(ref, actor, Harm(damage, hazard, armour=False, injures=False))


def collapse(ref: Referee, actor: Actor, exposure: Exposure, limit: Interval) -> None:
    """Straight to 0 Health, with death rolls to follow."""
    break_down(ref, actor)
    if ref.is_human(actor) and not exposure.dying:
        exposure.dying = True
        ref.emit(Dying(actor.noun, limit))
