"""Applies this rule set's scenario effects."""

from engine.content.effects import Aimed, Effect
from engine.rulesets.year_zero.aftermath import aftermath
from engine.rulesets.year_zero.body.damage import Harm, can_heal, heal, hurt
from engine.rulesets.year_zero.body.injuries import injure, is_synthetic, plant, roll_injury, unmask
from engine.rulesets.year_zero.body.supplies import Need, add_supply, stock_of
from engine.rulesets.year_zero.characters import set_pace
from engine.rulesets.year_zero.content import effects as fx
from engine.rulesets.year_zero.hazards.blasts import explode, fall
from engine.rulesets.year_zero.hazards.breach import breach
from engine.rulesets.year_zero.hazards.disease import contaminate
from engine.rulesets.year_zero.hazards.elements import irradiate
from engine.rulesets.year_zero.hazards.fire import expose_to_fire
from engine.rulesets.year_zero.hazards.wants import deprive
from engine.rulesets.year_zero.life_cycle import excise, implant
from engine.rulesets.year_zero.mind.demands import lean_on
from engine.rulesets.year_zero.mind.panic import roll_panic
from engine.rulesets.year_zero.mind.stress import reassure, unnerve
from engine.rulesets.year_zero.mind.treachery import cast_out_traitors, turn_traitor
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.rescue import watch_for_peril
from engine.rulesets.year_zero.story_points import award_story_points
from engine.stealth.fights import fighters
from engine.story.effects import targets
from engine.story.secrets import has_public_cause
from engine.world.state import Actor, Happening


async def apply(ref: Referee, effect: Effect, cause: Happening) -> None:
    actors = ref.table.actors
    match effect:
        case fx.Resupply(supply=supply) if supply in ref.rules.shared_supplies:
            for actor in targets(ref.table, effect, cause)[:1]:
                await _befall(ref, effect, actor)
        case fx.Stress():
            unnerve(ref, targets(ref.table, effect, cause), effect.stress, "story")
            reassure(ref, targets(ref.table, effect, cause), -effect.stress)
        case fx.Infect():
            await contaminate(ref, targets(ref.table, effect, cause), effect.disease, "contact")
        case fx.Deprive():
            _deprive(ref, targets(ref.table, effect, cause), effect.deprive)
        case fx.Persuade():
            await lean_on(ref, effect, targets(ref.table, effect, cause))
        case Aimed():
            for actor in targets(ref.table, effect, cause):
                if actor.alive:
                    await _befall(ref, effect, actor)
                    set_pace(ref, actor)
        case fx.Blast():
            await explode(ref, effect.zone or cause.zone or next(iter(actors.values())).zone, effect.blast)
        case fx.SetHazards():
            ref.ledger.hazards[effect.zone] = effect.hazards
            ref.ledger.breaches.pop(effect.zone, None)
        case fx.Breach():
            breach(ref, effect.breach)
        case fx.Plant():
            for actor in _of_kind(ref, effect.synthetic):
                plant(ref, actor)
        case fx.Unmask():
            for actor in _of_kind(ref, effect.unmask):
                unmask(ref, actor)
        case fx.Betray() if (traitor := actors.get(effect.traitor)) and traitor.alive:
            turn_traitor(ref, traitor)
            if traitor not in fighters(ref.table):
                cast_out_traitors(ref)
    await aftermath(ref)
    await watch_for_peril(ref)


def _of_kind(ref: Referee, kind: str) -> list[Actor]:
    return [actor for actor in ref.table.of_kind(kind) if actor.alive]


def _deprive(ref: Referee, actors: list[Actor], need: Need) -> None:
    for actor in actors:
        if need != "sleep":
            stock_of(ref, actor, need)[need] = 0
    deprive(ref, actors, need)


async def _befall(ref: Referee, effect: Aimed, actor: Actor) -> None:
    match effect:
        case fx.Damage():
            await hurt(ref, actor, Harm(effect.damage, "accident", effect.piercing, effect.armour))
        case fx.Heal() if can_heal(ref, actor):
            heal(ref, actor, effect.heal)
        case fx.Injure() if ref.is_human(actor) and not is_synthetic(ref, actor):
            await injure(ref, actor, effect.injury, "accident")
        case fx.Injure() if not ref.is_creature(actor):
            unmask(ref, actor)
            await roll_injury(ref, actor, "accident")
        case fx.Panic():
            await roll_panic(ref, actor)
        case fx.Fall():
            await fall(ref, actor, effect.fall, jump=effect.jump)
        case fx.Burn():
            await expose_to_fire(ref, actor, effect.fire)
        case fx.Irradiate():
            for _ in range(effect.rads):
                await irradiate(ref, actor)
        case fx.Implant():
            implant(ref, actor, effect.implant)
        case fx.Excise():
            excise(ref, actor)
        case fx.Resupply():
            add_supply(ref, actor, effect.supply, effect.by)
        case fx.Reward():
            award_story_points(ref, actor, effect.story_points, public=has_public_cause(ref.table, effect.when))
