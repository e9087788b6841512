"""Which hazards each character is exposed to."""

from collections.abc import Sequence

from engine.rulesets.year_zero.body.supplies import stock_of
from engine.rulesets.year_zero.content.places import WEATHERS
from engine.rulesets.year_zero.hazards.air import want_of_air
from engine.rulesets.year_zero.hazards.elements import cold_on, hot_gear, radiation_on, storm_on
from engine.rulesets.year_zero.hazards.ordeals import afflict, spare
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Affliction
from engine.world.state import Actor


def check_exposure(ref: Referee, actors: Sequence[Actor]) -> None:
    """Starts and ends exposures, to match where they are and what they wear."""
    changed: dict[tuple[Affliction, bool], list[Actor]] = {}
    mild = {actor.zone for actor in actors if ref.hazards(actor.zone).harmless}
    for zone, _ in hot_gear(ref, mild):
        mild.discard(zone)
    for actor in actors:
        exposures = ref.sheet(actor).exposures
        at_ease = not exposures and actor.zone in mild and stock_of(ref, actor, "air").get("air") != 0
        if at_ease or not actor.alive or ref.is_creature(actor):
            continue
        found = want_of_air(ref, actor)
        found |= {"cold": bool(cold_on(ref, actor)), "radiation": bool(radiation_on(ref, actor))}
        found |= {weather: storm_on(ref, actor) == weather for weather in WEATHERS}
        for hazard, exposed in found.items():
            if exposed != (hazard in exposures):
                changed.setdefault((hazard, exposed), []).append(actor)
    for (hazard, exposed), those in changed.items():
        (afflict if exposed else spare)(ref, those, hazard)
