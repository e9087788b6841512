"""One clock for Rounds, Turns, Shifts and days, and all that runs on it."""

from collections.abc import Iterable

from engine.rulesets.year_zero.body.death import bleed, death_roll
from engine.rulesets.year_zero.body.medicine import treatable, untried_by
from engine.rulesets.year_zero.body.recovery import recover
from engine.rulesets.year_zero.body.repairs import abandon_machines
from engine.rulesets.year_zero.body.supplies import consume, drain, stock_of
from engine.rulesets.year_zero.characters import set_pace
from engine.rulesets.year_zero.combat.budget import has_lost_control
from engine.rulesets.year_zero.hazards.air import breathe, decompress, want_of_air
from engine.rulesets.year_zero.hazards.breach import drain_zones
from engine.rulesets.year_zero.hazards.disease import breathe_in, sicken
from engine.rulesets.year_zero.hazards.elements import cold_on, hot_gear, radiation_on, weather
from engine.rulesets.year_zero.hazards.escape import get_clear
from engine.rulesets.year_zero.hazards.fire import burn_on, is_burning
from engine.rulesets.year_zero.hazards.ordeals import afflict, is_due, spare
from engine.rulesets.year_zero.hazards.perils import way_out
from engine.rulesets.year_zero.hazards.wants import go_without, waste_away
from engine.rulesets.year_zero.life_cycle import grow
from engine.rulesets.year_zero.mind.compulsion import run_its_course, shake_off
from engine.rulesets.year_zero.mind.horrors import linger
from engine.rulesets.year_zero.mind.trauma import live_with_it
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Affliction, Wound
from engine.stealth.fights import fighters, open_fight
from engine.world.state import Actor


def living(ref: Referee) -> list[Actor]:
    return [actor for actor in ref.table.actors.values() if actor.alive]


def check_exposure(ref: Referee, actors: Iterable[Actor]) -> None:
    """Start and end exposures, to match where they are and what they have on."""
    changed: dict[tuple[Affliction, bool], list[Actor]] = {}
    hot = [zone for zone, _ in hot_gear(ref)]
    for actor in actors:
        exposures = ref.sheet(actor).exposures
        at_ease = not exposures and actor.zone not in hot and ref.hazards(actor.zone).harmless
        if (at_ease and stock_of(ref, actor, "air").get("air") != 0) or not actor.alive or ref.is_creature(actor):
            continue
        found = want_of_air(ref, actor)
        found |= {"cold": bool(cold_on(ref, actor)), "radiation": bool(radiation_on(ref, actor))}
        for hazard, exposed in found.items():
            if exposed != (hazard in exposures):
                changed.setdefault((hazard, exposed), []).append(actor)
    for (hazard, exposed), those in changed.items():
        (afflict if exposed else spare)(ref, those, hazard)


async def pass_round(ref: Referee, actors: list[Actor]) -> None:
    check_exposure(ref, actors)
    for actor in actors:
        fire = ref.sheet(actor).exposures.get("fire")
        if fire and fire.dying:
            await death_roll(ref, actor, "fire")
        if actor.alive and (fire or ref.hazards(actor.zone).fire):
            await burn_on(ref, actor)
        await _suffer(ref, actor, by_round=True)
        await linger(ref, actor)
        if actor.mind and actor.up and actor.pace and actor not in fighters(ref.table):
            await get_clear(ref, actor)


async def pass_turn(ref: Referee) -> None:
    await _pass_unplayed_rounds(ref)
    crew = ref.table.crew()
    consume(ref, crew, "air")
    if ref.state.turn % ref.rules.turns_in("day") == 0:
        consume(ref, crew, "water")
        consume(ref, crew, "food")
    check_exposure(ref, living(ref))
    for actor in living(ref):
        shake_off(ref, actor)
        await _suffer(ref, actor, by_round=False)
    await breathe_in(ref, living(ref))
    go_without(ref)
    for actor in living(ref):
        if actor.alive:
            await _get_by(ref, actor)
    recover(ref, living(ref))
    for actor in living(ref):
        if actor.alive:
            await run_its_course(ref, actor)
            await grow(ref, actor)
    drain_zones(ref)
    await abandon_machines(ref)
    for actor in living(ref):
        set_pace(ref, actor)


async def _pass_unplayed_rounds(ref: Referee) -> None:
    """What is left of the Turn, for those whom nobody could help."""
    played, ref.ledger.rounds = ref.ledger.rounds, 0
    check_exposure(ref, living(ref))
    for actor in living(ref):
        for _ in range(ref.rules.rounds_per_turn - played):
            if not (actor.alive and (_counts_rounds(ref, actor) or 0 < ref.sheet(actor).near_phobia < 3)):
                break
            await pass_round(ref, [actor])
            check_exposure(ref, [actor])


