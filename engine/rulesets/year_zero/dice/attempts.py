"""The rolls that shared code calls for: sneaking, searching, and a scenario's checks."""

from collections.abc import Sequence

from engine.content import effects
from engine.rulesets.protocol import Attempt, Search, Sneak
from engine.rulesets.year_zero.aftermath import aftermath
from engine.rulesets.year_zero.content.effects import Check
from engine.rulesets.year_zero.dice.jobs import job
from engine.rulesets.year_zero.mind.persuasion import persuasion
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.stealth.searching import searching
from engine.rulesets.year_zero.stealth.sneaking import sneaking
from engine.world.state import Actor


def attempt(ref: Referee, team: Sequence[Actor], check: effects.Check, against: Actor | None, goal: str) -> Attempt:
    inner = _attempt(ref, team, check, against, goal)

    async def roll() -> bool | None:
        verdict = await inner.roll()
        await aftermath(ref)
        return verdict

    return Attempt(inner.odds, roll)


def _attempt(ref: Referee, team: Sequence[Actor], check: effects.Check, against: Actor | None, goal: str) -> Attempt:
    match check:
        case Sneak():
            return sneaking(ref, team, check)
        case Search():
            return searching(ref, team, goal)
        case Check(skill="manipulation" | "command") if against:
            return persuasion(ref, team, check, against)
        case Check():
            return job(ref, team, check, goal)
    raise TypeError(f"{check} is not a check of these rules")
