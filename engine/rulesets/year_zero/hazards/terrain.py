"""What a zone, and the way into it, does to those who enter."""

from collections.abc import Sequence

from engine.core import ActorEvent, GroupEvent, Noun
from engine.rulesets.year_zero.content.places import Border
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.pools import Roll, best_of
from engine.rulesets.year_zero.dice.stunts import roll_with_stunts
from engine.rulesets.year_zero.events import nouns
from engine.rulesets.year_zero.hazards.explosions import fall
from engine.rulesets.year_zero.hazards.fire_damage import expose_to_fire
from engine.rulesets.year_zero.vehicles.riders import vehicle_of
from engine.stealth.fight_start_and_end import fighters
from engine.world.noise import make_noise
from engine.world.state import Actor


class Tripped(ActorEvent, frozen=True, tag="tripped"): ...


class VehicleLeft(GroupEvent, frozen=True, tag="vehicle-left"):
    vehicle: Noun
    where: Noun


async def enter(ctx: Context, movers: Sequence[Actor]) -> None:
    zone, origin = movers[0].zone, movers[0].came_from
    for mover in movers:
        _reset_on_arrival(ctx, mover)
    _leave_vehicles(ctx, movers)
    on_foot = [mover for mover in movers if not vehicle_of(ctx, mover)]
    border = ctx.world.zone_map.borders[zone].get(origin or "")
    for place, mover in enumerate(on_foot, 1):
        if isinstance(border, Border):
            await _cross(ctx, mover, border, on_foot[place:])
        if intensity := ctx.hazards(zone, mover).fire:
            await expose_to_fire(ctx, mover, intensity)
    if border and "cluttered" in ctx.world.features(zone):
        await _cross_clutter(ctx, on_foot)


def _reset_on_arrival(ctx: Context, mover: Actor) -> None:
    sheet = ctx.sheet(mover)
    ctx.rules_state.arrivals += 1
    sheet.arrived, sheet.nursing = ctx.rules_state.arrivals, None
    sheet.sheltered = sheet.resting = sheet.stance.covered = False
    sheet.stance.spoil_shot()


def _leave_vehicles(ctx: Context, movers: Sequence[Actor]) -> None:
    """Riders who have arrived without their vehicle are no longer in it."""
    for id_, ride in ctx.rules_state.rides.items():
        if walkers := [mover for mover in movers if mover.id in ride.riders and mover.zone != ride.zone]:
            for walker in walkers:
                ride.riders.remove(walker.id)
            ctx.emit(VehicleLeft(nouns(walkers), Noun("vehicles", id_), Noun("zones", ride.zone)))


async def _cross(ctx: Context, mover: Actor, border: Border, behind: Sequence[Actor]) -> None:
    """Creatures climb. Someone who is thrown down a drop falls, where anyone else jumps."""
    if border.drop and mover.zone == border.between[1] and not ctx.is_creature(mover):
        await fall(
            ctx, mover, border.drop, jump=not ctx.stance(mover).thrown, followers=[one for one in behind if one.up]
        )
    ctx.stance(mover).thrown = False
    if border.fire:
        await expose_to_fire(ctx, mover, border.fire)


async def _cross_clutter(ctx: Context, movers: Sequence[Actor]) -> None:
    """A group makes one roll, with help. Creatures clamber over anything, and nobody falls who crawls."""
    upright = [mover for mover in movers if mover.up and not ctx.is_creature(mover) and not ctx.stance(mover).prone]
    if not upright:
        return
    roll = best_of(
        ctx,
        [
            Roll(one, "mobility", team=[mate for mate in upright if mate is not one], purpose="footing")
            for one in upright
        ],
    )
    result = await roll_with_stunts(ctx, roll)
    if not result and roll.actor.up:
        ctx.emit(Tripped(roll.actor.noun))
        if roll.actor in fighters(ctx.world):
            ctx.stance(roll.actor).prone = True
        else:
            make_noise(ctx.world, roll.actor.zone, "ordinary", "clatter", roll.actor)
