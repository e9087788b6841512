"""Rolling a task, alone or opposed."""

from dataclasses import dataclass, replace

from msgspec import structs

from engine.core import Die, Faces, Offer, Phrase, choose, say
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.dice.buying import decider, prepare_roll
from engine.rulesets.two_d20.dice.odds import BASE_DICE, D20, Skill, is_complication
from engine.rulesets.two_d20.dice.tasks import Task, Terms
from engine.rulesets.two_d20.events.tasks import (
    AssistWasted,
    CostAccepted,
    Outdone,
    RangeWidened,
    Rerolled,
    RivalFailed,
    RivalOutdone,
    TaskRolled,
)
from engine.rulesets.two_d20.pools.determination import invoke, spendable_value
from engine.world.state import Actor


@dataclass(slots=True)
class D20Roll:
    who: Actor
    skill: Skill
    face: int

    @property
    def successes(self) -> int:
        return self.skill.successes(self.face)


@dataclass(slots=True)
class Roll:
    terms: Terms
    dice: list[D20Roll]
    succeeded: bool = False
    momentum: int = 0
    """What it won, less what has been spent of that."""
    complications: int = 0
    """Those still to be suffered."""
    at_a_cost: bool = False
    """No Momentum can be spent on such a success."""

    @property
    def actor(self) -> Actor:
        return self.terms.task.actor

    @property
    def successes(self) -> int:
        """A helper's die counts only if the leader has scored."""
        scored = any(die.successes for die in self.dice if die.who is self.actor)
        return sum(die.successes for die in self.dice) if scored else 0

    @property
    def margin(self) -> int:
        return self.successes - self.terms.difficulty

    @property
    def misses(self) -> list[D20Roll]:
        """The worst first."""
        return sorted((die for die in self.dice if not die.successes), key=lambda die: -die.face)


async def roll_task(ctx: Context, task: Task) -> Roll:
    """Its Momentum and complications are left for `spend_and_finish`."""
    return await _roll(ctx, await prepare_roll(ctx, task))


async def roll_opposed(ctx: Context, task: Task, rival: Task) -> tuple[Roll, Roll]:
    """At most one of the two rolls is left a success, with the Momentum that it won by.

    An NPC who opposes buys its dice first, so that the odds which the crew are shown are true.
    """
    task = replace(task, rival=rival, at_cost=False)
    theirs = None if rival.actor.side == "crew" else await prepare_roll(ctx, replace(rival, resisting=task))
    active = await roll_task(ctx, replace(task, rival_terms=theirs))
    rival = replace(rival, to_beat=active.momentum if active.succeeded else -1)
    reactive = await (_roll(ctx, structs.replace(theirs, task=rival)) if theirs else roll_task(ctx, rival))
    if active.succeeded and reactive.succeeded:
        winner, loser = (active, reactive) if active.momentum >= reactive.momentum else (reactive, active)
        winner.momentum -= loser.momentum
        loser.succeeded, loser.momentum = False, 0
    return active, reactive


def report_contest(ctx: Context, roll: Roll, theirs: Roll) -> None:
    """The other side's roll is not shown, so this gives the reason for a result that the crew's own does not."""
    if roll.actor.side != "crew" or roll.margin < 0:
        return
    if not roll.succeeded:
        ctx.world.emit(Outdone(roll.actor.noun, theirs.actor.noun))
    elif roll.margin == theirs.margin:
        ctx.world.emit(RivalOutdone(roll.actor.noun, theirs.margin))
    elif roll.margin == 0:
        ctx.world.emit(RivalFailed(roll.actor.noun))


async def _roll(ctx: Context, terms: Terms) -> Roll:
    task, roll = terms.task, _roll_dice(ctx, terms)
    _reroll(ctx, [die for die in roll.misses if die.who is task.actor][: task.rerolls])
    _score_and_report(ctx, roll)
    if task.safe_enough:
        await _offer_reroll_or_cost(ctx, roll)
    ctx.world.note_roll(task.actor, succeeded=roll.succeeded)
    return roll


def _roll_dice(ctx: Context, terms: Terms) -> Roll:
    actor, dice_pool, dice = terms.task.actor, terms.dice_pool, ctx.world.dice
    faces = [1] * dice_pool.sure + dice.roll(actor.id, dice_pool.dice, D20)
    roll = Roll(terms, [D20Roll(actor, dice_pool.skill, face) for face in faces])
    ctx.sheet(actor).hindered = 0
    if terms.helper and dice_pool.helper:
        ctx.sheet(terms.helper).stance.assisting = None
        roll.dice.append(D20Roll(terms.helper, dice_pool.helper, dice.die(terms.helper.id, D20)))
    return roll


