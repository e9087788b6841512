"""Dangers that strike every Round, and who can still help against them."""

from operator import attrgetter

from engine.rulesets.year_zero.body.medicine import untried_by
from engine.rulesets.year_zero.combat.action_budget import has_lost_control
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.hazards.cold_and_radiation import cold_on, radiation_on
from engine.rulesets.year_zero.hazards.disease import check_contagion
from engine.rulesets.year_zero.hazards.exposure import check_exposure
from engine.rulesets.year_zero.hazards.fire_damage import is_burning
from engine.rulesets.year_zero.hazards.suffocation import decompress
from engine.rulesets.year_zero.hazards.zone_dangers import is_harmless, is_vented_creature, way_out
from engine.rulesets.year_zero.state import Exposure, Wound
from engine.stealth.fight_start_and_end import fighters, open_fight
from engine.world.state import Actor


def _exposed_by_round(ctx: Context, actor: Actor) -> bool:
    """Whether a hazard that they could be got away from strikes them every Round."""
    if is_burning(ctx, actor) or ctx.hazards(actor.zone, actor).burning:
        return True
    exposures, intervals = ctx.sheet(actor).exposures, ctx.rules.intervals
    own = {"vacuum": intervals.vacuum, "drowning": intervals.drowning, "suffocation": intervals.suffocation}
    graded = [intervals.of(grade) for grade in (cold_on(ctx, actor), radiation_on(ctx, actor)) if grade]
    return "round" in (*graded, *(interval for name, interval in own.items() if name in exposures))


def _dying_by_round(ctx: Context, actor: Actor) -> list[Wound | Exposure]:
    """Each thing that calls for a death roll every Round, the most urgent first."""
    sheet, injuries = ctx.sheet(actor), ctx.scenario.injuries
    wounds = [wound for wound in sheet.wounds if wound.time_left and injuries[wound.kind].fatal == "round"]
    wounds.sort(key=attrgetter("time_left"))
    fire = sheet.exposures.get("fire")
    return [fire, *wounds] if fire and fire.dying else [*wounds]


def counts_rounds(ctx: Context, actor: Actor) -> bool:
    """Whether anything threatens them Round by Round."""
    sheet, zone = ctx.sheet(actor), actor.zone
    if not is_harmless(ctx, zone) and (ctx.hazards(zone, actor).burning or is_vented_creature(ctx, actor, zone)):
        return True
    if sheet.exposures and _exposed_by_round(ctx, actor):
        return True
    return bool((sheet.exposures or sheet.wounds) and _dying_by_round(ctx, actor))


def _rescuers(ctx: Context, victim: Actor) -> list[Actor]:
    """Those who can still do something about what threatens one of the crew Round by Round."""
    if not counts_rounds(ctx, victim):
        return []
    fighting = fighters(ctx.world)
    near = [mate for mate in ctx.world.crew() if mate.zone == victim.zone or (mate in fighting and victim in fighting)]
    able = [mate for mate in near if mate.up and not (has_lost_control(ctx, mate) and mate not in fighting)]
    if is_burning(ctx, victim) or (not victim.up and way_out(ctx, victim)):
        return able
    medics = [medic for ailment in _dying_by_round(ctx, victim) for medic in untried_by(ctx, able, ailment.tried)]
    return medics + ([victim] if victim.up and _exposed_by_round(ctx, victim) else [])


def needs_rescue(ctx: Context) -> bool:
    return any(_rescuers(ctx, mate) for mate in ctx.world.crew())


async def check_for_rescue(ctx: Context) -> None:
    """Updates exposures, and starts Rounds if someone needs rescuing, even with no enemy there."""
    crew = ctx.world.crew()
    check_exposure(ctx, crew)
    await check_contagion(ctx, crew)
    caught_out = [mate for mate in crew if "vacuum" in ctx.sheet(mate).exposures and mate not in fighters(ctx.world)]
    for mate in crew:
        if mate.alive and (helpers := _rescuers(ctx, mate)):
            await open_fight(ctx.world, [mate, *helpers])
    for mate in caught_out:
        await decompress(ctx, mate)
