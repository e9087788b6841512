"""Damage to a vehicle, which takes the hits that are aimed at its riders."""

from engine.core import Event, Faces, Noun, Phrase, say
from engine.rulesets.year_zero.body.damage import Harm, armour_dice, hurt
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.events import faces
from engine.rulesets.year_zero.vehicles.riders import vehicle_of
from engine.world.state import Actor


class VehicleHit(Event, frozen=True, tag="vehicle-hit"):
    tone = "mechanics"
    vehicle: Noun
    dice: Faces
    why: Phrase
    hull: int


class VehicleUnharmed(VehicleHit, frozen=True, tag="vehicle-unharmed"): ...


class Wrecked(Event, frozen=True, tag="wrecked"):
    tone = "danger"
    vehicle: Noun


async def deal_damage(ctx: Context, target: Actor, harm: Harm) -> int:
    """Damages the target, or their vehicle if they are in one. Returns the damage that the target took."""
    if id_ := vehicle_of(ctx, target):
        if harm.amount:
            damage_vehicle(ctx, id_, harm)
        return 0
    return await hurt(ctx, target, harm)


def damage_vehicle(ctx: Context, id_: str, harm: Harm) -> None:
    ride, noun = ctx.rules_state.rides[id_], Noun("vehicles", id_)
    armour = ctx.scenario.vehicles[id_].armour if harm.armour else 0
    rolled = ctx.world.dice.roll(id_, armour_dice(armour, piercing=harm.piercing))
    stopped = min(harm.amount, rolled.count(6))
    ride.hull = max(0, ride.hull - harm.amount + stopped)
    terms = {"armour": armour, "cover": 0, "piercing": int(harm.piercing), "damage": harm.amount}
    why = say("explain-armour", dice=len(rolled), stopped=stopped, **terms)
    event = VehicleHit if stopped < harm.amount else VehicleUnharmed
    ctx.world.emit_at(ride.zone, event(noun, faces(rolled), why, ride.hull))
    if ride.hull == 0:
        ride.running, ride.riders = False, []
        ctx.world.emit_at(ride.zone, Wrecked(noun))
