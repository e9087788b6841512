"""How many dice a roll has, and why. The preview of an option and the roll itself both come from here."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import Struct

from engine.core import Noun, Odds, Phrase, say
from engine.rulesets.year_zero.combat.action_budget import helpers_for
from engine.rulesets.year_zero.content.terms import ATTRIBUTE_OF, Situation, Skill
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.odds import beats
from engine.rulesets.year_zero.events import signed
from engine.rulesets.year_zero.gear.equipped import best_tool, worn
from engine.world.sight import light
from engine.world.state import Actor

Modifier = tuple[str | Noun | Phrase, int]
"""A reason (a noun, a phrase, or the key of the message `mod-<reason>`) and the dice that it adds."""

TREMBLING = -2
DARKNESS = -2


class Roll(Struct, frozen=True):
    """A skill roll that someone may make."""

    actor: Actor
    skill: Skill
    modifiers: Sequence[Modifier] = ()
    situation: Sequence[Situation] = ()
    team: Sequence[Actor] = ()
    """Those who help for free, outside a fight."""
    cost: Phrase | None = None
    """The action that it takes in a fight, and so what it costs to help with."""
    against: "Roll | int | None" = None
    """The other side of an opposed roll: someone's roll, or bare dice."""
    extras: bool = False
    """Whether extra successes are worth anything, so that a success is worth pushing."""
    passive: bool = False
    """It cannot be pushed."""
    resisting: bool = False
    """Panic does not cancel it."""
    stress: int = 0
    """Stress that they will have gained by the time that they roll."""
    purpose: str = ""
    """What to report it as being for, if no event says and its situation does not say enough."""


class Pool(Struct, frozen=True):
    parts: list[Modifier]
    total: int
    """The sum of the parts, which may be negative."""
    level: int
    """The roller's stress."""

    @property
    def base(self) -> int:
        return max(0, self.total)

    @property
    def stress(self) -> int:
        """A penalty larger than the base dice removes stress dice."""
        return max(0, self.level + min(0, self.total))

    @property
    def size(self) -> int:
        return self.base + self.stress

    def explained(self) -> tuple[Phrase, ...]:
        return tuple(say("roll-part", what=_reason(why), dice=signed(dice)) for why, dice in self.parts)


def _reason(why: str | Noun | Phrase) -> Phrase:
    if isinstance(why, Phrase):
        return why
    return say(f"mod-{why}") if isinstance(why, str) else say("mod-thing", thing=why)


def pool_of(ctx: Context, roll: Roll) -> Pool:
    actor, attribute = roll.actor, ATTRIBUTE_OF[roll.skill]
    parts = [
        (attribute, ctx.attribute(actor, attribute)),
        (roll.skill, ctx.profile(actor).skills.get(roll.skill, 0)),
        *roll.modifiers,
        *_standing_modifiers(ctx, roll),
        ("help", min(len(roll.team) + len(helpers_for(ctx, actor, roll.cost)), ctx.rules.max_help)),
    ]
    level = ctx.sheet(actor).stress + roll.stress if ctx.feels_stress(actor) else 0
    return Pool([part for part in parts if part[1]], sum(dice for _, dice in parts), level)


def _standing_modifiers(ctx: Context, roll: Roll) -> Iterator[Modifier]:
    """The modifiers from the roller's gear, talents, condition and zone, whatever the roll is for."""
    actor, skill, sheet = roll.actor, roll.skill, ctx.sheet(roll.actor)
    for gear in (best_tool(ctx, actor, skill), worn(actor)):
        if gear:
            yield gear.noun, ctx.item(gear).bonus.get(skill, 0)
    for noun, talent in ctx.talents(actor).items():
        if skill in talent.bonus and (talent.situation is None or _is_in(ctx, roll, talent.situation)):
            yield noun, talent.bonus[skill]
    for wound in sheet.wounds:
        yield wound.noun, ctx.scenario.injuries[wound.kind].penalty.get(skill, 0)
    for edge in sheet.bonuses:
        if skill in edge.skills:
            yield edge.source, edge.dice
    if sheet.panic and sheet.panic.effect == "tremble" and ATTRIBUTE_OF[skill] == "agility":
        yield "trembling", TREMBLING
    if skill == "observation" and light(ctx.world, actor.zone) == "dark" and not ctx.is_creature(actor):
        yield "dark", DARKNESS


def _is_in(ctx: Context, roll: Roll, situation: Situation) -> bool:
    actor = roll.actor
    match situation:
        case "alone":
            return not ctx.friends_near(actor)
        case "with-buddy":
            return any(friend.id == ctx.tie(actor) for friend in ctx.friends_near(actor))
        case "wounded":
            return ctx.sheet(actor).health < ctx.max_health(actor)
        case "dark":
            return light(ctx.world, actor.zone) != "bright"
    return situation in roll.situation


def situation_against(ctx: Context, other: Actor) -> list[Situation]:
    return ["creature"] if ctx.is_creature(other) else []


def odds_of(ctx: Context, roll: Roll) -> Odds:
    """The odds of the roll before any push."""
    pool = pool_of(ctx, roll)
    opposing = pool_of(ctx, roll.against).size if isinstance(roll.against, Roll) else roll.against or 0
    return Odds(
        beats(pool.size, opposing), say("pool", skill=say(f"mod-{roll.skill}"), base=pool.base, stress=pool.stress)
    )


def preview(ctx: Context, roll: Roll) -> Callable[[], Odds]:
    return partial(odds_of, ctx, roll)


def best_of(ctx: Context, rolls: Sequence[Roll]) -> Roll:
    return rolls[0] if len(rolls) == 1 else max(rolls, key=lambda roll: pool_of(ctx, roll).total)


def worst_of(ctx: Context, rolls: Sequence[Roll]) -> Roll:
    return rolls[0] if len(rolls) == 1 else min(rolls, key=lambda roll: pool_of(ctx, roll).total)
