"""One clock for Rounds, Turns, Shifts and days, and all that runs on it."""

from engine.rulesets.year_zero.body.death import bleed, death_roll
from engine.rulesets.year_zero.body.medicine import treatable, untried_by
from engine.rulesets.year_zero.body.recovery import recover
from engine.rulesets.year_zero.body.supplies import consume, drain
from engine.rulesets.year_zero.characters import set_pace
from engine.rulesets.year_zero.combat.budget import has_lost_control
from engine.rulesets.year_zero.hazards.air import breathe, check_air
from engine.rulesets.year_zero.hazards.breach import drain_zones
from engine.rulesets.year_zero.hazards.disease import sicken
from engine.rulesets.year_zero.hazards.elements import check_elements, cold_on, radiation_on, weather
from engine.rulesets.year_zero.hazards.fire import burn_on, is_burning
from engine.rulesets.year_zero.hazards.ordeals import is_due
from engine.rulesets.year_zero.hazards.wants import go_without, waste_away
from engine.rulesets.year_zero.life_cycle import grow
from engine.rulesets.year_zero.mind.compulsion import run_its_course
from engine.rulesets.year_zero.mind.horrors import linger
from engine.rulesets.year_zero.mind.trauma import live_with_it
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Wound
from engine.stealth.fights import fighters, open_fight
from engine.world.state import Actor


def living(ref: Referee) -> list[Actor]:
    return [actor for actor in ref.table.actors.values() if actor.alive]


def check_exposure(ref: Referee, actor: Actor) -> None:
    if actor.alive and not ref.is_creature(actor):
        check_air(ref, actor)
        check_elements(ref, actor)


async def pass_round(ref: Referee, actors: list[Actor]) -> None:
    for actor in actors:
        check_exposure(ref, actor)
    for actor in actors:
        fire = ref.sheet(actor).exposures.get("fire")
        if fire and fire.dying:
            death_roll(ref, actor, "fire")
        if actor.alive and (fire or ref.hazards(actor.zone).fire):
            await burn_on(ref, actor)
        await _suffer(ref, actor, by_round=True)
        await linger(ref, actor)


async def pass_turn(ref: Referee) -> None:
    await _pass_unplayed_rounds(ref)
    crew, turn = ref.table.crew(), ref.state.turn
    consume(ref, crew, "air")
    if turn % ref.rules.turns_in("day") == 0:
        consume(ref, crew, "water")
        consume(ref, crew, "food")
    for actor in living(ref):
        check_exposure(ref, actor)
    for actor in living(ref):
        await _suffer(ref, actor, by_round=False)
        if actor.alive:
            await _get_by(ref, actor)
    drain_zones(ref)
    for actor in living(ref):
        set_pace(ref, actor)


async def _pass_unplayed_rounds(ref: Referee) -> None:
    """What is left of the Turn, for those whom nobody could help."""
    played, ref.ledger.rounds = ref.ledger.rounds, 0
    for actor in living(ref):
        check_exposure(ref, actor)
        for _ in range(ref.rules.rounds_per_turn - played):
            if not (actor.alive and (_counts_rounds(ref, actor) or 0 < ref.sheet(actor).near_phobia < 3)):
                break
            await pass_round(ref, [actor])


async def _suffer(ref: Referee, actor: Actor, *, by_round: bool) -> None:
    sheet, intervals = ref.sheet(actor), ref.rules.intervals
    if sheet.wounds and actor.alive:
        bleed(ref, actor, by_round=by_round)
    for hazard in (breathe, weather, waste_away) if sheet.exposures or sheet.rads else ():
        if actor.alive:
            await hazard(ref, actor, by_round=by_round)
    sickness, interval = sheet.exposures.get("disease"), intervals.disease if actor.up else intervals.disease_death
    if sickness and actor.alive and is_due(ref, sickness, interval, by_round=by_round):
        await sicken(ref, actor, sickness)


async def _get_by(ref: Referee, actor: Actor) -> None:
    """The end of a Turn for one of the living."""
    if ref.has_nerves(actor):
        go_without(ref, actor)
        live_with_it(ref, actor)
    for gear in actor.gear:
        if gear.lit:
            drain(ref, actor, gear)
    recover(ref, actor)
    await run_its_course(ref, actor)
    await grow(ref, actor)


def _exposed_by_round(ref: Referee, actor: Actor) -> bool:
    """To something that they could get out of, or be got out of."""
    if is_burning(ref, actor) or ref.hazards(actor.zone).fire:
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
    return _exposed_by_round(ref, actor) or bool(_dying_by_round(ref, actor))


def rescuers(ref: Referee, victim: Actor) -> list[Actor]:
    """Those who can still do something about what threatens one of the crew Round by Round."""
    if not _counts_rounds(ref, victim):
        return []
    fighting = fighters(ref.table)
    near = [mate for mate in ref.table.crew() if mate.zone == victim.zone or (mate in fighting and victim in fighting)]
    able = [mate for mate in near if mate.up and not (has_lost_control(ref, mate) and mate not in fighting)]
    if is_burning(ref, victim):
        return able
    medics = [medic for tried in _dying_by_round(ref, victim) for medic in untried_by(ref, able, tried)]
    return medics + ([victim] if victim.up and _exposed_by_round(ref, victim) else [])


def in_peril(ref: Referee) -> bool:
    return any(rescuers(ref, mate) for mate in ref.table.crew())


async def watch_for_peril(ref: Referee) -> None:
    """Go over to Rounds, enemies or not."""
    for mate in ref.table.crew():
        check_exposure(ref, mate)
    for mate in ref.table.crew():
        if helpers := rescuers(ref, mate):
            await open_fight(ref.table, [mate, *helpers])
