"""Holes in the hull."""

from dataclasses import replace

from engine.core import Event, Faces, Noun, Phrase, ZoneId, place, say
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.events import faces
from engine.world.doors import set_door
from engine.world.noise import make_noise


class HullRolled(Event, frozen=True, tag="hull-rolled"):
    tone = "mechanics"
    zone: Noun
    dice: Faces
    why: Phrase
    through: int


class Breached(Event, frozen=True, tag="breached"):
    tone = "danger"
    zone: Noun


class Drained(Event, frozen=True, tag="drained"):
    tone = "danger"
    zone: Noun


def strike_hull(ctx: Context, zone: ZoneId, damage: int) -> None:
    if not damage or not ctx.scenario.zones[zone].hull or zone in ctx.rules_state.breaches:
        return
    rolled = ctx.world.dice.roll(zone, ctx.rules.hull_armour)
    through = max(0, damage - rolled.count(6))
    why = say("explain-hull", dice=len(rolled), damage=damage)
    ctx.world.emit_at(zone, HullRolled(place(zone), faces(rolled), why, through))
    if through:
        breach(ctx, zone)


def breach(ctx: Context, zone: ZoneId) -> None:
    if zone not in ctx.rules_state.breaches:
        ctx.rules_state.breaches[zone] = ctx.state.turn
        ctx.world.emit_at(zone, Breached(place(zone)))
        make_noise(ctx.world, zone, "loud", "blast")


def is_draining(ctx: Context, zone: ZoneId) -> bool:
    return zone in ctx.rules_state.breaches and not ctx.fixed_hazards(zone).vacuum


def drain_zones(ctx: Context) -> None:
    """A full Turn after it was holed, a zone has no air left, and its doors shut themselves."""
    for zone, turn in ctx.rules_state.breaches.items():
        if turn < ctx.state.turn and is_draining(ctx, zone):
            ctx.rules_state.hazards[zone] = replace(ctx.fixed_hazards(zone), vacuum=True, fire=0)
            ctx.world.emit_at(zone, Drained(place(zone)))
            for border in ctx.world.zone_map.exits[zone].values():
                if border.is_door and ctx.world.door(border).state == "open":
                    set_door(ctx.world, border, "shut")
