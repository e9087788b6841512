"""Motion tracker and scanner sweeps, and their blips. The rule set decides what a sweep costs."""

from engine.core import ZoneId, place
from engine.world.charting import note_blips
from engine.world.events import Ping, PingBesides
from engine.world.facts import holds
from engine.world.sight import foes_in_sight
from engine.world.state import Actor, Sighting
from engine.world.world import World


def has_swept(world: World, actor: Actor) -> bool:
    """Whether anyone in this zone has swept in this Turn."""
    return any(has_used_sweep(world, mate) for mate in world.in_zone(actor.zone))


def has_used_sweep(world: World, actor: Actor) -> bool:
    return f"ping:{actor.id}" in world.state.this_turn


def spend_sweep(world: World, actor: Actor) -> None:
    world.once_this_turn(f"ping:{actor.id}")


def sweep(world: World, actor: Actor) -> list[Actor]:
    """Shows the crew where things are moving. Returns the movers, so that a rule set can add detail."""
    spend_sweep(world, actor)
    in_range = world.zone_map.within(actor.zone, world.scenario.rules.tracker_range)
    movers = [other for other in world.actors.values() if other.zone in in_range and _shows(world, actor, other)]
    zones = [zone for zone in in_range if any(mover.zone == zone for mover in movers) or _has_machinery(world, zone)]
    seats = world.seats_with([actor])
    is_beset = any(foe.up and not foe.yielded for foe in foes_in_sight(world, actor))
    event = PingBesides if is_beset and not zones else Ping
    world.emit(event(actor.noun, tuple(place(zone) for zone in zones)), seats)
    for seat in seats:
        knows = world.state.seats[seat].knows
        knows.pinged = Sighting(actor.zone, world.state.turn)
        note_blips(world, knows, zones)
    for mover in movers:
        world.cue(mover)
    return movers


def _has_machinery(world: World, zone: ZoneId) -> bool:
    things = (world.scenario.things[id_] for id_ in world.zone_map.things[zone])
    return any(thing.moving and holds(world, thing.moving) for thing in things)


def _shows(world: World, bearer: Actor, other: Actor) -> bool:
    if other.side == "crew":
        return other.moved and other.zone != bearer.zone
    return other.moved and other.up and not world.nature(other).tiny
