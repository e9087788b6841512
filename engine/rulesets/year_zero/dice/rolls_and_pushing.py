"""Making a skill roll, pushing it, and spending a Story Point on it."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from msgspec.structs import replace

from engine.core import ActorEvent, Odds, Offer, Phrase, choose, say
from engine.rulesets.year_zero.combat.action_budget import helpers_for, pay
from engine.rulesets.year_zero.content.terms import ATTRIBUTE_OF, Skill
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.odds import at_least
from engine.rulesets.year_zero.dice.pools import Pool, Roll, pool_of
from engine.rulesets.year_zero.dice.story_points import spend_story_point, story_point_offer
from engine.rulesets.year_zero.events import DiceEvent, faces
from engine.rulesets.year_zero.gear.equipped import best_tool
from engine.rulesets.year_zero.gear.supplies import roll_power
from engine.rulesets.year_zero.stress.gain_and_relief import gain_stress
from engine.rulesets.year_zero.stress.panic_roll_and_spread import MOTIONLESS, roll_panic
from engine.world.state import Actor

STRENUOUS: tuple[Skill, ...] = ("mobility", "close-combat")
PUSH_LIMIT = 3
"""The AI pushes a failure only while its stress is below this, so that panic cannot cancel the action."""
URGENT_PUSH_LIMIT = 6
"""The same limit when a life is at stake."""
MIN_PUSH_CHANCE = 0.25


class Rolled(DiceEvent, frozen=True, tag="rolled"):
    skill: Phrase
    successes: int
    needed: int
    purpose: str


class Pushed(Rolled, frozen=True, tag="pushed"): ...


class OppositionRolled(DiceEvent, frozen=True, tag="odds-rolled"):
    """The bare dice that oppose someone."""

    successes: int


class NoDice(ActorEvent, frozen=True, tag="no-dice"):
    tone = "mechanics"
    skill: Phrase
    why: Phrase


class SuccessLent(ActorEvent, frozen=True, tag="success-lent"):
    """Why a roll has more successes than its dice show."""

    tone = "mechanics"
    count: int


class SuccessCancelled(ActorEvent, frozen=True, tag="unnerved"):
    tone = "mechanics"


@dataclass(slots=True)
class Result:
    """The outcome of a roll. It is truthy if the roll succeeded and panic did not cancel it."""

    needed: int
    base: list[int]
    stress: list[int]
    granted: int = 0
    """Successes from Story Points and from friends' stunts."""
    cancelled: bool = False

    @property
    def successes(self) -> int:
        return 0 if self.cancelled else self.base.count(6) + self.stress.count(6) + self.granted

    @property
    def extra(self) -> int:
        return max(0, self.successes - self.needed)

    @property
    def bane(self) -> bool:
        return 1 in self.stress

    @property
    def verdict(self) -> bool | None:
        """Whether it succeeded, or `None` if panic cancelled it, which does not use up a try."""
        return None if self.cancelled else bool(self)

    def __bool__(self) -> bool:
        return self.successes >= self.needed


async def make_roll(ctx: Context, roll: Roll, *, foe: Actor | None = None) -> Result:
    """Makes a skill roll. The `foe`, unless one of the crew, is recorded as the cause of any panic."""
    actor = roll.actor
    needed = 1 + await _opposition(ctx, roll)
    pool = pool_of(ctx, roll)
    result = Result(needed, ctx.roll(actor, pool.base), ctx.roll(actor, pool.stress), _take_shared_successes(ctx, roll))
    _use_up_aids(ctx, roll)
    if not (pool.size or result.granted):
        ctx.emit(NoDice(actor.noun, say(f"mod-{roll.skill}"), _why(pool, result)))
        return result
    _report(ctx, Rolled, roll, pool, result)
    pushes, choice = _pushes(ctx, roll), "accept"
    while not result.bane and (choice := await _ask_push(ctx, roll, result, may_push=pushes > 0)) == "push":
        pushes -= 1
        pool = _push(ctx, roll, pool, result)
    if result.bane:
        had_it = bool(result.successes) if roll.passive else bool(result)
        cause = foe.kind if foe and foe.side != "crew" else None
        result.cancelled = await roll_panic(ctx, actor, cause) and not roll.resisting
        if not result.cancelled:
            choice = await _ask_push(ctx, roll, result, may_push=False)
        elif had_it or (foe and not roll.passive):
            ctx.emit(SuccessCancelled(actor.noun))
    if result.granted:
        ctx.emit(SuccessLent(actor.noun, result.granted))
    if choice == "story-point":
        result.granted += 1
    ctx.world.note_roll(actor, succeeded=bool(result))
    _apply_side_effects(ctx, roll)
    return result


async def _opposition(ctx: Context, roll: Roll) -> int:
    if isinstance(roll.against, Roll):
        return (await make_roll(ctx, replace(roll.against, passive=True, extras=True))).successes
    if not roll.against:
        return 0
    rolled = ctx.roll(roll.actor, roll.against)
    why = say("explain-opposition", dice=roll.against)
    ctx.emit(OppositionRolled(roll.actor.noun, faces(rolled), why, rolled.count(6)))
    return rolled.count(6)


def _take_shared_successes(ctx: Context, roll: Roll) -> int:
    """Uses up the successes that friends gave them against a hazard, and returns how many."""
    sheet = ctx.sheet(roll.actor)
    given = sheet.shared_successes.count(roll.skill) if roll.resisting else 0
    if given:
        sheet.shared_successes = [skill for skill in sheet.shared_successes if skill != roll.skill]
    return given


