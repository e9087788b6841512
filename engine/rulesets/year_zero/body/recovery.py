"""Recovering Health and stress at the end of a Turn."""

from collections.abc import Sequence

from engine.core.events import Event
from engine.core.phrases import Phrase, say
from engine.rulesets.year_zero.body.damage import can_heal, heal
from engine.rulesets.year_zero.body.parties import parties
from engine.rulesets.year_zero.body.sleep import disturb
from engine.rulesets.year_zero.body.supplies import slake
from engine.rulesets.year_zero.combat.targets import threats
from engine.rulesets.year_zero.events import Solo
from engine.rulesets.year_zero.mind.morale import give_up
from engine.rulesets.year_zero.mind.stress import why_no_relief
from engine.rulesets.year_zero.mind.trauma import dream
from engine.rulesets.year_zero.referee import Referee
from engine.world.state import Actor


class Refreshed(Event, frozen=True, tag="refreshed"):
    tone = "good"
    gains: tuple[Phrase, ...]


class Woke(Solo, frozen=True, tag="woke"):
    health: int
    stress: int


def recover(ref: Referee, actors: Sequence[Actor]) -> None:
    """The Broken get up, and those who rested regain Health and lose stress."""
    people = [actor for actor in actors if not ref.is_creature(actor)]
    rested = [actor for actor in people if _has_rested(ref, actor)]
    for actor in people:
        sheet = ref.sheet(actor)
        sheet.resting = False
        if not actor.up and sheet.down_since < ref.state.turn and can_heal(ref, actor):
            heal(ref, actor, 1)
            give_up(ref, actor)
    for party in parties(rested):
        soothers = [other for other in ref.table.in_zone(party[0].zone) if other.up and ref.has_perk(other, "soothing")]
        gains = [gain for actor in party if (gain := _mend(ref, actor, soothers))]
        if gains:
            ref.emit(Refreshed(tuple(gains)))
    for actor in people:
        if ref.sheet(actor).asleep:
            _sleep_on(ref, actor)


def _has_rested(ref: Referee, actor: Actor) -> bool:
    sheet = ref.sheet(actor)
    return (sheet.resting or sheet.asleep > 0) and actor.up and not threats(ref, actor)


def _mend(ref: Referee, actor: Actor, soothers: Sequence[Actor]) -> Phrase | None:
    """Applies a Turn of rest, and returns its report. A sleeper's gains are reported on waking."""
    sheet = ref.sheet(actor)
    before = (sheet.health, sheet.stress)
    if not why_no_relief(ref, actor):
        soothed = any(other is not actor and other.side == actor.side for other in soothers)
        sheet.stress = max(0, sheet.stress - 1 - soothed)
    if can_heal(ref, actor):
        sheet.health = min(ref.max_health(actor), sheet.health + 1)
    if sheet.asleep or before == (sheet.health, sheet.stress):
        return None
    gain = "stress" if sheet.health == before[0] else "health" if sheet.stress == before[1] else "both"
    return say("rest-gain", who=actor.noun, gain=gain, health=sheet.health, stress=sheet.stress)


def _sleep_on(ref: Referee, actor: Actor) -> None:
    """Any sign of an enemy wakes a sleeper. A Turn of sleep ends exhaustion, but it takes a Shift to prevent it."""
    sheet, knows = ref.sheet(actor), ref.state.seats[actor.seat].knows if actor.seat else None
    heard = knows is not None and any(sound.turn == ref.state.turn for sound in knows.sounds)
    if sheet.asleep > 1 and (heard or threats(ref, actor)):
        disturb(ref, actor)
        return
    sheet.asleep -= 1
    if sheet.asleep == 0 or "exhaustion" in sheet.exposures:
        slake(ref, [actor], "sleep")
    if sheet.asleep == 0:
        ref.emit(Woke(actor.noun, sheet.health, sheet.stress))
        dream(ref, actor)
