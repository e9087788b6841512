"""Motion tracker and scanner sweeps, and their blips. The rule set decides what a sweep costs."""

from engine.core.ids import ZoneId
from engine.core.phrases import place
from engine.world.events import Ping
from engine.world.facts import holds
from engine.world.state import Actor, Sighting
from engine.world.table import Table


def has_swept(table: Table, actor: Actor) -> bool:
    """Whether anyone in this zone has swept in this Turn."""
    return any(has_used_sweep(table, mate) for mate in table.in_zone(actor.zone))


def has_used_sweep(table: Table, actor: Actor) -> bool:
    return f"ping:{actor.id}" in table.state.this_turn


def spend_sweep(table: Table, actor: Actor) -> None:
    table.once_this_turn(f"ping:{actor.id}")


def sweep(table: Table, actor: Actor) -> list[Actor]:
    """Shows the crew where things are moving. Returns the movers, so that a rule set can add detail."""
    spend_sweep(table, actor)
    in_range = table.chart.within(actor.zone, table.scenario.rules.tracker_range)
    movers = [other for other in table.actors.values() if other.zone in in_range and _shows(table, actor, other)]
    zones = [zone for zone in in_range if any(mover.zone == zone for mover in movers) or _has_machinery(table, zone)]
    seats = table.seats_with([actor])
    table.emit(Ping(actor.noun, tuple(place(zone) for zone in zones)), seats)
    turn = table.state.turn
    for seat in seats:
        knows = table.state.seats[seat].knows
        knows.pinged = Sighting(actor.zone, turn)
        knows.blips = [old for old in knows.blips if old.zone not in zones] + [Sighting(zone, turn) for zone in zones]
        for zone in zones:
            knows.zones.setdefault(zone, "named")
    for mover in movers:
        if mover.mind:
            mover.mind.cued = turn
    return movers


def _has_machinery(table: Table, zone: ZoneId) -> bool:
    things = (table.scenario.things[id_] for id_ in table.chart.things[zone])
    return any(thing.moving and holds(table, thing.moving) for thing in things)


def _shows(table: Table, bearer: Actor, other: Actor) -> bool:
    if other.side == "crew":
        return other.moved and other.zone != bearer.zone
    return other.moved and not table.nature(other).tiny
