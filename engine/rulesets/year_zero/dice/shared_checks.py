"""The rolls that shared code calls for: sneaking, searching, noticing a covert action, and a scenario's checks."""

from collections.abc import Sequence

from engine.model import effects
from engine.rulesets.year_zero.after_action import after_action
from engine.rulesets.year_zero.content.effects import Check
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.pools import Roll, odds_of
from engine.rulesets.year_zero.dice.tasks import task_attempt
from engine.rulesets.year_zero.social.manipulating_npcs import persuasion
from engine.rulesets.year_zero.stealth.searching import searching
from engine.rulesets.year_zero.stealth.sneaking import sneaking
from engine.world.ruleset import Attempt, Search, Sneak
from engine.world.state import Actor


def attempt(ctx: Context, team: Sequence[Actor], check: effects.Check, against: Actor | None, goal: str) -> Attempt:
    inner = _attempt(ctx, team, check, against, goal)

    async def roll() -> bool | None:
        verdict = await inner.roll()
        await after_action(ctx)
        return verdict

    return Attempt(inner.odds, roll)


def _attempt(ctx: Context, team: Sequence[Actor], check: effects.Check, against: Actor | None, goal: str) -> Attempt:
    match check:
        case Sneak():
            return sneaking(ctx, team, check)
        case Search():
            return searching(ctx, team, goal)
        case Check(skill="manipulation" | "command") if against:
            return persuasion(ctx, team, check, against)
        case Check():
            return task_attempt(ctx, team, check, goal)
    raise TypeError(f"{check} is not a check of these rules")


def chance_of_noticing(ctx: Context, watcher: Actor, actor: Actor) -> float:
    """The watcher's Observation must beat the other's Mobility. Nobody can push, or panic over it."""
    return odds_of(ctx, Roll(watcher, "observation", against=Roll(actor, "mobility"))).chance
