"""The dangers of a zone: those that can be seen, and what they would do to someone, given what they have on."""

from collections.abc import Iterator

from engine.ai.enemies.routes import ways
from engine.core import Phrase, ZoneId, place, say
from engine.rulesets.year_zero.content.gear import Suit
from engine.rulesets.year_zero.content.places import Border
from engine.rulesets.year_zero.content.terms import Radiation
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.gear.equipped import suit_of
from engine.rulesets.year_zero.gear.supplies import in_a_cabin, tank_in_use
from engine.rulesets.year_zero.state import Affliction
from engine.world.pathfinding import find_route
from engine.world.state import Actor
from engine.world.systems.queries import harmful_air

_GRADES: tuple[Radiation | None, ...] = (None, "weak", "strong", "extreme")


def is_harmless(ctx: Context, zone: ZoneId) -> bool:
    return zone not in ctx.rules_state.breaches and ctx.hazards(zone).harmless


def is_harmless_around(ctx: Context, zone: ZoneId) -> bool:
    return is_harmless(ctx, zone) and all(is_harmless(ctx, beyond) for beyond in ctx.world.zone_map.exits[zone])


def after_shielding(suit: Suit, *grades: Radiation | None) -> Radiation | None:
    """The worst of these grades of radiation, lowered by one if the suit is shielded."""
    return _GRADES[max(0, max(map(_GRADES.index, grades)) - suit.shielded)]


def dangers(ctx: Context, actor: Actor, zone: ZoneId, suit: Suit) -> dict[Affliction, bool]:
    """The zone's visible dangers to them, each with whether it strikes every Round. Contagion is not visible."""
    hazards, intervals = ctx.hazards(zone, actor), ctx.rules.intervals
    found: dict[Affliction, bool] = {}
    if ctx.is_human(actor) and not suit.air and not in_a_cabin(ctx, actor):
        if hazards.vacuum or zone in ctx.rules_state.breaches:
            found["vacuum"] = True
        if hazards.foul_air:
            found["suffocation"] = intervals.suffocation == "round"
        if hazards.flooded:
            found["drowning"] = intervals.drowning == "round"
        if hazards.storm:
            found[hazards.storm] = False
    if is_vented_creature(ctx, actor, zone):
        found["vacuum"] = True
    if hazards.burning:
        found["fire"] = True
    if hazards.cold and ctx.is_human(actor) and not suit.warm:
        found["cold"] = intervals.of(hazards.cold) == "round"
    if not ctx.is_creature(actor) and (grade := after_shielding(suit, hazards.radiation)):
        found["radiation"] = intervals.of(grade) == "round"
    return found


def is_vented_creature(ctx: Context, actor: Actor, zone: ZoneId) -> bool:
    return ctx.is_creature(actor) and harmful_air(ctx.world, actor, zone) == "vacuum"


def deadly_danger(ctx: Context, actor: Actor, zone: ZoneId, suit: Suit | None = None) -> Affliction | None:
    """A danger in the zone that would strike them every Round. `suit` defaults to the one that they wear."""
    if is_harmless(ctx, zone):
        return None
    return next((name for name, swift in dangers(ctx, actor, zone, suit or suit_of(ctx, actor)).items() if swift), None)


def is_exposed(ctx: Context, actor: Actor) -> bool:
    """Whether the zone is doing them harm that leaving it would end, or using up the air in their suit."""
    if tank_in_use(ctx, actor) and ctx.is_human(actor):
        return True
    exposures = ctx.sheet(actor).exposures
    return bool(exposures) and any(name in exposures for name in dangers(ctx, actor, actor.zone, suit_of(ctx, actor)))


def way_out(ctx: Context, actor: Actor, *, of_any: bool = False) -> list[ZoneId]:
    """The route out of a deadly zone, or out of a danger `of_any` kind. It prefers friends, then the way back."""
    if is_harmless(ctx, actor.zone):
        return []
    world, suit = ctx.world, suit_of(ctx, actor)
    friends = {other.zone for other in world.actors.values() if other.up and other.side == actor.side}

    def is_clear(zone: ZoneId) -> bool:
        return not (dangers(ctx, actor, zone, suit) if of_any else deadly_danger(ctx, actor, zone))

    def onward(zone: ZoneId) -> list[ZoneId]:
        in_danger = deadly_danger(ctx, actor, zone)
        survivable = [beyond for beyond in ways(world, zone) if in_danger or not deadly_danger(ctx, actor, beyond)]
        return sorted(survivable, key=lambda beyond: (beyond not in friends, beyond != actor.came_from))

    return find_route(actor.zone, is_clear, onward) or []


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
