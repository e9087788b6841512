"""Which hazards each character is exposed to."""

from collections.abc import Sequence

from engine.rulesets.year_zero.content.places import WEATHERS
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.gear.supplies import stock_of
from engine.rulesets.year_zero.hazards.cold_and_radiation import cold_on, radiation_on, radioactive_gear, storm_on
from engine.rulesets.year_zero.hazards.suffocation import air_hazards
from engine.rulesets.year_zero.hazards.timers_and_stamina import end_exposure, start_exposure
from engine.rulesets.year_zero.state import Affliction
from engine.world.state import Actor


def check_exposure(ctx: Context, actors: Sequence[Actor]) -> None:
    """Starts and ends exposures, to match where they are and what they wear."""
    changed: dict[tuple[Affliction, bool], list[Actor]] = {}
    mild = {actor.zone for actor in actors if ctx.hazards(actor.zone).harmless}
    mild -= {zone for zone, _ in radioactive_gear(ctx, mild)}
    for actor in actors:
        exposures = ctx.sheet(actor).exposures
        at_ease = not exposures and actor.zone in mild and stock_of(ctx, actor, "air").get("air") != 0
        if at_ease or not actor.alive or ctx.is_creature(actor):
            continue
        found = air_hazards(ctx, actor)
        found |= {"cold": bool(cold_on(ctx, actor)), "radiation": bool(radiation_on(ctx, actor))}
        found |= {weather: storm_on(ctx, actor) == weather for weather in WEATHERS}
        for hazard, exposed in found.items():
            if exposed != (hazard in exposures):
                changed.setdefault((hazard, exposed), []).append(actor)
    for (hazard, exposed), those in changed.items():
        (start_exposure if exposed else end_exposure)(ctx, those, hazard)
