"""Lures, trip alarms, sensors and charges that the crew set down and leave."""

from collections.abc import Sequence

from engine.core import Noun, place
from engine.model.ship_systems import Device
from engine.world.enemy_learning import experience, has_habit
from engine.world.events import Took
from engine.world.gear import which_one
from engine.world.noise import make_noise
from engine.world.sight import look_around
from engine.world.state import Actor, Gear
from engine.world.systems.cameras import mark_movement
from engine.world.systems.events import DeviceChanged, DeviceSet, SensorRead
from engine.world.systems.fire_gas_vacuum_spread import release
from engine.world.systems.readings import note_fixtures
from engine.world.systems.speakers import enemies_in, sound_lure
from engine.world.systems.state import PlacedDevice
from engine.world.world import World


def device_of(world: World, item: str) -> Device:
    device = world.scenario.items[item].device
    if device is None:
        raise LookupError(f"{item} is not a device")
    return device


def set_device(world: World, actor: Actor, gear: Gear) -> None:
    device = device_of(world, gear.kind)
    actor.gear.remove(gear)
    world.state.systems.devices.append(PlacedDevice(gear.kind, actor.zone, actor.id, gear.spent))
    world.emit(DeviceSet(actor.noun, gear.noun, device.kind, device.delay))
    look_around(world)


def retrieve(world: World, actor: Actor, placed: PlacedDevice) -> None:
    """A sensor keeps what it has used of its battery."""
    world.state.systems.devices.remove(placed)
    gear = Gear(placed.item, spent=placed.age if device_of(world, placed.item).kind == "sensor" else 0)
    actor.gear.append(gear)
    world.emit(Took(actor.noun, gear.noun, which_one(world, actor, gear)))
    look_around(world)


def spring_traps(world: World, npc: Actor) -> None:
    """Sounds a trip alarm in the zone that an NPC has just entered, unless it has learnt to step over them."""
    here = (placed for placed in world.state.systems.devices if placed.zone == npc.zone)
    trap = next((placed for placed in here if device_of(world, placed.item).kind == "alarm"), None)
    if trap is None or world.nature(npc).tiny or has_habit(world, npc, "avoids-traps"):
        return
    _use_up(world, trap, "tripped")
    mark_movement(world, _listeners(world, trap), [npc])
    make_noise(world, npc.zone, "loud", "alarm", world.actors[trap.owner])
    experience(world, npc, "trap")
    world.note("sprung", [npc], subject=trap.item)


async def run_devices(world: World) -> None:
    """At the end of a Turn."""
    systems = world.state.systems
    for placed in list(systems.devices):
        if placed not in systems.devices:  # burnt by a charge that has just gone off
            continue
        placed.age += 1
        device = device_of(world, placed.item)
        if device.kind == "sensor":
            _sense(world, placed, device)
        elif device.kind == "lure" and placed.age > device.delay:
            _sound(world, placed, device)
        elif (device.kind == "fire" or device.kind == "gas") and placed.age > device.delay:
            _use_up(world, placed, "bursts")
            await release(world, placed.zone, device.kind)


def _sense(world: World, placed: PlacedDevice, device: Device) -> None:
    in_range, seats = world.zone_map.within(placed.zone, 1), _listeners(world, placed)
    if movers := [npc for npc in world.npcs() if npc.zone in in_range and npc.moved and not world.nature(npc).tiny]:
        zones = tuple(place(zone) for zone in in_range if any(npc.zone == zone for npc in movers))
        world.emit(SensorRead(Noun("items", placed.item), zones), seats)
        mark_movement(world, seats, movers)
    if placed.age >= device.turns:
        _use_up(world, placed, "spent")


def _sound(world: World, placed: PlacedDevice, device: Device) -> None:
    sounded = placed.age - device.delay - 1
    if sounded and any(not npc.moved for npc in enemies_in(world, placed.zone)):
        _use_up(world, placed, "smashed")
    elif sounded >= device.turns:
        _use_up(world, placed, "spent")
    else:
        if not sounded:
            _report(world, placed, "sounds")
        sound_lure(world, placed.zone, world.actors[placed.owner])


def _listeners(world: World, placed: PlacedDevice) -> Sequence[str]:
    """A device reports to whoever set it."""
    return world.seats_with([world.actors[placed.owner], *world.crew_who_see(placed.zone)])


def _report(world: World, placed: PlacedDevice, change: str) -> None:
    world.emit(DeviceChanged(Noun("items", placed.item), place(placed.zone), change), _listeners(world, placed))


def _use_up(world: World, placed: PlacedDevice, change: str) -> None:
    world.state.systems.devices.remove(placed)
    _report(world, placed, change)
    for seat in _listeners(world, placed):
        note_fixtures(world, world.state.seats[seat].knows, placed.zone)
