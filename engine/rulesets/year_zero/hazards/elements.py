"""Cold, other weather, and radiation."""

from collections.abc import Collection

from engine.core.ids import ZoneId
from engine.core.phrases import say
from engine.rulesets.year_zero.body.death import death_roll
from engine.rulesets.year_zero.combat.rides import vehicle_of
from engine.rulesets.year_zero.content.places import Weather
from engine.rulesets.year_zero.content.terms import Cold, Radiation
from engine.rulesets.year_zero.events import Thrown, faces
from engine.rulesets.year_zero.hazards.ordeals import holds_out, is_due, wear_down
from engine.rulesets.year_zero.hazards.perils import through
from engine.rulesets.year_zero.kit import suit_of
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Affliction
from engine.world.state import Actor, Gear


class RadsRolled(Thrown, frozen=True, tag="rads-rolled"):
    rads: int
    damage: int


class RadHealed(Thrown, frozen=True, tag="rad-healed"):
    outcome: str
    rads: int


def cold_on(ref: Referee, actor: Actor) -> Cold | None:
    cold = ref.hazards(actor.zone).cold
    if cold is None or not ref.is_human(actor):
        return None
    return None if suit_of(ref, actor).warm or ref.sheet(actor).sheltered or vehicle_of(ref, actor) else cold


def storm_on(ref: Referee, actor: Actor) -> Weather | None:
    storm = ref.hazards(actor.zone).storm
    if storm is None or not ref.is_human(actor):
        return None
    return None if suit_of(ref, actor).air or ref.sheet(actor).sheltered or vehicle_of(ref, actor) else storm


def hot_gear(ref: Referee, zones: Collection[ZoneId]) -> list[tuple[ZoneId, Gear]]:
    """The radioactive items in these zones, carried or lying, with where each is."""
    hot, floors = ref.hot_items, ref.state.floors
    here = [one for one in ref.table.actors.values() if one.zone in zones]
    carried = [(one.zone, gear) for one in here for gear in one.gear if gear.kind in hot and one.alive]
    return carried + [(zone, gear) for zone in zones for gear in floors.get(zone, ()) if gear.kind in hot]


def radiation_on(ref: Referee, actor: Actor) -> Radiation | None:
    """The worst radiation from the zone and the items in it, after their suit's shielding."""
    if ref.is_creature(actor):
        return None
    items = (ref.item(gear).radiation for _, gear in hot_gear(ref, [actor.zone]))
    return through(suit_of(ref, actor), ref.hazards(actor.zone).radiation, *items)


async def weather(ref: Referee, actor: Actor, *, by_round: bool) -> None:
    sheet, intervals = ref.sheet(actor), ref.rules.intervals
    cold, grade = sheet.exposures.get("cold"), cold_on(ref, actor)
    if cold and grade and is_due(ref, cold, intervals.of(grade), by_round=by_round):
        await _endure(ref, actor, "cold", grade)
    if not by_round and actor.alive and (storm := storm_on(ref, actor)):
        await _endure(ref, actor, storm)
    dose, level = sheet.exposures.get("radiation"), radiation_on(ref, actor)
    if dose and level and is_due(ref, dose, intervals.of(level), by_round=by_round):
        await irradiate(ref, actor)
    recovering = level is None and sheet.rads > sheet.permanent_rads and by_round == (intervals.rad_recovery == "round")
    if recovering and actor.alive and ref.state.turn % ref.rules.turns_in(intervals.rad_recovery) == 0:
        _shed_rad(ref, actor)


async def _endure(ref: Referee, actor: Actor, hazard: Affliction, grade: str = "") -> None:
    if not actor.up:
        await death_roll(ref, actor, hazard)
    elif not await holds_out(ref, actor, hazard, grade=grade):
        await wear_down(ref, actor, hazard)


async def irradiate(ref: Referee, actor: Actor) -> None:
    """Gives them one rad, and rolls for its damage."""
    sheet = ref.sheet(actor)
    if not actor.alive or ref.is_creature(actor):
        return
    sheet.rads += 1
    if sheet.rad_sick:
        await death_roll(ref, actor, "radiation")
        return
    rolled = ref.roll(actor, min(sheet.rads, 100))
    ref.emit(RadsRolled(actor.noun, faces(rolled), say("explain-rads", rads=sheet.rads), sheet.rads, rolled.count(6)))
    await wear_down(ref, actor, "radiation", rolled.count(6))
    sheet.rad_sick = 6 in rolled and not actor.up and ref.is_human(actor)


def _shed_rad(ref: Referee, actor: Actor) -> None:
    sheet, rolled = ref.sheet(actor), ref.roll(actor, 1)
    if rolled == [1]:
        sheet.permanent_rads += 1
    else:
        sheet.rads -= 1
    outcome = "permanent" if rolled == [1] else "healed"
    if outcome == "permanent" or not sheet.asleep:
        ref.emit(RadHealed(actor.noun, faces(stress=rolled), say("explain-rad-healing"), outcome, sheet.rads))
