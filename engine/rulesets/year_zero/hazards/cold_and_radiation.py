"""Cold, other weather, and radiation."""

from collections.abc import Collection

from engine.core import ZoneId, say
from engine.rulesets.year_zero.body.death import death_roll
from engine.rulesets.year_zero.content.places import Weather
from engine.rulesets.year_zero.content.terms import Cold, Radiation
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.events import DiceEvent, faces
from engine.rulesets.year_zero.gear.equipped import suit_of
from engine.rulesets.year_zero.hazards.timers_and_stamina import endure, hazard_damage, is_due
from engine.rulesets.year_zero.hazards.zone_dangers import after_shielding
from engine.rulesets.year_zero.vehicles.riders import vehicle_of
from engine.world.state import Actor, Gear


class RadsRolled(DiceEvent, frozen=True, tag="rads-rolled"):
    rads: int
    damage: int


class RadHealed(DiceEvent, frozen=True, tag="rad-healed"):
    outcome: str
    rads: int


def cold_on(ctx: Context, actor: Actor) -> Cold | None:
    cold = ctx.hazards(actor.zone).cold
    if cold is None or not ctx.is_human(actor):
        return None
    return None if suit_of(ctx, actor).warm or ctx.sheet(actor).sheltered or vehicle_of(ctx, actor) else cold


def storm_on(ctx: Context, actor: Actor) -> Weather | None:
    storm = ctx.hazards(actor.zone).storm
    if storm is None or not ctx.is_human(actor):
        return None
    return None if suit_of(ctx, actor).air or ctx.sheet(actor).sheltered or vehicle_of(ctx, actor) else storm


def radioactive_gear(ctx: Context, zones: Collection[ZoneId]) -> list[tuple[ZoneId, Gear]]:
    """The radioactive items in these zones, carried or lying, with where each is."""
    hot, floors = ctx.radioactive_items, ctx.state.floors
    carried = [
        (one.zone, gear)
        for one in (ctx.world.around(zones) if hot else ())
        for gear in one.gear
        if gear.kind in hot and one.zone in zones and one.alive
    ]
    return carried + [(zone, gear) for zone in zones for gear in floors.get(zone, ()) if gear.kind in hot]


def radiation_on(ctx: Context, actor: Actor) -> Radiation | None:
    """The worst radiation from the zone and the items in it, after their suit's shielding."""
    if ctx.is_creature(actor):
        return None
    items = (ctx.item(gear).radiation for _, gear in radioactive_gear(ctx, [actor.zone]))
    return after_shielding(suit_of(ctx, actor), ctx.hazards(actor.zone).radiation, *items)


async def advance_environment(ctx: Context, actor: Actor, *, by_round: bool) -> None:
    sheet, intervals = ctx.sheet(actor), ctx.rules.intervals
    cold, grade = sheet.exposures.get("cold"), cold_on(ctx, actor)
    if cold and grade and is_due(ctx, cold, intervals.of(grade), by_round=by_round):
        await endure(ctx, actor, "cold", grade)
    if not by_round and actor.alive and (storm := storm_on(ctx, actor)):
        await endure(ctx, actor, storm)
    dose, level = sheet.exposures.get("radiation"), radiation_on(ctx, actor)
    if dose and level and is_due(ctx, dose, intervals.of(level), by_round=by_round):
        await irradiate(ctx, actor)
    recovering = level is None and sheet.rads > sheet.permanent_rads and by_round == (intervals.rad_recovery == "round")
    if recovering and actor.alive and ctx.state.turn % ctx.rules.turns_in(intervals.rad_recovery) == 0:
        _shed_rad(ctx, actor)


async def irradiate(ctx: Context, actor: Actor) -> None:
    """Gives them one rad, and rolls for its damage."""
    sheet = ctx.sheet(actor)
    if not actor.alive or ctx.is_creature(actor):
        return
    sheet.rads += 1
    if sheet.rad_sick:
        await death_roll(ctx, actor, "radiation")
        return
    rolled = ctx.roll(actor, min(sheet.rads, 100))
    ctx.emit(RadsRolled(actor.noun, faces(rolled), say("explain-rads", rads=sheet.rads), sheet.rads, rolled.count(6)))
    await hazard_damage(ctx, actor, "radiation", rolled.count(6))
    sheet.rad_sick = 6 in rolled and not actor.up and ctx.is_human(actor)


def _shed_rad(ctx: Context, actor: Actor) -> None:
    sheet, rolled = ctx.sheet(actor), ctx.roll(actor, 1)
    if rolled == [1]:
        sheet.permanent_rads += 1
    else:
        sheet.rads -= 1
    outcome = "permanent" if rolled == [1] else "healed"
    if outcome == "permanent" or not sheet.asleep:
        ctx.emit(RadHealed(actor.noun, faces(stress=rolled), say("explain-rad-healing"), outcome, sheet.rads))
