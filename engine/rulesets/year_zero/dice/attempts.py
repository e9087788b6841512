"""The rolls that shared code calls for: sneaking, searching, and a scenario's checks."""

from collections.abc import Sequence

from engine.content import effects
from engine.rulesets.protocol import Attempt, Search, Sneak
from engine.rulesets.year_zero.aftermath import aftermath
from engine.rulesets.year_zero.combat.targets import range_of
from engine.rulesets.year_zero.content.effects import Check
from engine.rulesets.year_zero.content.terms import Situation
from engine.rulesets.year_zero.dice.jobs import job
from engine.rulesets.year_zero.dice.pools import Modifier, Roll, best_of, preview, worst_of
from engine.rulesets.year_zero.dice.rolls import make
from engine.rulesets.year_zero.dice.stunts import buy_stunts
from engine.rulesets.year_zero.dice.teams import team_roll
from engine.rulesets.year_zero.mind.persuasion import persuasion
from engine.rulesets.year_zero.referee import Referee
from engine.world.state import Actor

BEHIND_DOOR = 2
HIDING_PLACE = 1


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
            return _plain(ref, sneak_roll(ref, team, check))
        case Search():
            return _plain(ref, team_roll(ref, team, "observation", situation=["searching"]))
        case Check(skill="manipulation" | "command") if against:
            return persuasion(ref, team, check, against)
        case Check():
            return job(ref, team, check, goal)
    raise TypeError(f"{check} is not a check of these rules")


def sneak_roll(ref: Referee, team: Sequence[Actor], sneak: Sneak) -> Roll:
    """Their worst Mobility against the watchers' best Observation. An enemy's creep has no modifiers."""
    modifiers: list[Modifier] = []
    if team[0].side == "crew":
        reach = "engaged" if sneak.closing else range_of(sneak.distance)
        door = sneak.behind_door and not sneak.closing
        modifiers = [
            ("behind-door", BEHIND_DOOR) if door else (f"range-{reach}", ref.rules.sneak_range.get(reach, 0)),
            ("lying-in-wait", ref.rules.ambush * sneak.lying_in_wait),
            ("hiding-place", HIDING_PLACE * sneak.well_hidden),
        ]
    situation: list[Situation] = ["sneaking", "ambush"] if sneak.lying_in_wait else ["sneaking"]
    watching = [Roll(watcher, "observation", situation=["ambush"]) for watcher in sneak.watchers if watcher.up]
    against = best_of(ref, watching) if watching else None
    return worst_of(ref, [Roll(actor, "mobility", modifiers, situation, against=against) for actor in team])


def _plain(ref: Referee, roll: Roll) -> Attempt:
    async def try_it() -> bool | None:
        result = await make(ref, roll)
        await buy_stunts(ref, roll, result)
        return result.verdict

    return Attempt(preview(ref, roll), try_it)
