"""Carries out this rule set's scenario effects, and answers its facts."""

from collections.abc import Callable

from engine.content.effects import Aimed, Effect
from engine.content.scope import Value
from engine.rulesets.year_zero.aftermath import aftermath
from engine.rulesets.year_zero.body.damage import Harm, can_heal, heal, hurt
from engine.rulesets.year_zero.body.injuries import injure, roll_injury, unmask
from engine.rulesets.year_zero.body.supplies import add_supply, rating, slake
from engine.rulesets.year_zero.characters import award_story_points
from engine.rulesets.year_zero.clock import watch_for_peril
from engine.rulesets.year_zero.content import effects as fx
from engine.rulesets.year_zero.hazards.blasts import explode, fall
from engine.rulesets.year_zero.hazards.breach import breach
from engine.rulesets.year_zero.hazards.disease import expose_to_disease
from engine.rulesets.year_zero.hazards.elements import irradiate
from engine.rulesets.year_zero.hazards.fire import expose_to_fire
from engine.rulesets.year_zero.hazards.wants import deprive
from engine.rulesets.year_zero.life_cycle import implant
from engine.rulesets.year_zero.mind.panic import roll_panic
from engine.rulesets.year_zero.mind.stress import shift_stress
from engine.rulesets.year_zero.mind.treachery import cast_out_traitors, turn_traitor
from engine.rulesets.year_zero.referee import Referee
from engine.stealth.fights import fighters
from engine.story.effects import targets
from engine.world.state import Actor, Happening


async def apply(ref: Referee, effect: Effect, cause: Happening) -> None:
    actors = ref.table.actors
    match effect:
        case fx.Resupply(supply=supply) if supply in ref.rules.shared_supplies:
            for actor in targets(ref.table, effect, cause)[:1]:
                await _befall(ref, effect, actor)
        case Aimed():
            for actor in targets(ref.table, effect, cause):
                if actor.alive:
                    await _befall(ref, effect, actor)
        case fx.Blast():
            await explode(ref, effect.zone or cause.zone or next(iter(actors.values())).zone, effect.blast)
        case fx.SetHazards():
            ref.ledger.hazards[effect.zone] = effect.hazards
            ref.ledger.breaches.pop(effect.zone, None)
        case fx.Breach():
            breach(ref, effect.breach)
        case fx.Unmask():
            for actor in [actor for actor in actors.values() if actor.kind == effect.unmask and actor.alive]:
                unmask(ref, actor)
        case fx.Betray() if (traitor := actors.get(effect.traitor)) and traitor.alive:
            turn_traitor(ref, traitor)
            if traitor not in fighters(ref.table):
                cast_out_traitors(ref)
    await aftermath(ref)
    await watch_for_peril(ref)


async def _befall(ref: Referee, effect: Aimed, actor: Actor) -> None:
    match effect:
        case fx.Damage():
            await hurt(ref, actor, Harm(effect.damage, "accident", effect.piercing, effect.armour))
        case fx.Heal() if can_heal(ref, actor):
            heal(ref, actor, effect.heal)
        case fx.Injure() if ref.is_human(actor) and ref.profile(actor).synthetic is None:
            await injure(ref, actor, effect.injury, "accident")
        case fx.Injure() if not ref.is_creature(actor):
            unmask(ref, actor)
            await roll_injury(ref, actor, "accident")
        case fx.Stress():
            shift_stress(ref, actor, effect.stress, "horror")
        case fx.Panic():
            await roll_panic(ref, actor)
        case fx.Fall():
            await fall(ref, actor, effect.fall, jump=effect.jump)
        case fx.Burn():
            await expose_to_fire(ref, actor, effect.fire)
        case fx.Infect():
            await expose_to_disease(ref, actor, effect.disease)
        case fx.Irradiate():
            for _ in range(effect.rads):
                await irradiate(ref, actor)
        case fx.Implant():
            implant(ref, actor, effect.implant)
        case fx.Deprive():
            if effect.deprive != "sleep":
                add_supply(ref, actor, effect.deprive, -(rating(ref, actor, effect.deprive) or 0))
            deprive(ref, actor, effect.deprive)
        case fx.Resupply():
            add_supply(ref, actor, effect.supply, effect.by)
            if effect.by > 0:
                slake(ref, actor, effect.supply)
        case fx.Reward():
            award_story_points(ref, actor, effect.story_points)


_OF_SOMEONE: dict[str, Callable[[Referee, Actor], Value]] = {
    "health": lambda ref, actor: ref.sheet(actor).health,
    "stress": lambda ref, actor: ref.sheet(actor).stress,
    "air": lambda ref, actor: rating(ref, actor, "air") or 0,
    "water": lambda ref, actor: rating(ref, actor, "water") or 0,
    "food": lambda ref, actor: rating(ref, actor, "food") or 0,
    "panicking": lambda ref, actor: ref.sheet(actor).fit is not None,
    "injured": lambda ref, actor: bool(ref.sheet(actor).wounds),
    "sick": lambda ref, actor: "disease" in ref.sheet(actor).exposures,
    "implanted": lambda ref, actor: ref.sheet(actor).embryo is not None,
    "unmasked": lambda ref, actor: ref.sheet(actor).unmasked,
    "traitor": lambda ref, actor: ref.sheet(actor).traitor,
}


def fact(ref: Referee, name: str, ids: tuple[str, ...]) -> Value:
    """Of someone who is not in the game, every number is 0 and nothing is true."""
    if name == "shift" or name == "day":
        return max(0, ref.state.turn - 1) // ref.rules.turns_in("shift" if name == "shift" else "day") + 1
    if name == "breached":
        return ids[0] in ref.ledger.breaches
    actor = ref.table.actors.get(ids[0])
    if actor is None:
        return fx.FACTS[name].result()
    return ref.tie(actor, rival=name == "rival") == ids[1] if len(ids) == 2 else _OF_SOMEONE[name](ref, actor)
