"""Who is in which vehicle, and what happens when one is hit."""

from engine.core.events import Event
from engine.core.phrases import Faces, Noun, Phrase, say
from engine.rulesets.year_zero.body.damage import Harm, armour_dice, hurt
from engine.rulesets.year_zero.events import faces
from engine.rulesets.year_zero.referee import Referee
from engine.world.state import Actor


class VehicleHit(Event, frozen=True, tag="vehicle-hit"):
    tone = "mechanics"
    vehicle: Noun
    dice: Faces
    why: Phrase
    hull: int


class Wrecked(Event, frozen=True, tag="wrecked"):
    tone = "danger"
    vehicle: Noun


def vehicle_of(ref: Referee, actor: Actor) -> str | None:
    for id_, ride in ref.ledger.rides.items():
        if actor.id in ride.riders:
            return id_
    return None


def riders_of(ref: Referee, id_: str) -> list[Actor]:
    return [rider for one in ref.ledger.rides[id_].riders if (rider := ref.table.actors[one]).alive]


async def strike(ref: Referee, target: Actor, harm: Harm) -> int:
    """Damages the target, or their vehicle if they are in one. Returns the damage that the target took."""
    if id_ := vehicle_of(ref, target):
        if harm.amount:
            batter_vehicle(ref, id_, harm)
        return 0
    return await hurt(ref, target, harm)


def batter_vehicle(ref: Referee, id_: str, harm: Harm) -> None:
    ride, noun = ref.ledger.rides[id_], Noun("vehicles", id_)
    armour = ref.scenario.vehicles[id_].armour if harm.armour else 0
    rolled = ref.table.dice.roll(id_, armour_dice(armour, piercing=harm.piercing))
    stopped = min(harm.amount, rolled.count(6))
    ride.hull = max(0, ride.hull - harm.amount + stopped)
    terms = {"armour": armour, "cover": 0, "piercing": int(harm.piercing), "damage": harm.amount}
    why = say("explain-armour", dice=len(rolled), stopped=stopped, **terms)
    ref.table.emit_at(ride.zone, VehicleHit(noun, faces(rolled), why, ride.hull))
    if ride.hull == 0:
        ride.running, ride.riders = False, []
        ref.table.emit_at(ride.zone, Wrecked(noun))
