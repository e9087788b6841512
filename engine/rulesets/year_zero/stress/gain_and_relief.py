"""Stress, and what relieves it."""

from collections.abc import Iterable

from engine.core import ActorEvent, GroupEvent, Phrase, say
from engine.rulesets.year_zero.content.terms import Trauma
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.events import by_zone, nouns
from engine.rulesets.year_zero.state import Affliction
from engine.world.state import Actor

MAX_STRESS = 30
CRAVINGS: tuple[Trauma, ...] = ("alcoholism", "addiction")
_NO_RELIEF: tuple[Affliction, ...] = ("thirst", "hunger", "exhaustion", "cold")


class StressGained(ActorEvent, frozen=True, tag="stress-gained"):
    tone = "mechanics"
    stress: int
    reason: str


class StressSpread(GroupEvent, frozen=True, tag="stress-spread"):
    tone = "mechanics"
    amount: int
    reason: str


class StressRelieved(ActorEvent, frozen=True, tag="stress-relieved"):
    tone = "mechanics"
    stress: int


class StressEased(GroupEvent, frozen=True, tag="stress-eased"):
    tone = "mechanics"
    amount: int


def add_stress(ctx: Context, actor: Actor, amount: int) -> bool:
    """Adds stress without reporting it. Returns whether any was added."""
    feels = amount > 0 and ctx.feels_stress(actor)
    if feels:
        ctx.sheet(actor).stress = min(MAX_STRESS, ctx.sheet(actor).stress + amount)
    return feels


def gain_stress(ctx: Context, actor: Actor, amount: int, reason: str) -> None:
    if add_stress(ctx, actor, amount):
        ctx.emit(StressGained(actor.noun, ctx.sheet(actor).stress, reason))


def stress_group(ctx: Context, actors: Iterable[Actor], amount: int, reason: str) -> None:
    """Adds the same stress to each, reported in one line for those who are together."""
    for party in by_zone(actor for actor in actors if amount > 0 and ctx.feels_stress(actor)):
        if len(party) == 1:
            gain_stress(ctx, party[0], amount, reason)
            continue
        for actor in party:
            add_stress(ctx, actor, amount)
        ctx.emit(StressSpread(nouns(party), amount, reason))


def lose_stress(ctx: Context, actor: Actor, amount: int) -> None:
    """Removes stress, even if something blocks relief."""
    sheet = ctx.sheet(actor)
    if amount > 0 and sheet.stress:
        sheet.stress = max(0, sheet.stress - amount)
        if not sheet.asleep:
            ctx.emit(StressRelieved(actor.noun, sheet.stress))


def relieve(ctx: Context, actor: Actor, amount: int = 1) -> None:
    if why_no_relief(ctx, actor) is None:
        lose_stress(ctx, actor, amount)


def relieve_group(ctx: Context, actors: Iterable[Actor], amount: int) -> None:
    """Relieves each who can be relieved, reported in one line for those who are together and lose as much."""
    able = (actor for actor in actors if amount > 0 and ctx.sheet(actor).stress and not why_no_relief(ctx, actor))
    for party in by_zone(able):
        if len(party) == 1:
            lose_stress(ctx, party[0], amount)
            continue
        lost = {actor: min(amount, ctx.sheet(actor).stress) for actor in party}
        for actor in party:
            ctx.sheet(actor).stress -= lost[actor]
        for each in sorted(set(lost.values())):
            ctx.emit(StressEased(nouns(actor for actor in party if lost[actor] == each), each))


def why_no_relief(ctx: Context, actor: Actor) -> Phrase | None:
    sheet = ctx.sheet(actor)
    if not (sheet.exposures or sheet.traumas or sheet.low_until):
        return None
    blocks = [
        *(say(f"state-{affliction}") for affliction in _NO_RELIEF if affliction in sheet.exposures),
        *(say(f"trauma-{trauma}") for trauma in CRAVINGS if craves(ctx, actor, trauma)),
        *([say("state-low")] if ctx.state.turn < sheet.low_until else []),
    ]
    return say("why-no-relief", who=actor.noun, what=blocks[0]) if blocks else None


def craves(ctx: Context, actor: Actor, trauma: Trauma) -> bool:
    """Whether they have this habit, and have not fed it for a Shift."""
    sheet = ctx.sheet(actor)
    last = sheet.indulged.get(trauma)
    return trauma in sheet.traumas and (last is None or ctx.state.turn - last >= ctx.rules.turns_per_shift)