async def _suffer(ref: Referee, actor: Actor, *, by_round: bool) -> None:
    sheet, intervals = ref.sheet(actor), ref.rules.intervals
    if sheet.wounds and actor.alive:
        await bleed(ref, actor, by_round=by_round)
    for hazard in (breathe, weather, waste_away) if sheet.exposures or sheet.rads else ():
        if actor.alive:
            await hazard(ref, actor, by_round=by_round)
    sickness, interval = sheet.exposures.get("disease"), intervals.disease if actor.up else intervals.disease_death
    if sickness and actor.alive and is_due(ref, sickness, interval, by_round=by_round):
        await sicken(ref, actor, sickness)


async def _get_by(ref: Referee, actor: Actor) -> None:
    """The end of a Turn for one of the living."""
    if ref.has_nerves(actor):
        live_with_it(ref, actor)
    for gear in actor.gear:
        if gear.lit:
            drain(ref, actor, gear, routine=True)
    if _is_left_to_crawl(ref, actor):
        await get_clear(ref, actor, of_any=True)


def _is_left_to_crawl(ref: Referee, actor: Actor) -> bool:
    """Broken, but conscious, with nobody there to drag them."""
    if actor.up or not ref.is_human(actor) or any(friend.up for friend in ref.friends_near(actor)):
        return False
    return not any(exposure.dying for exposure in ref.sheet(actor).exposures.values())


def _exposed_by_round(ref: Referee, actor: Actor) -> bool:
    """To something that they could get out of, or be got out of."""
    hazards = ref.hazards(actor.zone)
    if is_burning(ref, actor) or (hazards.fire and not (hazards.vacuum or hazards.flooded)):
        return True
    exposures, intervals = ref.sheet(actor).exposures, ref.rules.intervals
    if not exposures:
        return False
    own = {"vacuum": intervals.vacuum, "drowning": intervals.drowning, "suffocation": intervals.suffocation}
    graded = [intervals.of(grade) for grade in (cold_on(ref, actor), radiation_on(ref, actor)) if grade]
    return "round" in (*graded, *(interval for name, interval in own.items() if name in exposures))


def _dying_by_round(ref: Referee, actor: Actor) -> list[dict[str, int]]:
    """For each thing that calls for a death roll every Round, who has tried to treat it."""
    fire, injuries = ref.sheet(actor).exposures.get("fire"), ref.scenario.injuries
    return [
        ailment.tried
        for ailment in treatable(ref, actor)
        if ailment is fire
        or (isinstance(ailment, Wound) and ailment.time_left and injuries[ailment.kind].fatal == "round")
    ]


def _counts_rounds(ref: Referee, actor: Actor) -> bool:
    sheet = ref.sheet(actor)
    return _exposed_by_round(ref, actor) or bool((sheet.wounds or sheet.exposures) and _dying_by_round(ref, actor))


def rescuers(ref: Referee, victim: Actor) -> list[Actor]:
    """Those who can still do something about what threatens one of the crew Round by Round."""
    if not _counts_rounds(ref, victim):
        return []
    fighting = fighters(ref.table)
    near = [mate for mate in ref.table.crew() if mate.zone == victim.zone or (mate in fighting and victim in fighting)]
    able = [mate for mate in near if mate.up and not (has_lost_control(ref, mate) and mate not in fighting)]
    if is_burning(ref, victim) or (not victim.up and way_out(ref, victim)):
        return able
    medics = [medic for tried in _dying_by_round(ref, victim) for medic in untried_by(ref, able, tried)]
    return medics + ([victim] if victim.up and _exposed_by_round(ref, victim) else [])


def in_peril(ref: Referee) -> bool:
    return any(rescuers(ref, mate) for mate in ref.table.crew())


async def watch_for_peril(ref: Referee) -> None:
    """Go over to Rounds, enemies or not."""
    crew = ref.table.crew()
    check_exposure(ref, crew)
    await breathe_in(ref, crew)
    caught_out = [mate for mate in crew if "vacuum" in ref.sheet(mate).exposures and mate not in fighters(ref.table)]
    for mate in crew:
        if mate.alive and (helpers := rescuers(ref, mate)):
            await open_fight(ref.table, [mate, *helpers])
    for mate in caught_out:
        await decompress(ref, mate)
