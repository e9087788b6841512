"""Holes in the hull."""

from dataclasses import replace

from engine.core.events import Event
from engine.core.ids import ZoneId
from engine.core.phrases import Faces, Noun, Phrase, place, say
from engine.rulesets.year_zero.events import faces
from engine.rulesets.year_zero.referee import Referee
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


def strike_hull(ref: Referee, zone: ZoneId, damage: int) -> None:
    if not damage or not ref.scenario.zones[zone].hull or zone in ref.ledger.breaches:
        return
    rolled = ref.table.dice.roll(zone, ref.rules.hull_armour)
    through = max(0, damage - rolled.count(6))
    why = say("explain-hull", dice=len(rolled), damage=damage)
    ref.table.emit_at(zone, HullRolled(place(zone), faces(rolled), why, through))
    if through:
        breach(ref, zone)


def breach(ref: Referee, zone: ZoneId) -> None:
    if zone not in ref.ledger.breaches:
        ref.ledger.breaches[zone] = ref.state.turn
        ref.table.emit_at(zone, Breached(place(zone)))
        make_noise(ref.table, zone, "loud", "blast")


def is_draining(ref: Referee, zone: ZoneId) -> bool:
    return zone in ref.ledger.breaches and not ref.hazards(zone).vacuum


def drain_zones(ref: Referee) -> None:
    """A full Turn after it was holed, a zone has no air left, and its doors shut themselves."""
    for zone, turn in ref.ledger.breaches.items():
        if turn < ref.state.turn and is_draining(ref, zone):
            ref.ledger.hazards[zone] = replace(ref.hazards(zone), vacuum=True, fire=0)
            ref.table.emit_at(zone, Drained(place(zone)))
            for border in ref.table.chart.exits[zone].values():
                if border.is_door and ref.table.door(border).state == "open":
                    set_door(ref.table, border, "shut")
