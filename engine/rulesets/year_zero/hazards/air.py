"""Vacuum, suffocation and drowning."""

from engine.rulesets.year_zero.body.death import death_roll
from engine.rulesets.year_zero.body.supplies import rating
from engine.rulesets.year_zero.combat.rides import vehicle_of
from engine.rulesets.year_zero.content.terms import Interval
from engine.rulesets.year_zero.hazards.ordeals import afflict, collapse, holds_out, is_due, wear_down
from engine.rulesets.year_zero.kit import suit_of
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Affliction, Exposure
from engine.world.state import Actor


def is_sealed_in(ref: Referee, actor: Actor) -> bool:
    vehicle = vehicle_of(ref, actor)
    return bool(suit_of(ref, actor).air) or (vehicle is not None and ref.scenario.vehicles[vehicle].sealed)


def check_air(ref: Referee, actor: Actor) -> None:
    """Bring their exposure up to date. Someone who has drowned is dying until they are treated, wherever they lie."""
    hazards, human = ref.hazards(actor.zone), ref.is_human(actor)
    bare = human and not is_sealed_in(ref, actor)
    air, drowning = rating(ref, actor, "air"), ref.sheet(actor).exposures.get("drowning")
    afflict(ref, actor, "vacuum", exposed=bare and hazards.vacuum)
    afflict(ref, actor, "suffocation", exposed=air == 0 or (air is None and bare and hazards.foul_air))
    afflict(ref, actor, "drowning", exposed=(bare and hazards.flooded) or bool(drowning and drowning.dying))


async def breathe(ref: Referee, actor: Actor, *, by_round: bool) -> None:
    exposures, intervals = ref.sheet(actor).exposures, ref.rules.intervals
    if (vacuum := exposures.get("vacuum")) and is_due(ref, vacuum, intervals.vacuum, by_round=by_round):
        await _fade(ref, actor, "vacuum", vacuum, intervals.vacuum)
    if (choking := exposures.get("suffocation")) and is_due(ref, choking, intervals.suffocation, by_round=by_round):
        await _fade(ref, actor, "suffocation", choking, intervals.suffocation)
    if (drowning := exposures.get("drowning")) and is_due(ref, drowning, intervals.drowning, by_round=by_round):
        if drowning.dying:
            death_roll(ref, actor, "drowning")
        elif not await holds_out(ref, actor, "drowning"):
            await wear_down(ref, actor, "drowning")
            if ref.sheet(actor).health == 0:
                collapse(ref, actor, drowning, intervals.drowning)


async def gasp(ref: Referee, actor: Actor) -> None:
    """Hard work with no air calls for an extra roll."""
    if (choking := ref.sheet(actor).exposures.get("suffocation")) and not choking.dying:
        await _fade(ref, actor, "suffocation", choking, ref.rules.intervals.suffocation)


async def _fade(ref: Referee, actor: Actor, hazard: Affliction, exposure: Exposure, interval: Interval) -> None:
    """Each roll is one die harder than the last, and the first failure is the end of them."""
    if exposure.dying:
        death_roll(ref, actor, hazard)
        return
    exposure.bites += 1
    if actor.alive and not await holds_out(ref, actor, hazard, exposure.bites - 1):
        collapse(ref, actor, exposure, interval)
