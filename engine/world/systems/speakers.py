"""Speakers and alarms, which draw enemies to a zone until one of them wrecks the fittings."""

from engine.core import ZoneId, place
from engine.world.noise import make_noise
from engine.world.sight import look_around
from engine.world.state import Actor
from engine.world.systems.events import AlarmSwitched, FittingsWrecked, SpeakerSounded
from engine.world.systems.queries import air_in
from engine.world.systems.readings import fitting_state, seats_aware_of
from engine.world.world import World


def sound_lure(world: World, zone: ZoneId, by: Actor | None = None) -> None:
    """Nothing sounds in a vacuum."""
    if air_in(world, zone) != "vacuum":
        make_noise(world, zone, "loud", "alarm", by, lure=True)


def sound_speaker(world: World, operator: Actor, zone: ZoneId) -> None:
    world.emit(SpeakerSounded(place(zone)), world.seats_with([operator]))
    sound_lure(world, zone, operator)
    if enemies_in(world, zone):
        _wreck(world, zone)


def switch_alarm(world: World, operator: Actor, zone: ZoneId) -> None:
    alarms = world.state.systems.alarms
    world.emit(AlarmSwitched(place(zone), "off" if zone in alarms else "on"), world.seats_with([operator]))
    if zone in alarms:
        alarms.remove(zone)
    else:
        alarms.append(zone)
        sound_lure(world, zone, operator)
    look_around(world)


def ring_alarms(world: World) -> None:
    """At the end of a Turn."""
    for zone in list(world.state.systems.alarms):
        if fitting_state(world, zone, "klaxon") != "active":
            continue
        if any(not npc.moved for npc in enemies_in(world, zone)):
            _wreck(world, zone)
        else:
            sound_lure(world, zone)


def enemies_in(world: World, zone: ZoneId) -> list[Actor]:
    """The enemies there who are able to break something."""
    return [npc for npc in world.in_zone(zone) if npc.side == "hostile" and npc.up and npc.pace and not npc.yielded]


def _wreck(world: World, zone: ZoneId) -> None:
    world.state.systems.wrecked.append(zone)
    world.emit(FittingsWrecked(place(zone)), seats_aware_of(world, zone))
    look_around(world)
