"""What happens at the end of each Round and each Turn."""

from engine.rulesets.year_zero.body.death import bleed, death_roll
from engine.rulesets.year_zero.body.recovery import recover
from engine.rulesets.year_zero.body.repairs import abandon_machines
from engine.rulesets.year_zero.body.supplies import consume, drain
from engine.rulesets.year_zero.characters import set_pace
from engine.rulesets.year_zero.hazards.air import breathe
from engine.rulesets.year_zero.hazards.breach import drain_zones
from engine.rulesets.year_zero.hazards.disease import breathe_in, sicken
from engine.rulesets.year_zero.hazards.elements import weather
from engine.rulesets.year_zero.hazards.escape import get_clear
from engine.rulesets.year_zero.hazards.exposure import check_exposure
from engine.rulesets.year_zero.hazards.fire import burn_on
from engine.rulesets.year_zero.hazards.ordeals import is_due
from engine.rulesets.year_zero.hazards.wants import go_without, waste_away
from engine.rulesets.year_zero.life_cycle import grow
from engine.rulesets.year_zero.mind.compulsion import run_its_course, shake_off
from engine.rulesets.year_zero.mind.horrors import linger
from engine.rulesets.year_zero.mind.trauma import live_with_it
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.rescue import counts_rounds
from engine.stealth.fights import fighters
from engine.world.state import Actor


def living(ref: Referee) -> list[Actor]:
    return [actor for actor in ref.table.actors.values() if actor.alive]


async def pass_round(ref: Referee, actors: list[Actor]) -> None:
    check_exposure(ref, actors)
    for actor in actors:
        fire = ref.sheet(actor).exposures.get("fire")
        if fire and fire.dying:
            await death_roll(ref, actor, "fire")
        if actor.alive and (fire or ref.hazards(actor.zone).fire):
            await burn_on(ref, actor)
        if _is_ailing(ref, actor):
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
    everyone = living(ref)
    check_exposure(ref, everyone)
    for actor in everyone:
        shake_off(ref, actor)
        if _is_ailing(ref, actor):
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
    """Runs the Turn's remaining Rounds for those who are still in Round-by-Round danger."""
    played, ref.ledger.rounds = ref.ledger.rounds, 0
    everyone = living(ref)
    check_exposure(ref, everyone)
    for actor in everyone:
        for _ in range(ref.rules.rounds_per_turn - played):
            if not (actor.alive and (counts_rounds(ref, actor) or 0 < ref.sheet(actor).near_phobia < 3)):
                break
            await pass_round(ref, [actor])
            check_exposure(ref, [actor])


def _is_ailing(ref: Referee, actor: Actor) -> bool:
    sheet = ref.sheet(actor)
    return bool(sheet.wounds or sheet.exposures or sheet.rads)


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
    """Applies traumas, drains lit gear, and lets the Broken crawl out of danger."""
    if ref.sheet(actor).traumas and ref.has_nerves(actor):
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
