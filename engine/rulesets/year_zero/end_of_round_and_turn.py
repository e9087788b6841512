"""What happens at the end of each Round and each Turn."""

from engine.rulesets.year_zero.body.death import advance_injuries, death_roll
from engine.rulesets.year_zero.body.recovery import recover
from engine.rulesets.year_zero.body.repairs import end_if_all_shut_down
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.creatures.life_cycle import grow
from engine.rulesets.year_zero.gear.supplies import consume, roll_power
from engine.rulesets.year_zero.hazards.breach import drain_zones
from engine.rulesets.year_zero.hazards.cold_and_radiation import advance_environment
from engine.rulesets.year_zero.hazards.deprivation import advance_deprivation, count_unmet_needs
from engine.rulesets.year_zero.hazards.disease import advance_disease, check_contagion
from engine.rulesets.year_zero.hazards.escape import move_to_safety
from engine.rulesets.year_zero.hazards.exposure import check_exposure
from engine.rulesets.year_zero.hazards.fire_damage import advance_fire
from engine.rulesets.year_zero.hazards.rescue import counts_rounds
from engine.rulesets.year_zero.hazards.suffocation import advance_air_hazards, choke_creature
from engine.rulesets.year_zero.hazards.timers_and_stamina import is_due
from engine.rulesets.year_zero.new_sheets import set_pace
from engine.rulesets.year_zero.stress.frightening_sights import advance_phobia
from engine.rulesets.year_zero.stress.panic_behaviour import advance_panic, clear_brief_panic
from engine.rulesets.year_zero.stress.trauma import advance_traumas
from engine.stealth.fight_start_and_end import fighters
from engine.world.captives import is_captive
from engine.world.state import Actor


def living(ctx: Context) -> list[Actor]:
    return [actor for actor in ctx.world.actors.values() if actor.alive]


async def pass_round(ctx: Context, actors: list[Actor]) -> None:
    check_exposure(ctx, actors)
    for actor in actors:
        fire = ctx.sheet(actor).exposures.get("fire")
        if fire and fire.dying:
            await death_roll(ctx, actor, "fire")
        if actor.alive and (fire or ctx.hazards(actor.zone, actor).fire):
            await advance_fire(ctx, actor)
        await choke_creature(ctx, actor, "vacuum")
        if _is_ailing(ctx, actor):
            await _advance_ailments(ctx, actor, by_round=True)
        await advance_phobia(ctx, actor)
        if actor.mind and actor.up and actor.pace and actor not in fighters(ctx.world):
            await move_to_safety(ctx, actor)


async def pass_turn(ctx: Context) -> None:
    await _pass_unplayed_rounds(ctx)
    crew = ctx.world.crew()
    consume(ctx, crew, "air")
    if ctx.state.turn % ctx.rules.turns_in("day") == 0 and any(mate.up for mate in crew):
        consume(ctx, crew, "water")
        consume(ctx, crew, "food")
    everyone = living(ctx)
    check_exposure(ctx, everyone)
    for actor in everyone:
        clear_brief_panic(ctx, actor)
        await choke_creature(ctx, actor, "gas")
        if _is_ailing(ctx, actor):
            await _advance_ailments(ctx, actor, by_round=False)
    await check_contagion(ctx, living(ctx))
    count_unmet_needs(ctx)
    for actor in living(ctx):
        if actor.alive:
            await _end_turn_for(ctx, actor)
    recover(ctx, living(ctx))
    for actor in living(ctx):
        if actor.alive:
            await advance_panic(ctx, actor)
            await grow(ctx, actor)
    drain_zones(ctx)
    await end_if_all_shut_down(ctx)
    for actor in living(ctx):
        set_pace(ctx, actor)


async def _pass_unplayed_rounds(ctx: Context) -> None:
    """Runs the Turn's remaining Rounds for those who are still in Round-by-Round danger."""
    played, ctx.rules_state.rounds = ctx.rules_state.rounds, 0
    everyone = living(ctx)
    check_exposure(ctx, everyone)
    for actor in everyone:
        for _ in range(ctx.rules.rounds_per_turn - played):
            if not (actor.alive and (counts_rounds(ctx, actor) or 0 < ctx.sheet(actor).near_phobia < 3)):
                break
            await pass_round(ctx, [actor])
            check_exposure(ctx, [actor])


def _is_ailing(ctx: Context, actor: Actor) -> bool:
    sheet = ctx.sheet(actor)
    return bool(sheet.wounds or sheet.exposures or sheet.rads)


async def _advance_ailments(ctx: Context, actor: Actor, *, by_round: bool) -> None:
    sheet, intervals = ctx.sheet(actor), ctx.rules.intervals
    if sheet.wounds and actor.alive:
        await advance_injuries(ctx, actor, by_round=by_round)
    for hazard in (
        (advance_air_hazards, advance_environment, advance_deprivation) if sheet.exposures or sheet.rads else ()
    ):
        if actor.alive:
            await hazard(ctx, actor, by_round=by_round)
    sickness, interval = sheet.exposures.get("disease"), intervals.disease if actor.up else intervals.disease_death
    if sickness and actor.alive and is_due(ctx, sickness, interval, by_round=by_round):
        await advance_disease(ctx, actor, sickness)


async def _end_turn_for(ctx: Context, actor: Actor) -> None:
    """Applies traumas, drains lit gear, and lets the Broken crawl out of danger."""
    if ctx.sheet(actor).traumas and ctx.feels_stress(actor):
        advance_traumas(ctx, actor)
    for gear in actor.gear:
        if gear.lit:
            roll_power(ctx, actor, gear, routine=True)
    if _is_left_to_crawl(ctx, actor):
        await move_to_safety(ctx, actor, of_any=True)


def _is_left_to_crawl(ctx: Context, actor: Actor) -> bool:
    """Broken, but conscious, with nobody there to drag them."""
    if actor.up or not ctx.is_human(actor) or any(friend.up for friend in ctx.friends_near(actor)):
        return False
    is_dying = any(exposure.dying for exposure in ctx.sheet(actor).exposures.values())
    return not (is_dying or is_captive(ctx.world, actor))