def _reroll(ctx: Context, dice: list[D20Roll]) -> None:
    for die in dice:
        before, die.face = die.face, ctx.world.dice.die(die.who.id, D20)
        if ctx.world.is_played(die.who):  # for anyone else, the dice that stand are enough
            ctx.world.emit(Rerolled(die.who.noun, before, die.face))


def _score_and_report(ctx: Context, roll: Roll) -> None:
    terms, task = roll.terms, roll.terms.task
    roll.succeeded, roll.momentum = roll.margin >= 0, max(0, roll.margin)
    roll.complications = sum(is_complication(die.face, task.complication_range) for die in roll.dice)

    def shown(die: D20Roll) -> Die:
        kind = "d20" if die.who is task.actor else "assist"
        bane = is_complication(die.face, task.complication_range)
        return Die(die.face, kind, "bane" if bane else "hit" if die.successes else "")

    event = TaskRolled(
        who=task.actor.noun,
        helpers=(terms.helper.noun,) if terms.helper else (),
        pair=task.pair,
        successes=roll.successes,
        difficulty=terms.difficulty,
        result=_result(roll),
        margin=roll.momentum,
        complications=roll.complications,
        dice=Faces(tuple(shown(die) for die in roll.dice)),
        why=_explain(ctx, terms),
    )
    ctx.world.emit(event)
    if not roll.successes and any(die.successes for die in roll.dice):
        ctx.world.emit(AssistWasted(task.actor.noun))
    if roll.complications > sum(die.face == D20 for die in roll.dice) and ctx.world.is_played(decider(ctx, task)):
        ctx.world.emit(RangeWidened(task.actor.noun, _lowest_bane(task)))


def _lowest_bane(task: Task) -> int:
    return D20 + 1 - task.complication_range


def _result(roll: Roll) -> str:
    task = roll.terms.task
    if not roll.succeeded:
        return "failure"
    if task.to_beat is not None:
        return "wins" if task.to_beat < 0 else "beats" if roll.momentum > task.to_beat else "outdone"
    return "contested" if task.rival else "success"


async def _offer_reroll_or_cost(ctx: Context, roll: Roll) -> None:
    """Determination re-rolls every miss, a helper's too. Some tasks can instead succeed at a cost."""
    task, asked = roll.terms.task, decider(ctx, roll.terms.task)
    value = spendable_value(ctx, task.actor, task.tags) if ctx.is_seen(task.actor) else None
    while roll.successes < roll.terms.needed:
        short, offers = roll.terms.needed - roll.successes, [Offer("accept", say("option-accept"), "accept")]
        if value and short <= 2 * len(roll.misses):
            label, merit = say("option-reroll", count=len(roll.misses)), len(roll.misses) - short - 0.5
            offers.append(Offer("reroll", label, "reroll", cost=say("cost-determination"), merit=merit))
        if task.at_cost:
            offers.append(Offer("force", say("option-at-cost"), "cost", cost=say("cost-complication"), merit=1))
        pick = await choose(asked.id, "failure", say("prompt-failure", who=task.actor.noun, short=short), offers)
        if pick == "cost":
            roll.succeeded, roll.at_a_cost, roll.complications = True, True, roll.complications + 1
            ctx.world.emit(CostAccepted(task.actor.noun))
        if pick != "reroll" or value is None:
            return
        invoke(ctx, task.actor, value, task.tags)
        ctx.world.note("pushed", [task.actor])
        value = None
        _reroll(ctx, roll.misses)
        _score_and_report(ctx, roll)


def _explain(ctx: Context, terms: Terms) -> Phrase:
    task, dice_pool = terms.task, terms.dice_pool
    steps = (say("explain-modifier", amount=f"{amount:+}", reason=reason) for amount, reason in terms.modifiers)
    helper = (
        terms.helper
        and dice_pool.helper
        and say("explain-helper", who=terms.helper.noun, target=dice_pool.helper.target)
    )
    return say(
        "explain-task",
        who=task.actor.noun,
        attribute=say(f"attribute-{task.attribute}"),
        attribute_rating=ctx.attribute(task.actor, task.attribute),
        discipline=say(f"discipline-{task.discipline}"),
        discipline_rating=ctx.discipline(task.actor, task.discipline),
        target=dice_pool.skill.target,
        focus=max(1, dice_pool.skill.focus),
        bought=dice_pool.dice - BASE_DICE,
        sure=dice_pool.sure,
        helper=helper or "",
        base=task.difficulty,
        modifiers=tuple(steps),
        difficulty=terms.difficulty,
        bane=_lowest_bane(task),
    )
