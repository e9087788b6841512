"""Death rolls, the clocks that call for them, and killing in cold blood."""

from engine.core.phrases import Faces, Noun, Phrase, say
from engine.core.prompts import Offer, choose
from engine.rulesets.year_zero.body.injuries import unmask
from engine.rulesets.year_zero.combat.holds import release
from engine.rulesets.year_zero.dice.pools import Roll, pool_of
from engine.rulesets.year_zero.dice.rolls import StoryPointSpent
from engine.rulesets.year_zero.events import Pair, Solo, faces
from engine.rulesets.year_zero.mind.stress import gain_stress
from engine.rulesets.year_zero.mind.trauma import feels_it
from engine.rulesets.year_zero.referee import Referee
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
    """Stamina, with no stress dice and no push. A synthetic that has been playing along stops short of this."""
    if actor.alive:
        unmask(ref, actor)
    if not actor.alive or not ref.is_human(actor):
        return
    pool = pool_of(ref, Roll(actor, "stamina", situation=["dying"]))
    rolled = ref.roll(actor, pool.base)
    why = say("explain-death", parts=pool.explained(), dice=pool.base)
    ref.emit(DeathRolled(actor.noun, faces(rolled), why, rolled.count(6)))
    if 6 not in rolled and not await _cheats_death(ref, actor):
        release(ref, actor)
        kill(ref.table, actor, cause)


async def _cheats_death(ref: Referee, actor: Actor) -> bool:
    sheet = ref.sheet(actor)
    if not sheet.story_points or actor.side != "crew":
        return False
    offers = [
        Offer("story-point", say("option-story-point", held=sheet.story_points), True, merit=1),
        Offer("accept", say("option-slip-away"), False),
    ]
    spends = await choose(actor.id, "death", say("prompt-death", who=actor.noun), offers)
    if spends:
        sheet.story_points -= 1
        ref.emit(StoryPointSpent(actor.noun, sheet.story_points))
    return spends


async def bleed(ref: Referee, actor: Actor, *, by_round: bool) -> None:
    """A Round or a Turn passes for their injuries."""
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


async def coup_de_grace(ref: Referee, actor: Actor, victim: Actor) -> None:
    """A human killer must fail a roll of bare Empathy to do it to another human."""
    if ref.is_human(actor) and ref.is_human(victim) and not ref.has_perk(actor, "cold-blood"):
        balks = feels_it(ref, actor, "coup")
        gain_stress(ref, actor, 1, "killing")
        if balks:
            ref.table.once_this_turn(f"finish:{victim.id}:{actor.id}")
            ref.emit(Executed(actor.noun, victim.noun, "balked"))
            return
    ref.emit(Executed(actor.noun, victim.noun, "done"))
    kill(ref.table, victim, actor.kind)