def _use_up_aids(ctx: Context, roll: Roll) -> None:
    sheet = ctx.sheet(roll.actor)
    sheet.bonuses = [edge for edge in sheet.bonuses if roll.skill not in edge.skills]
    sheet.resting = False
    for helper in helpers_for(ctx, roll.actor, roll.cost):
        pay(ctx, helper, roll.cost)
        ctx.stance(helper).helping = None


def _pushes(ctx: Context, roll: Roll) -> int:
    panic = ctx.sheet(roll.actor).panic
    if roll.passive or not ctx.feels_stress(roll.actor) or (panic and panic.effect in MOTIONLESS):
        return 0
    return 1 + any(talent.second_push == ATTRIBUTE_OF[roll.skill] for talent in ctx.talents(roll.actor).values())


async def _ask_push(
    ctx: Context, roll: Roll, result: Result, *, may_push: bool
) -> Literal["accept", "push", "story-point"]:
    """Offers only what could change the outcome. Improving a success is a separate question, for standing answers."""
    actor, short = roll.actor, result.needed - result.successes
    outcome = "success" if result else "failure"
    offers: list[Offer[Literal["accept", "push", "story-point"]]] = [
        Offer("accept", say("option-accept", outcome=outcome), "accept", merit=0.5, obvious=bool(result))
    ]
    point = story_point_offer(ctx, actor, merit=0.8 * (not result and not roll.passive))
    points = point is not None and not point.secret
    is_moot = roll.passive and "blocking" in roll.situation  # the attack has already missed
    if (roll.extras or not result) and actor.alive and not is_moot:
        if may_push and result.needed <= len(result.base) + len(result.stress) + result.granted + 1 + points:
            odds, wise = partial(_push_odds, result), not result and _is_worth_a_push(ctx, roll, result)
            cost = say("cost-push", panic=round(100 * at_least(1, sum(face != 6 for face in result.stress) + 1)))
            offers.append(Offer("push", say("option-push"), "push", cost=cost, odds=odds, merit=wise))
        if point and short <= 1 and (points or len(offers) > 1):
            offers.append(point.instead("story-point", None))
    text = say("prompt-push", who=actor.noun, skill=say(f"mod-{roll.skill}"), outcome=outcome)
    choice = await choose(actor.id, "improve" if result else "push", text, offers)
    if choice == "story-point" and not spend_story_point(ctx, actor):
        return await _ask_push(ctx, roll, result, may_push=may_push)
    return choice


def _is_worth_a_push(ctx: Context, roll: Roll, result: Result) -> bool:
    if roll.skill == "command" and "calming" not in roll.situation:
        return False
    limit = URGENT_PUSH_LIMIT if roll.resisting or "saving" in roll.situation else PUSH_LIMIT
    return ctx.sheet(roll.actor).stress < limit and _push_odds(result).chance >= MIN_PUSH_CHANCE


def _push_odds(result: Result) -> Odds:
    """The odds that a push turns a failure into a success, or adds to a success."""
    base, stress = (sum(face != 6 for face in dice) for dice in (result.base, result.stress))
    chance = at_least(max(1, result.needed - result.successes), base + stress + 1)
    return Odds(chance, say("pool-improve" if result else "pool-push", base=base, stress=stress + 1))


def _push(ctx: Context, roll: Roll, pool: Pool, result: Result) -> Pool:
    def again(rolled: list[int], more: int) -> list[int]:
        sixes = rolled.count(6)
        return [6] * sixes + ctx.roll(roll.actor, len(rolled) - sixes + more)

    gain_stress(ctx, roll.actor, 1, "push")
    ctx.world.note("pushed", [roll.actor])
    result.base, result.stress = again(result.base, 0), again(result.stress, 1)
    pool = replace(pool, level=pool.level + 1)
    _report(ctx, Pushed, roll, pool, result)
    return pool


def _report(ctx: Context, kind: type[Rolled], roll: Roll, pool: Pool, result: Result) -> None:
    shown, skill = faces(result.base, result.stress), say(f"mod-{roll.skill}")
    needed = 0 if roll.passive and not roll.resisting else result.needed
    ctx.emit(kind(roll.actor.noun, shown, _why(pool, result), skill, result.successes, needed, _purpose(roll)))


def _purpose(roll: Roll) -> str:
    """What the roll is for, if no other line has announced it."""
    if roll.skill == "observation" and "ambush" in roll.situation:
        return "noticing"
    if roll.resisting and roll.skill == "stamina":
        return roll.purpose or "enduring"
    return roll.purpose or next((name for name in ("sneaking", "blocking", "retreating") if name in roll.situation), "")


def _why(pool: Pool, result: Result) -> Phrase:
    counts = {"successes": result.successes, "needed": result.needed, "ones": result.stress.count(1)}
    return say("explain-roll", parts=pool.explained(), base=pool.base, stress=pool.stress, **counts)


def _apply_side_effects(ctx: Context, roll: Roll) -> None:
    """Applies the roll's side effects: a tool's Power, exertion, and damage from injuries."""
    actor = roll.actor
    if tool := best_tool(ctx, actor, roll.skill):
        roll_power(ctx, actor, tool)
    if roll.skill in STRENUOUS:
        ctx.sheet(actor).exerted.append(roll.skill)
    if "sneaking" not in roll.situation:
        ctx.sheet(actor).strain += sum(roll.skill in injury.hurts for injury in ctx.injuries(actor))
