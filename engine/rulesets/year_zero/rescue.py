"""Dangers that strike every Round, and who can still help against them."""

from operator import attrgetter

from engine.rulesets.year_zero.body.medicine import untried_by
from engine.rulesets.year_zero.combat.budget import has_lost_control
from engine.rulesets.year_zero.hazards.air import decompress
from engine.rulesets.year_zero.hazards.disease import breathe_in
from engine.rulesets.year_zero.hazards.elements import cold_on, radiation_on
from engine.rulesets.year_zero.hazards.exposure import check_exposure
from engine.rulesets.year_zero.hazards.fire import is_burning
from engine.rulesets.year_zero.hazards.perils import way_out
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Exposure, Wound
from engine.stealth.fights import fighters, open_fight
from engine.world.state import Actor


def _exposed_by_round(ref: Referee, actor: Actor) -> bool:
    """Whether a hazard that they could be got away from strikes them every Round."""
    if is_burning(ref, actor) or ref.hazards(actor.zone).burning:
        return True
    exposures, intervals = ref.sheet(actor).exposures, ref.rules.intervals
    own = {"vacuum": intervals.vacuum, "drowning": intervals.drowning, "suffocation": intervals.suffocation}
    graded = [intervals.of(grade) for grade in (cold_on(ref, actor), radiation_on(ref, actor)) if grade]
    return "round" in (*graded, *(interval for name, interval in own.items() if name in exposures))


def _dying_by_round(ref: Referee, actor: Actor) -> list[Wound | Exposure]:
    """Each thing that calls for a death roll every Round, the most urgent first."""
    sheet, injuries = ref.sheet(actor), ref.scenario.injuries
    wounds = [wound for wound in sheet.wounds if wound.time_left and injuries[wound.kind].fatal == "round"]
    wounds.sort(key=attrgetter("time_left"))
    fire = sheet.exposures.get("fire")
    return [fire, *wounds] if fire and fire.dying else [*wounds]


def counts_rounds(ref: Referee, actor: Actor) -> bool:
    """Whether anything threatens them Round by Round."""
    sheet = ref.sheet(actor)
    if ref.hazards(actor.zone).burning:
        return True
    if sheet.exposures and _exposed_by_round(ref, actor):
        return True
    return bool((sheet.exposures or sheet.wounds) and _dying_by_round(ref, actor))


def _rescuers(ref: Referee, victim: Actor) -> list[Actor]:
    """Those who can still do something about what threatens one of the crew Round by Round."""
    if not counts_rounds(ref, victim):
        return []
    fighting = fighters(ref.table)
    near = [mate for mate in ref.table.crew() if mate.zone == victim.zone or (mate in fighting and victim in fighting)]
    able = [mate for mate in near if mate.up and not (has_lost_control(ref, mate) and mate not in fighting)]
    if is_burning(ref, victim) or (not victim.up and way_out(ref, victim)):
        return able
    medics = [medic for ailment in _dying_by_round(ref, victim) for medic in untried_by(ref, able, ailment.tried)]
    return medics + ([victim] if victim.up and _exposed_by_round(ref, victim) else [])


def in_peril(ref: Referee) -> bool:
    return any(_rescuers(ref, mate) for mate in ref.table.crew())


async def watch_for_peril(ref: Referee) -> None:
    """Updates exposures, and starts Rounds if someone needs rescuing, even with no enemy there."""
    crew = ref.table.crew()
    check_exposure(ref, crew)
    await breathe_in(ref, crew)
    caught_out = [mate for mate in crew if "vacuum" in ref.sheet(mate).exposures and mate not in fighters(ref.table)]
    for mate in crew:
        if mate.alive and (helpers := _rescuers(ref, mate)):
            await open_fight(ref.table, [mate, *helpers])
    for mate in caught_out:
        await decompress(ref, mate)
