"""Stress, and what relieves it."""

from collections.abc import Iterable

from engine.core.events import Event
from engine.core.phrases import Noun, Phrase, say
from engine.rulesets.year_zero.body.parties import nouns, parties
from engine.rulesets.year_zero.content.terms import Trauma
from engine.rulesets.year_zero.events import Solo
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Affliction
from engine.world.state import Actor

MAX_STRESS = 30
CRAVINGS: tuple[Trauma, ...] = ("alcoholism", "addiction")
_NO_RELIEF: tuple[Affliction, ...] = ("thirst", "hunger", "exhaustion", "cold")


class StressGained(Solo, frozen=True, tag="stress-gained"):
    tone = "mechanics"
    stress: int
    reason: str


class StressSpread(Event, frozen=True, tag="stress-spread"):
    tone = "mechanics"
    who: tuple[Noun, ...]
    amount: int
    reason: str


class StressRelieved(Solo, frozen=True, tag="stress-relieved"):
    tone = "mechanics"
    stress: int


class StressEased(Event, frozen=True, tag="stress-eased"):
    tone = "mechanics"
    who: tuple[Noun, ...]
    amount: int


def strain(ref: Referee, actor: Actor, amount: int) -> bool:
    """Adds stress without reporting it. Returns whether any was added."""
    feels = amount > 0 and ref.has_nerves(actor)
    if feels:
        ref.sheet(actor).stress = min(MAX_STRESS, ref.sheet(actor).stress + amount)
    return feels


def gain_stress(ref: Referee, actor: Actor, amount: int, reason: str) -> None:
    if strain(ref, actor, amount):
        ref.emit(StressGained(actor.noun, ref.sheet(actor).stress, reason))


def unnerve(ref: Referee, actors: Iterable[Actor], amount: int, reason: str) -> None:
    """Adds the same stress to each, reported in one line for those who are together."""
    for party in parties(actor for actor in actors if amount > 0 and ref.has_nerves(actor)):
        if len(party) == 1:
            gain_stress(ref, party[0], amount, reason)
            continue
        for actor in party:
            strain(ref, actor, amount)
        ref.emit(StressSpread(nouns(party), amount, reason))


def lose_stress(ref: Referee, actor: Actor, amount: int) -> None:
    """Removes stress, even if something blocks relief."""
    sheet = ref.sheet(actor)
    if amount > 0 and sheet.stress:
        sheet.stress = max(0, sheet.stress - amount)
        if not sheet.asleep:
            ref.emit(StressRelieved(actor.noun, sheet.stress))


def relieve(ref: Referee, actor: Actor, amount: int = 1) -> None:
    if why_no_relief(ref, actor) is None:
        lose_stress(ref, actor, amount)


def reassure(ref: Referee, actors: Iterable[Actor], amount: int) -> None:
    """Relieves the same stress for each who can be relieved, reported in one line for those who are together."""
    able = (actor for actor in actors if amount > 0 and ref.sheet(actor).stress and not why_no_relief(ref, actor))
    for party in parties(able):
        if len(party) == 1:
            lose_stress(ref, party[0], amount)
            continue
        for actor in party:
            ref.sheet(actor).stress = max(0, ref.sheet(actor).stress - amount)
        ref.emit(StressEased(nouns(party), amount))


def shift_stress(ref: Referee, actor: Actor, change: int, reason: str) -> None:
    gain_stress(ref, actor, change, reason)
    relieve(ref, actor, -change)


def why_no_relief(ref: Referee, actor: Actor) -> Phrase | None:
    sheet = ref.sheet(actor)
    if not (sheet.exposures or sheet.traumas or sheet.low_until):
        return None
    blocks = [
        *(say(f"state-{affliction}") for affliction in _NO_RELIEF if affliction in sheet.exposures),
        *(say(f"trauma-{trauma}") for trauma in CRAVINGS if craves(ref, actor, trauma)),
        *([say("state-low")] if ref.state.turn < sheet.low_until else []),
    ]
    return say("why-no-relief", who=actor.noun, what=blocks[0]) if blocks else None


def craves(ref: Referee, actor: Actor, trauma: Trauma) -> bool:
    """Whether they have this habit, and have not fed it for a Shift."""
    sheet = ref.sheet(actor)
    last = sheet.indulged.get(trauma)
    return trauma in sheet.traumas and (last is None or ref.state.turn - last >= ref.rules.turns_per_shift)
