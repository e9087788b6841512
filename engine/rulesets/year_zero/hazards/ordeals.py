"""What the hazards have in common: a clock each, and a Stamina roll to hold out."""

from collections.abc import Sequence

from engine.core.events import Event
from engine.core.phrases import Noun
from engine.rulesets.year_zero.body.damage import Harm, break_down, hurt
from engine.rulesets.year_zero.body.injuries import Dying
from engine.rulesets.year_zero.body.parties import nouns, parties
from engine.rulesets.year_zero.content.terms import Interval
from engine.rulesets.year_zero.dice.pools import Roll
from engine.rulesets.year_zero.dice.rolls import make
from engine.rulesets.year_zero.dice.stunts import buy_stunts
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Affliction, Exposure
from engine.world.state import Actor


class Afflicted(Event, frozen=True):
    tone = "danger"
    who: tuple[Noun, ...]
    hazard: str


class Spared(Event, frozen=True):
    tone = "good"
    who: tuple[Noun, ...]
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


async def holds_out(ref: Referee, actor: Actor, hazard: Affliction, penalty: int = 0) -> bool:
    """Someone hardened by a stunt need not roll against the same hazard at the same penalty again."""
    challenge = f"{hazard}:{penalty}"
    if not actor.up:
        return False
    if challenge in ref.sheet(actor).done:
        return True
    asleep = ref.sheet(actor).asleep > 0
    roll = Roll(actor, "stamina", [("exposure", -penalty)], ["hazard"], passive=asleep, resisting=True)
    result = await make(ref, roll)
    if not asleep:
        await buy_stunts(ref, roll, result, challenge=challenge, plight=_still_to_roll(ref, actor, hazard))
    return bool(result)


def _still_to_roll(ref: Referee, actor: Actor, hazard: Affliction) -> Sequence[Actor]:
    here = ref.table.in_zone(actor.zone)
    later = here[here.index(actor) + 1 :] if actor in here else []
    return [mate for mate in later if mate.side == actor.side and mate.up and hazard in ref.sheet(mate).exposures]


async def wear_down(ref: Referee, actor: Actor, hazard: Affliction, damage: int = 1) -> None:
    """Its damage ignores armour, and causes no critical injury."""
    await hurt(ref, actor, Harm(damage, hazard, armour=False, injures=False))


def collapse(ref: Referee, actor: Actor, exposure: Exposure, limit: Interval) -> None:
    """Straight to 0 Health, with death rolls to follow."""
    break_down(ref, actor)
    if ref.is_human(actor) and not exposure.dying:
        exposure.dying = True
        ref.emit(Dying(actor.noun, limit))
