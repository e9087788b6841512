"""Death rolls, the time limits of injuries, and the coup de grace."""

from engine.core.phrases import Faces, Noun, Phrase, say
from engine.core.prompts import Offer, choose
from engine.rulesets.year_zero.body.injuries import unmask
from engine.rulesets.year_zero.combat.holds import release
from engine.rulesets.year_zero.dice.pools import Roll, pool_of
from engine.rulesets.year_zero.dice.rolls import Result
from engine.rulesets.year_zero.dice.stunts import buy_stunts
from engine.rulesets.year_zero.events import Pair, Solo, faces
from engine.rulesets.year_zero.mind.stress import gain_stress
from engine.rulesets.year_zero.mind.trauma import feels_it
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.story_points import spend_story_point, story_point_offer
from engine.world.cast import kill
from engine.world.state import Actor


class DeathRolled(Solo, frozen=True, tag="death-rolled"):
    tone = "danger"
    dice: Faces
    why: Phrase
    successes: int


class InjurySet(Solo, frozen=True, tag="injury-set"):
    tone = "danger"
    injury: Noun


class InjuryHealed(Solo, frozen=True, tag="injury-healed"):
    tone = "good"
    injury: Noun


class Executed(Pair, frozen=True, tag="executed"):
    outcome: str


async def death_roll(ref: Referee, actor: Actor, cause: str) -> None:
    """Rolls Stamina, with no stress dice and no push. A secret synthetic is revealed instead."""
    if actor.alive:
        unmask(ref, actor)
    if not actor.alive or not ref.is_human(actor):
        return
    roll, sheet = Roll(actor, "stamina", situation=["dying"]), ref.sheet(actor)
    pool = pool_of(ref, roll)
    sheet.edges = [edge for edge in sheet.edges if roll.skill not in edge.skills]
    rolled = ref.roll(actor, pool.base)
    why = say("explain-death", parts=pool.explained(), dice=pool.base)
    ref.emit(DeathRolled(actor.noun, faces(rolled), why, rolled.count(6)))
    await buy_stunts(ref, roll, Result(1, rolled, []))
    if 6 not in rolled and not await _cheats_death(ref, actor):
        release(ref, actor)
        kill(ref.table, actor, cause)


async def _cheats_death(ref: Referee, actor: Actor) -> bool:
    point = story_point_offer(ref, actor, merit=1)
    if point is None:
        return False
    offers = [point.instead(True, None), Offer("accept", say("option-slip-away"), False)]
    spends = point.secret or await choose(actor.id, "death", say("prompt-death", who=actor.noun), offers)
    return spends and spend_story_point(ref, actor)


async def bleed(ref: Referee, actor: Actor, *, by_round: bool) -> None:
    """Counts a Round or a Turn off each injury's time limit and healing time."""
    sheet = ref.sheet(actor)
    for wound in list(sheet.wounds):
        if not actor.alive:
            return
        injury, noun = ref.scenario.injuries[wound.kind], Noun("injuries", wound.kind)
        if wound.time_left is not None and by_round == ((injury.fatal or injury.sets_within) == "round"):
            wound.time_left -= 1
            if wound.time_left == 0 and injury.fatal and injury.fatal != "instant":
                wound.time_left = ref.rules.turns_in(injury.fatal)
                await death_roll(ref, actor, wound.kind)
            elif wound.time_left == 0:
                wound.time_left = wound.mends_in = None
                ref.emit(InjurySet(actor.noun, noun))
        if wound.mends_in is not None and not by_round and actor.alive:
            wound.mends_in = max(0, wound.mends_in - 1)
            if wound.mends_in == 0 and wound.time_left is None:
                sheet.wounds.remove(wound)
                ref.emit(InjuryHealed(actor.noun, noun))


def why_no_coup(ref: Referee, actor: Actor, victim: Actor) -> Phrase | None:
    """Outside a fight there is one try each time that the victim falls."""
    if ref.is_machine(victim):
        return say("why-deathless", who=victim.noun)
    balked = actor.id in ref.state.story.tried.get(_coup_goal(ref, victim), ())
    return say("why-tried") if balked and not ref.state.fight else None


def _coup_goal(ref: Referee, victim: Actor) -> str:
    return f"finish:{victim.id}:{ref.sheet(victim).down_since}"


async def coup_de_grace(ref: Referee, actor: Actor, victim: Actor) -> None:
    """To kill a human, the killer must fail an Empathy roll. A secret synthetic is revealed, not killed."""
    if ref.is_human(victim) and not ref.has_perk(actor, "cold-blood"):
        balks = feels_it(ref, actor, "coup")
        gain_stress(ref, actor, 1, "killing")
        if balks:
            ref.state.story.tried.setdefault(_coup_goal(ref, victim), []).append(actor.id)
            ref.emit(Executed(actor.noun, victim.noun, "balked"))
            return
    unmask(ref, victim)
    if not ref.is_machine(victim):
        ref.emit(Executed(actor.noun, victim.noun, "done"))
        kill(ref.table, victim, actor.kind)
