"""A task that takes a skill roll, with that skill's stunts and mishaps."""

from collections.abc import Sequence
from functools import partial

from engine.core import ActorEvent, Odds, say
from engine.model.effects import Noise
from engine.rulesets.year_zero.body.damage import Harm, hurt
from engine.rulesets.year_zero.content.effects import Check
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.group_rolls import team_roll
from engine.rulesets.year_zero.dice.pools import Roll, preview
from engine.rulesets.year_zero.dice.rolls_and_pushing import make_roll
from engine.rulesets.year_zero.dice.stunts import buy_stunts
from engine.story.effects import run_effects
from engine.world.noise import make_noise
from engine.world.ruleset import Attempt
from engine.world.state import Actor, Happening

CRASH_DAMAGE = 2


class Bungled(ActorEvent, frozen=True, tag="bungled"):
    tone = "danger"
    skill: str


class Mastered(ActorEvent, frozen=True, tag="mastered"):
    tone = "good"


def task_attempt(ctx: Context, team: Sequence[Actor], check: Check, goal: str) -> Attempt:
    expert = next((mate for mate in team if goal in ctx.sheet(mate).done), None)
    if expert:
        return Attempt(lambda: Odds(1, say("pool-mastered")), partial(_repeat_mastered, ctx, expert))
    worth_it = bool(check.more or check.wreck) or check.skill in ("heavy-machinery", "comtech")
    roll = team_roll(ctx, team, check.skill, [("difficulty", check.modifier)], extras=worth_it)
    return Attempt(preview(ctx, roll), partial(roll_task, ctx, team, roll, check, goal))


async def _repeat_mastered(ctx: Context, actor: Actor) -> bool:
    ctx.emit(Mastered(actor.noun))
    return True


async def roll_task(ctx: Context, team: Sequence[Actor], roll: Roll, check: Check, goal: str = "") -> bool | None:
    """Rolls for a task. Returns whether it succeeded, or `None` if panic cancelled it."""
    actor, zone, result = roll.actor, roll.actor.zone, await make_roll(ctx, roll)
    if not result:
        if not result.cancelled:
            await _mishap(ctx, team, roll, check)
        return result.verdict
    challenge = goal if _can_recur(ctx, check, goal) else None
    stunts = _stunts_for(check, takes_time=_takes_time(ctx, actor, goal), is_loud=_is_loud(ctx, goal))
    bought = await buy_stunts(ctx, roll, result, stunts, challenge=challenge)
    if "quick" in bought:
        _save_time(ctx, team)
    if check.skill == "heavy-machinery" and "silent" not in bought:
        make_noise(ctx.world, zone, "ordinary", "clatter", actor)
    if check.skill == "comtech" and check.alarm and "traceless" not in bought:
        for npc in ctx.world.npcs():
            if npc.mind and npc.side == "hostile" and not ctx.is_creature(npc):
                npc.mind.lead = zone
    cause = Happening("used", tuple(mate.id for mate in team), zone)
    await run_effects(ctx.world, check.more * ("more" in bought) + check.wreck * ("wreck" in bought), cause, "zone")
    return result.verdict


def _can_recur(ctx: Context, check: Check, goal: str) -> bool:
    thing = ctx.scenario.things.get(goal.removeprefix("use:"))
    return bool(thing and thing.repeat == "always") and check.skill in ("heavy-machinery", "stamina", "comtech")


def _is_loud(ctx: Context, goal: str) -> bool:
    """Whether its author has its success make a noise, however quiet the tools."""
    thing = ctx.scenario.things.get(goal.removeprefix("use:"))
    return thing is not None and any(isinstance(effect, Noise) for effect in thing.success)


def _takes_time(ctx: Context, actor: Actor, goal: str) -> bool:
    """Whether the task cost their Turn or their slow action, so that a stunt can save time."""
    thing = ctx.scenario.things.get(goal.removeprefix("use:"))
    return not (thing and thing.quick) and (ctx.stance(actor).slow_used if ctx.state.fight else not actor.moves)


def _save_time(ctx: Context, team: Sequence[Actor]) -> None:
    """Gives back half of the Turn, or in a fight makes the slow action a fast one."""
    for mate in team:
        if ctx.state.fight:
            ctx.stance(mate).slow_used = False
        elif mate.up:
            mate.moves = (mate.pace + 1) // 2


def _stunts_for(check: Check, *, takes_time: bool, is_loud: bool) -> dict[str, float]:
    machinery, comtech = check.skill == "heavy-machinery", check.skill == "comtech"
    possible = [
        ("more", 4, bool(check.more)),
        ("traceless", 3, comtech and check.alarm),
        ("silent", 1.5, machinery and not is_loud),
        ("quick", 1, (machinery or comtech) and takes_time),
        ("wreck", -1, bool(check.wreck)),
    ]
    return {id_: merit for id_, merit, matters in possible if matters}


async def _mishap(ctx: Context, team: Sequence[Actor], roll: Roll, check: Check) -> None:
    if check.skill in ("heavy-machinery", "piloting") or (check.skill == "comtech" and check.alarm):
        ctx.emit(Bungled(roll.actor.noun, check.skill))
        make_noise(ctx.world, roll.actor.zone, "loud", "crash", roll.actor)
    if check.skill == "piloting":
        for mate in team:
            await hurt(ctx, mate, Harm(CRASH_DAMAGE, "crash"))
