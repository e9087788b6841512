"""Applies this rule set's scenario effects."""

from engine.model.effects import Aimed, Effect
from engine.rulesets.year_zero.after_action import after_action
from engine.rulesets.year_zero.body.damage import Harm, can_heal, heal, hurt
from engine.rulesets.year_zero.body.injuries import injure, is_synthetic, make_secret_synthetic, roll_injury, unmask
from engine.rulesets.year_zero.content import effects as fx
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.creatures.life_cycle import excise, implant
from engine.rulesets.year_zero.dice.story_points import award_story_points
from engine.rulesets.year_zero.gear.supplies import Need, add_supply, stock_of
from engine.rulesets.year_zero.hazards.breach import breach
from engine.rulesets.year_zero.hazards.cold_and_radiation import irradiate
from engine.rulesets.year_zero.hazards.deprivation import deprive
from engine.rulesets.year_zero.hazards.disease import contaminate
from engine.rulesets.year_zero.hazards.explosions import explode, fall
from engine.rulesets.year_zero.hazards.fire_damage import expose_to_fire
from engine.rulesets.year_zero.hazards.rescue import check_for_rescue
from engine.rulesets.year_zero.new_sheets import set_pace
from engine.rulesets.year_zero.social.betrayal import cast_out_traitors, turn_traitor
from engine.rulesets.year_zero.social.manipulating_crew import npc_persuades
from engine.rulesets.year_zero.state import Wound
from engine.rulesets.year_zero.stress.gain_and_relief import relieve_group, stress_group
from engine.rulesets.year_zero.stress.panic_roll_and_spread import roll_panic
from engine.stealth.fight_start_and_end import fighters
from engine.story.effects import targets
from engine.story.private_briefings import has_public_cause
from engine.world.state import Actor, Happening


async def apply_effect(ctx: Context, effect: Effect, cause: Happening) -> None:
    actors = ctx.world.actors
    match effect:
        case fx.Resupply(supply=supply) if supply in ctx.rules.shared_supplies:
            for actor in targets(ctx.world, effect, cause)[:1]:
                await _apply_to(ctx, effect, actor)
        case fx.Stress():
            stress_group(ctx, targets(ctx.world, effect, cause), effect.stress, "story")
            relieve_group(ctx, targets(ctx.world, effect, cause), -effect.stress)
        case fx.Infect():
            await contaminate(ctx, targets(ctx.world, effect, cause), effect.disease, "contact")
        case fx.Deprive():
            _deprive(ctx, targets(ctx.world, effect, cause), effect.deprive)
        case fx.Persuade():
            await npc_persuades(ctx, effect, targets(ctx.world, effect, cause))
        case Aimed():
            for actor in targets(ctx.world, effect, cause):
                if actor.alive:
                    await _apply_to(ctx, effect, actor)
                    set_pace(ctx, actor)
        case fx.Blast():
            await explode(ctx, effect.zone or cause.zone or next(iter(actors.values())).zone, effect.blast)
        case fx.SetHazards():
            ctx.rules_state.hazards[effect.zone] = effect.hazards
            ctx.rules_state.breaches.pop(effect.zone, None)
        case fx.Breach():
            breach(ctx, effect.breach)
        case fx.Plant():
            for actor in ctx.world.living(effect.synthetic):
                make_secret_synthetic(ctx, actor)
        case fx.Unmask():
            for actor in ctx.world.living(effect.unmask):
                unmask(ctx, actor)
        case fx.Betray() if (traitor := actors.get(effect.traitor)) and traitor.alive:
            turn_traitor(ctx, traitor)
            if traitor not in fighters(ctx.world):
                cast_out_traitors(ctx)
    await after_action(ctx)
    await check_for_rescue(ctx)


def _deprive(ctx: Context, actors: list[Actor], need: Need) -> None:
    for actor in actors:
        if need != "sleep":
            stock_of(ctx, actor, need)[need] = 0
    deprive(ctx, actors, need)


async def _apply_to(ctx: Context, effect: Aimed, actor: Actor) -> None:
    match effect:
        case fx.Damage():
            await hurt(ctx, actor, Harm(effect.damage, "accident", effect.piercing, effect.armour))
        case fx.Heal() if can_heal(ctx, actor):
            heal(ctx, actor, effect.heal)
        case fx.Injure() if ctx.is_human(actor) and not is_synthetic(ctx, actor):
            await injure(ctx, actor, Wound(effect.injury), "accident")
        case fx.Injure() if not ctx.is_creature(actor):
            unmask(ctx, actor)
            await roll_injury(ctx, actor, "accident")
        case fx.Panic():
            await roll_panic(ctx, actor)
        case fx.Fall():
            await fall(ctx, actor, effect.fall, jump=effect.jump)
        case fx.Burn():
            await expose_to_fire(ctx, actor, effect.fire)
        case fx.Irradiate():
            for _ in range(effect.rads):
                await irradiate(ctx, actor)
        case fx.Implant():
            implant(ctx, actor, effect.implant)
        case fx.Excise():
            excise(ctx, actor)
        case fx.Resupply():
            add_supply(ctx, actor, effect.supply, effect.by)
        case fx.Reward():
            award_story_points(ctx, actor, effect.story_points, public=has_public_cause(ctx.world, effect.when))
