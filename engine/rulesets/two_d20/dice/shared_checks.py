"""The rolls that shared code calls for: sneaking, searching, noticing a covert action, and an author's own tasks."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from engine.core import say
from engine.model.effects import Check
from engine.rulesets.two_d20.content.tasks_and_traits import TaskCheck
from engine.rulesets.two_d20.content.terms import Discipline, Tag
from engine.rulesets.two_d20.context import Context, camp_of
from engine.rulesets.two_d20.dice.odds import chance_of_winning
from engine.rulesets.two_d20.dice.rolls import report_contest, roll_opposed, roll_task
from engine.rulesets.two_d20.dice.tasks import Modifier, Task, as_team, by_ability, modifiers, odds, terms_of
from engine.rulesets.two_d20.events.tasks import BothFailed
from engine.rulesets.two_d20.pools.banking_and_paying import add_threat
from engine.rulesets.two_d20.pools.momentum_spends import finish_roll, spend_and_finish, written_answers
from engine.world.ruleset import Attempt, Search, Sneak
from engine.world.sight import light
from engine.world.state import Actor

PASSIVE = 0.7
"""Sneaking and watching come up often, and by nobody's choice, so only poor odds are worth a question."""

_USUAL_TAG: dict[Discipline, Tag] = {
    "command": "persuasion",
    "conn": "piloting",
    "security": "observation",
    "engineering": "machinery",
    "science": "science",
    "medicine": "medicine",
}


def attempt(ctx: Context, team: Sequence[Actor], check: Check, against: Actor | None, goal: str) -> Attempt:
    match check:
        case Sneak():
            task, watch = _sneaking(ctx, team, check)
            return Attempt(
                partial(odds, ctx, replace(task, rival=watch)),
                partial(_sneak, ctx, task, watch, check),
                watch.actor,
            )
        case Search():
            darkness = modifiers(darkness=light(ctx.world, team[0].zone) == "dark")
            task = as_team(
                ctx, team, Task(team[0], "insight", "security", 1, ("observation",), darkness, safe_enough=PASSIVE)
            )
            return Attempt(partial(odds, ctx, task), partial(_search, ctx, task))
        case TaskCheck():
            task = _written_task(ctx, team, check, against)
            return Attempt(partial(odds, ctx, task), partial(_roll_written_task, ctx, task, check, goal))
    raise TypeError(f"{check} is no check of these rules")


def _sneaking(ctx: Context, team: Sequence[Actor], check: Sneak) -> tuple[Task, Task]:
    """The clumsiest of a group rolls, and the ablest assists. The keenest watcher rolls alone.

    Each term in their favour adds 1 to the watcher's Difficulty, and each step against them adds 1 to their own.
    """
    task = Task(
        team[0], "control", "security", 1, ("stealth",), leader=team[0], stalemate_will_do=True, safe_enough=PASSIVE
    )
    *others, clumsiest = by_ability(ctx, team, task)
    harder = modifiers(darkness=light(ctx.world, team[0].zone) == "dark", hiding_place=check.well_hidden)
    harder += (Modifier(-1, say("term-searching")),) if check.terms else ()
    harder += tuple(Modifier(1, term.reason) for term in check.terms if term.steps > 0)
    hindrances = tuple(Modifier(-term.steps, term.reason) for term in check.terms if term.steps < 0)
    watch = Task(check.watchers[0], "insight", "security", 1, ("observation",), harder, to_beat=-1, safe_enough=PASSIVE)
    watch = replace(as_team(ctx, check.watchers, watch), helper=None)
    return replace(task, actor=clumsiest, helper=others[0] if others else None, modifiers=hindrances), watch


async def _sneak(ctx: Context, task: Task, watch: Task, check: Sneak) -> bool:
    """If both fail the sneaker stays unseen, but any fight opens as it normally would."""
    if check.strained:
        add_threat(ctx, 1)
    sneaking, watching = await roll_opposed(ctx, task, watch)
    winners = [roll.actor for roll in (sneaking, watching) if roll.succeeded]
    ctx.rules_state.opener = camp_of(winners[0]) if winners else None
    ctx.rules_state.wary = [] if winners else [watcher.id for watcher in check.watchers]
    if not winners and task.actor.side == "crew":
        ctx.world.emit(BothFailed(task.actor.noun, "stealth"))
    report_contest(ctx, sneaking, watching)
    finish_roll(ctx, sneaking, closes_scene=watching.succeeded)
    finish_roll(ctx, watching)
    return not watching.succeeded


async def _search(ctx: Context, task: Task) -> bool:
    roll = await roll_task(ctx, task)
    finish_roll(ctx, roll)
    return roll.succeeded


def _written_task(ctx: Context, team: Sequence[Actor], check: TaskCheck, against: Actor | None) -> Task:
    opposed, rival = check.opposed, None
    if opposed and against:
        tags = (_USUAL_TAG[opposed.discipline],)
        rival = Task(against, opposed.attribute, opposed.discipline, opposed.difficulty, tags, to_beat=-1)
    task = Task(
        team[0],
        check.attribute,
        check.discipline,
        check.difficulty,
        check.tags or (_USUAL_TAG[check.discipline],),
        complication_range=check.complication_range,
        at_cost=check.at_cost,
        rival=rival,
    )
    return as_team(ctx, team, task)


async def _roll_written_task(ctx: Context, task: Task, check: TaskCheck, goal: str) -> bool:
    if task.rival:
        roll, theirs = await roll_opposed(ctx, task, task.rival)
        report_contest(ctx, roll, theirs)
        finish_roll(ctx, theirs)
    else:
        roll = await roll_task(ctx, task)
    await spend_and_finish(ctx, roll, partial(written_answers, ctx, task.actor, goal, check.answers))
    return roll.succeeded


def chance_of_noticing(ctx: Context, watcher: Actor, actor: Actor) -> float:
    """An opposed task, harder for the watcher, who has no cause to look. Nothing is bought or gained on it."""
    darkness = modifiers(darkness=light(ctx.world, actor.zone) == "dark")
    watch = terms_of(ctx, Task(watcher, "insight", "security", 2, ("observation",), darkness))
    sneak = terms_of(ctx, Task(actor, "control", "security", 1, ("stealth",)))
    return chance_of_winning(watch.dice_pool, watch.difficulty, sneak.dice_pool, sneak.difficulty)
