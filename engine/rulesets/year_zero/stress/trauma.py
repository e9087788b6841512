"""Permanent mental trauma."""

from engine.core import ActorEvent, Noun, Phrase, say
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.events import DiceEvent, faces, table_faces
from engine.rulesets.year_zero.stress.gain_and_relief import CRAVINGS, craves, gain_stress
from engine.world.captives import is_captive
from engine.world.state import Actor


class EmpathyRolled(DiceEvent, frozen=True, tag="empathy-rolled"):
    successes: int
    about: str


class Traumatised(DiceEvent, frozen=True, tag="traumatised"):
    tone = "danger"
    trauma: Phrase
    body: str


class PhobiaGained(ActorEvent, frozen=True, tag="dreads"):
    what: Noun


class TraumaTriggered(ActorEvent, frozen=True, tag="haunted"):
    trauma: str


def roll_empathy(ctx: Context, actor: Actor, about: str) -> bool:
    """Rolls Empathy alone, with no skill, stress dice or push. Returns whether it shows a 6."""
    rolled = ctx.roll(actor, ctx.attribute(actor, "empathy"))
    why = say("explain-empathy", dice=len(rolled), about=about)
    ctx.emit(EmpathyRolled(actor.noun, faces(rolled), why, rolled.count(6), about))
    return 6 in rolled


def check_for_trauma(ctx: Context, actor: Actor) -> None:
    sheet = ctx.sheet(actor)
    cause, sheet.scarred_by = sheet.scarred_by, None
    if cause and not is_captive(ctx.world, actor) and roll_empathy(ctx, actor, "trauma"):
        traumatise(ctx, actor, cause)


def traumatise(ctx: Context, actor: Actor, cause: str) -> None:
    sheet, rolled = ctx.sheet(actor), ctx.roll(actor, 1)
    trauma = ctx.rules.trauma_table[rolled[0] - 1]
    if trauma not in sheet.traumas:
        sheet.traumas.append(trauma)
        sheet.indulged[trauma] = ctx.state.turn
    body = "machine" if ctx.is_machine(actor) else "human"
    ctx.emit(Traumatised(actor.noun, table_faces(rolled), say(f"explain-{trauma}"), say(f"trauma-{trauma}"), body))
    if trauma == "phobia":
        sheet.phobias.append(cause)
        section = "zones" if cause in ctx.scenario.zones else "npcs" if cause in ctx.scenario.npcs else "crew"
        ctx.emit(PhobiaGained(actor.noun, Noun(section, cause)))


def advance_traumas(ctx: Context, actor: Actor) -> None:
    """Ends a Turn. A craving adds stress each Shift that it goes unmet, and depression is rolled for each day."""
    sheet, turn, rules = ctx.sheet(actor), ctx.state.turn, ctx.rules
    for trauma in CRAVINGS:
        if craves(ctx, actor, trauma) and (turn - sheet.indulged.get(trauma, 0)) % rules.turns_per_shift == 0:
            _trigger_trauma(ctx, actor, trauma, 0)
    day = rules.turns_in("day")
    if "depression" in sheet.traumas and turn % day == 0 and not roll_empathy(ctx, actor, "depression"):
        _trigger_trauma(ctx, actor, "depression", day)


def check_nightmares(ctx: Context, actor: Actor) -> None:
    if "nightmares" in ctx.sheet(actor).traumas and roll_empathy(ctx, actor, "nightmares"):
        _trigger_trauma(ctx, actor, "nightmares", ctx.rules.turns_in("day"))


def _trigger_trauma(ctx: Context, actor: Actor, trauma: str, turns: int) -> None:
    sheet = ctx.sheet(actor)
    ctx.emit(TraumaTriggered(actor.noun, trauma))
    gain_stress(ctx, actor, 1, "trauma")
    sheet.low_until = max(sheet.low_until, ctx.state.turn + turns)
