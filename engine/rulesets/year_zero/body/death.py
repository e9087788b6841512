"""Death rolls, the time limits of injuries, and the coup de grace."""

from functools import partial

from engine.core import Action, ActorEvent, Noun, Offer, Refusal, TargetEvent, choose, say
from engine.rulesets.year_zero.body.gait import reporting_gait
from engine.rulesets.year_zero.body.injuries import unmask
from engine.rulesets.year_zero.combat.action_budget import SLOW
from engine.rulesets.year_zero.combat.grapples import release
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.pools import Roll, pool_of
from engine.rulesets.year_zero.dice.rolls_and_pushing import Result
from engine.rulesets.year_zero.dice.story_points import spend_story_point, story_point_offer
from engine.rulesets.year_zero.dice.stunts import buy_stunts
from engine.rulesets.year_zero.events import DiceEvent, faces
from engine.rulesets.year_zero.stress.gain_and_relief import gain_stress
from engine.rulesets.year_zero.stress.trauma import roll_empathy
from engine.world.actors import kill
from engine.world.state import Actor


class DeathRolled(DiceEvent, frozen=True, tag="death-rolled"):
    tone = "danger"
    successes: int
    lost_to: str
    """For a failure, the hazard, or else `wound`."""


class Reprieved(ActorEvent, frozen=True, tag="reprieved"):
    """A Story Point has saved them from a failed death roll."""


class InjurySet(ActorEvent, frozen=True, tag="injury-set"):
    tone = "danger"
    injury: Noun


class InjuryHealed(ActorEvent, frozen=True, tag="injury-healed"):
    tone = "good"
    injury: Noun


class Executed(TargetEvent, frozen=True, tag="executed"):
    outcome: str


async def death_roll(ctx: Context, actor: Actor, cause: str) -> None:
    """Rolls Stamina, with no stress dice and no push. A secret synthetic is revealed instead."""
    if actor.alive:
        unmask(ctx, actor)
    if not actor.alive or not ctx.is_human(actor):
        return
    roll, sheet = Roll(actor, "stamina", situation=["dying"]), ctx.sheet(actor)
    pool = pool_of(ctx, roll)
    sheet.bonuses = [edge for edge in sheet.bonuses if roll.skill not in edge.skills]
    rolled = ctx.roll(actor, pool.base)
    why = say("explain-death", parts=pool.explained(), dice=pool.base)
    lost_to = "" if 6 in rolled else "wound" if cause in ctx.scenario.injuries else cause
    ctx.emit(DeathRolled(actor.noun, faces(rolled), why, rolled.count(6), lost_to))
    await buy_stunts(ctx, roll, Result(1, rolled, []), report=False)  # only the last of several is shown
    if 6 in rolled:
        return
    if await _spends_point_to_live(ctx, actor):
        ctx.emit(Reprieved(actor.noun))
    else:
        release(ctx, actor)
        kill(ctx.world, actor, cause)


async def _spends_point_to_live(ctx: Context, actor: Actor) -> bool:
    point = story_point_offer(ctx, actor, merit=1)
    if point is None:
        return False
    offers = [point.instead(True, None), Offer("accept", say("option-slip-away"), False)]
    spends = point.secret or await choose(actor.id, "death", say("prompt-death", who=actor.noun), offers)
    return spends and spend_story_point(ctx, actor)


async def advance_injuries(ctx: Context, actor: Actor, *, by_round: bool) -> None:
    """Counts a Round or a Turn off each injury's time limit and healing time."""
    sheet = ctx.sheet(actor)
    for wound in list(sheet.wounds):
        if not actor.alive:
            return
        injury, noun = ctx.scenario.injuries[wound.kind], wound.noun
        if wound.time_left is not None and by_round == ((injury.fatal or injury.sets_within) == "round"):
            wound.time_left -= 1
            if wound.time_left == 0 and injury.fatal and injury.fatal != "instant":
                wound.time_left = ctx.rules.turns_in(injury.fatal)
                await death_roll(ctx, actor, wound.kind)
            elif wound.time_left == 0:
                wound.time_left = wound.heals_in = None
                ctx.emit(InjurySet(actor.noun, noun))
        if wound.heals_in is not None and not by_round and actor.alive:
            wound.heals_in = max(0, wound.heals_in - 1)
            if wound.heals_in == 0 and wound.time_left is None:
                with reporting_gait(ctx, actor):
                    sheet.wounds.remove(wound)
                    ctx.emit(InjuryHealed(actor.noun, noun))


def coup_action(ctx: Context, actor: Actor, victim: Actor) -> Action:
    """Outside a fight there is one try each time that the victim falls."""
    id_, label = f"finish:{victim.id}", say("option-finish", target=victim.noun)
    if ctx.is_machine(victim):
        return Refusal(id_, label, say("why-deathless", who=victim.noun))
    if not ctx.state.fight and actor.id in ctx.state.story.tried.get(_coup_goal(ctx, victim), ()):
        return Refusal(id_, label, say("why-tried"))
    return Offer(id_, label, partial(_coup_de_grace, ctx, actor, victim), target=victim.id, cost=SLOW)


def _coup_goal(ctx: Context, victim: Actor) -> str:
    return f"finish:{victim.id}:{ctx.sheet(victim).down_since}"


async def _coup_de_grace(ctx: Context, actor: Actor, victim: Actor) -> None:
    """To kill a human, the killer must fail an Empathy roll. A secret synthetic is revealed, not killed."""
    if ctx.is_human(victim) and not ctx.has_perk(actor, "cold-blood"):
        balks = roll_empathy(ctx, actor, "coup")
        gain_stress(ctx, actor, 1, "killing")
        if balks:
            ctx.state.story.tried.setdefault(_coup_goal(ctx, victim), []).append(actor.id)
            ctx.emit(Executed(actor.noun, victim.noun, "balked"))
            return
    unmask(ctx, victim)
    if not ctx.is_machine(victim):
        ctx.emit(Executed(actor.noun, victim.noun, "done"))
        kill(ctx.world, victim, actor.kind)
