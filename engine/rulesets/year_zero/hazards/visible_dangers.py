"""The dangers that can be seen in a zone, in words."""

from collections.abc import Iterator

from engine.core.ids import ZoneId
from engine.core.phrases import Phrase, place, say
from engine.rulesets.year_zero.content.places import Border
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.hazards.zone_dangers import is_harmless


def hazardous_zones(ctx: Context) -> set[ZoneId]:
    return {*ctx.scenario.hazardous_zones, *ctx.rules_state.hazards, *ctx.rules_state.breaches, *ctx.state.systems.air}


def visible_hazards(ctx: Context, zone: ZoneId) -> tuple[Phrase, ...]:
    """The hazards of a zone and of its exits, whatever anyone wears. Contagion cannot be seen."""
    is_clear = zone not in ctx.scenario.hazardous_zones and is_harmless(ctx, zone)
    return () if is_clear else tuple(_hazards(ctx, zone))


def _hazards(ctx: Context, zone: ZoneId) -> Iterator[Phrase]:
    if not is_harmless(ctx, zone):
        hazards = ctx.hazards(zone)
        present = {
            "fire": hazards.burning,
            "vacuum": hazards.vacuum,
            "breach": zone in ctx.rules_state.breaches and not hazards.vacuum,
            "foul-air": hazards.foul_air,
            "flooded": hazards.flooded,
            "cold": hazards.cold,
            "radiation": hazards.radiation,
        }
        yield from (say("zone-hazard", hazard=name) for name, holds in present.items() if holds)
        if hazards.storm:
            yield say(f"state-{hazards.storm}")
    for beyond, border in ctx.world.zone_map.exits[zone].items():
        if isinstance(border, Border) and border.fire:
            yield say("border-flames", zone=place(beyond))
        if isinstance(border, Border) and border.drop and beyond == border.between[1]:
            yield say("border-drop", zone=place(beyond), metres=border.drop)
