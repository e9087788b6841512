"""A task before it is rolled: who tries what, how hard that is just now, and the odds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from msgspec import Struct, structs

from engine.core import Odds, Phrase, say
from engine.rulesets.two_d20.content.terms import Attribute, Discipline, Tag, share_a_tag
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.dice.odds import DicePool, Skill, chance_of_success, chance_of_winning
from engine.rulesets.two_d20.traits import trait_noun, traits_on
from engine.world.movement import engaged_foes
from engine.world.state import Actor


class Modifier(NamedTuple):
    amount: int
    reason: Phrase


def modifiers(**amounts: int) -> tuple[Modifier, ...]:
    """Those that are not 0. `in_reach` is worded by the message `modifier-in-reach`."""
    named = ((name.replace("_", "-"), int(amount)) for name, amount in amounts.items() if amount)
    return tuple(Modifier(amount, say(f"modifier-{name}")) for name, amount in named)


@dataclass(frozen=True, slots=True)
class Task:
    actor: Actor
    attribute: Attribute
    discipline: Discipline
    difficulty: int
    tags: tuple[Tag, ...]
    modifiers: tuple[Modifier, ...] = ()
    """Those specific to it. `terms_of` adds the ones that any task can have."""
    complication_range: int = 1
    rerolls: int = 0
    at_cost: bool = False
    safe_enough: float = 0.85
    """At these odds or better it is rolled with no offer of more dice."""
    helper: Actor | None = None
    leader: Actor | None = None
    """Who decides what is spent on it, if no person plays `actor`."""
    rival: Task | None = None
    """What opposes it."""
    rival_terms: Terms | None = None
    """The terms of `rival`, if it has bought its dice already."""
    resisting: Task | None = None
    """For the opposing side, while it buys dice: the active side's task, not yet rolled."""
    stalemate_will_do: bool = False
    """The actor gets what they want if both sides fail, as a sneaker does."""
    to_beat: int | None = None
    """For the side that opposes: the Momentum that the active side has rolled, or -1 if it failed."""

    @property
    def pair(self) -> Phrase:
        return say(
            "task-pair", attribute=say(f"attribute-{self.attribute}"), discipline=say(f"discipline-{self.discipline}")
        )


class Terms(Struct, frozen=True):
    """A task as it would be rolled now."""

    task: Task
    dice_pool: DicePool
    helper: Actor | None
    modifiers: tuple[Modifier, ...]

    @property
    def difficulty(self) -> int:
        return max(0, self.task.difficulty + sum(modifier.amount for modifier in self.modifiers))

    @property
    def needed(self) -> int:
        """The successes that will get them what they want, as far as that is known."""
        return self.difficulty + (0 if self.task.to_beat is None else self.task.to_beat + 1)

    def with_dice(self, bought: int = 0, sure: int = 0) -> Terms:
        more = structs.replace(self.dice_pool, dice=self.dice_pool.dice + bought, sure=self.dice_pool.sure + sure)
        return structs.replace(self, dice_pool=more)


def terms_of(ctx: Context, task: Task) -> Terms:
    helper = task.helper or _helper_in_fight(ctx, task)
    helper_skill = skill_of(ctx, helper, task) if helper else None
    dice_pool = DicePool(skill_of(ctx, task.actor, task), rerolls=task.rerolls, helper=helper_skill)
    return Terms(task, dice_pool, helper, (*task.modifiers, *_circumstances(ctx, task)))


def skill_of(ctx: Context, actor: Actor, task: Task) -> Skill:
    focuses = (ctx.scenario.focuses[id_] for id_ in ctx.character(actor).focuses)
    focused = any(share_a_tag(focus.tags, task.tags) for focus in focuses)
    target = ctx.target_number(actor, task.attribute, task.discipline)
    return Skill(target, ctx.discipline(actor, task.discipline) if focused else 0)


def as_team(ctx: Context, team: Sequence[Actor], task: Task) -> Task:
    """The ablest of a group does it, and the next ablest assists."""
    ranked = by_ability(ctx, team, task)
    return replace(task, actor=ranked[0], helper=ranked[1] if ranked[1:] else None, leader=team[0])


def by_ability(ctx: Context, team: Sequence[Actor], task: Task) -> list[Actor]:
    def ability(actor: Actor) -> int:
        skill = skill_of(ctx, actor, task)
        return skill.target + skill.focus

    return sorted(team, key=ability, reverse=True)


def chance(ctx: Context, terms: Terms) -> float:
    """Against a rival who cannot be seen, only the chance of meeting the Difficulty."""
    if active := terms.task.resisting:
        return 1 - chance(ctx, terms_of(ctx, replace(active, rival_terms=terms)))
    rival = terms.task.rival
    if rival is None or not ctx.is_seen(rival.actor):
        return chance_of_success(terms.dice_pool, terms.needed)
    theirs = terms.task.rival_terms or terms_of(ctx, rival)
    winning = chance_of_winning(terms.dice_pool, terms.difficulty, theirs.dice_pool, theirs.difficulty)
    if not terms.task.stalemate_will_do:
        return winning
    failing = 1 - chance_of_success(terms.dice_pool, terms.difficulty)
    return winning + failing * (1 - chance_of_success(theirs.dice_pool, theirs.difficulty))


def odds_of(ctx: Context, terms: Terms) -> Odds:
    dice_pool = terms.dice_pool
    pool = say(
        "task-pool",
        dice=dice_pool.dice + dice_pool.sure,
        helped=int(dice_pool.helper is not None),
        target=dice_pool.skill.target,
        difficulty=terms.difficulty,
    )
    return Odds(chance(ctx, terms), pool)


def odds(ctx: Context, task: Task) -> Odds:
    return odds_of(ctx, terms_of(ctx, task))


def _helper_in_fight(ctx: Context, task: Task) -> Actor | None:
    if ctx.world.state.fight is None or task.to_beat is not None:
        return None
    if (turn := ctx.turn_of(task.actor)) and turn.director:
        return ctx.world.actors[turn.director]
    allies = (ally for ally in ctx.world.actors.values() if ally.up)
    return next((ally for ally in allies if ctx.sheet(ally).stance.assisting == task.actor.id), None)


def _circumstances(ctx: Context, task: Task) -> Iterator[Modifier]:
    actor, turn = task.actor, ctx.turn_of(task.actor)
    yield from modifiers(
        in_reach="melee" not in task.tags and bool(engaged_foes(ctx.world, actor)),
        second_task=bool(turn and turn.hurried),
        hindered=ctx.sheet(actor).hindered,
    )
    for id_, trait in traits_on(ctx, actor).items():
        if share_a_tag(trait.tags, task.tags):
            yield Modifier(-1 if trait.kind == "advantage" else 1, say("modifier-trait", trait=trait_noun(id_)))
    at_hand = (*actor.gear, *(gear for mate in (task.helper, task.leader) if mate for gear in mate.gear))
    tools = (gear for gear in at_hand if share_a_tag(ctx.scenario.items[gear.kind].aids, task.tags))
    if tool := next(tools, None):
        yield Modifier(-1, say("modifier-tool", item=tool.noun))
