"""Permanent mental trauma."""

from engine.core.phrases import Faces, Noun, Phrase, say
from engine.rulesets.year_zero.events import Solo, Thrown, faces, table_faces
from engine.rulesets.year_zero.mind.stress import CRAVINGS, craves, gain_stress
from engine.rulesets.year_zero.referee import Referee
from engine.world.state import Actor


class EmpathyRolled(Thrown, frozen=True, tag="empathy-rolled"):
    successes: int
    about: str


class Traumatised(Solo, frozen=True, tag="traumatised"):
    tone = "danger"
    dice: Faces
    why: Phrase
    trauma: Phrase


class Dreads(Solo, frozen=True, tag="dreads"):
    what: Noun


class Haunted(Solo, frozen=True, tag="haunted"):
    trauma: str


def feels_it(ref: Referee, actor: Actor, about: str) -> bool:
    """Rolls Empathy alone, with no skill, stress dice or push. Returns whether it shows a 6."""
    rolled = ref.roll(actor, ref.attribute(actor, "empathy"))
    why = say("explain-empathy", dice=len(rolled), about=about)
    ref.emit(EmpathyRolled(actor.noun, faces(rolled), why, rolled.count(6), about))
    return 6 in rolled


def reckon_with_act(ref: Referee, actor: Actor) -> None:
    sheet = ref.sheet(actor)
    cause, sheet.scarred_by = sheet.scarred_by, None
    if cause and feels_it(ref, actor, "trauma"):
        traumatise(ref, actor, cause)


def traumatise(ref: Referee, actor: Actor, cause: str) -> None:
    sheet, rolled = ref.sheet(actor), ref.roll(actor, 1)
    trauma = ref.rules.trauma_table[rolled[0] - 1]
    if trauma not in sheet.traumas:
        sheet.traumas.append(trauma)
        sheet.indulged[trauma] = ref.state.turn
    ref.emit(Traumatised(actor.noun, table_faces(rolled), say(f"explain-{trauma}"), say(f"trauma-{trauma}")))
    if trauma == "phobia":
        sheet.phobias.append(cause)
        section = "zones" if cause in ref.scenario.zones else "npcs" if cause in ref.scenario.npcs else "crew"
        ref.emit(Dreads(actor.noun, Noun(section, cause)))


def live_with_it(ref: Referee, actor: Actor) -> None:
    """Ends a Turn. A craving adds stress each Shift that it goes unmet, and depression is rolled for each day."""
    sheet, turn, rules = ref.sheet(actor), ref.state.turn, ref.rules
    for trauma in CRAVINGS:
        if craves(ref, actor, trauma) and (turn - sheet.indulged.get(trauma, 0)) % rules.turns_per_shift == 0:
            _haunt(ref, actor, trauma, 0)
    day = rules.turns_in("day")
    if "depression" in sheet.traumas and turn % day == 0 and not feels_it(ref, actor, "depression"):
        _haunt(ref, actor, "depression", day)


def dream(ref: Referee, actor: Actor) -> None:
    if "nightmares" in ref.sheet(actor).traumas and feels_it(ref, actor, "nightmares"):
        _haunt(ref, actor, "nightmares", ref.rules.turns_in("day"))


def _haunt(ref: Referee, actor: Actor, trauma: str, turns: int) -> None:
    sheet = ref.sheet(actor)
    ref.emit(Haunted(actor.noun, trauma))
    gain_stress(ref, actor, 1, "trauma")
    sheet.low_until = max(sheet.low_until, ref.state.turn + turns)
