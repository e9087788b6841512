"""Group rolls: whoever is best at it rolls, and the rest help."""

from collections.abc import Sequence

from engine.rulesets.year_zero.combat.action_budget import SLOW
from engine.rulesets.year_zero.content.terms import Situation, Skill
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.pools import Modifier, Roll, best_of
from engine.world.state import Actor


def yet_to_try(ctx: Context, team: Sequence[Actor], goal: str) -> list[Actor]:
    tried = ctx.state.story.tried.get(goal, ())
    return [mate for mate in team if mate.id not in tried]


def use_try(ctx: Context, roll: Roll, goal: str) -> None:
    """Uses up the try of everyone who took part in the roll."""
    ctx.state.story.tried.setdefault(goal, []).extend(mate.id for mate in (roll.actor, *roll.team))


def team_roll(
    ctx: Context,
    team: Sequence[Actor],
    skill: Skill,
    modifiers: Sequence[Modifier] = (),
    situation: Sequence[Situation] = (),
    *,
    against: Roll | int | None = None,
    extras: bool = False,
) -> Roll:
    """The roll of the team's best member, helped by the rest. In a fight the team is one, and it is a slow action."""

    def led_by(actor: Actor) -> Roll:
        helpers = [mate for mate in team if mate is not actor]
        return Roll(actor, skill, modifiers, situation, helpers, SLOW, against, extras)

    return best_of(ctx, [led_by(actor) for actor in team])
