"""Fixed guns."""

from collections.abc import Sequence

from engine.core import Noun, ThingId, ZoneId
from engine.model.ship_systems import Turret
from engine.world.noise import make_noise
from engine.world.sight import look_around
from engine.world.state import Actor
from engine.world.systems.events import TurretFired, TurretSwitched
from engine.world.systems.queries import is_firing
from engine.world.systems.readings import seats_aware_of
from engine.world.systems.speakers import enemies_in
from engine.world.systems.state import TurretState
from engine.world.world import World


def start_turrets(world: World) -> None:
    guns = ((id_, thing.turret) for id_, thing in world.scenario.things.items())
    world.state.systems.turrets = {id_: TurretState(gun.armed, gun.shots) for id_, gun in guns if gun}


def switch_turret(world: World, operator: Actor, id_: ThingId) -> None:
    turret = world.state.systems.turrets[id_]
    turret.armed = not turret.armed
    state = "armed" if turret.armed else "disarmed"
    world.emit(TurretSwitched(Noun("things", id_), state), world.seats_with([operator]))
    look_around(world)


async def open_fire(world: World, zone: ZoneId, actors: Sequence[Actor]) -> None:
    """Each turret in the zone fires one burst, at the first of these that it counts as a target."""
    for id_ in world.zone_map.wiring.turrets.get(zone, ()):
        gun = world.scenario.things[id_].turret
        if gun and is_firing(world, id_):
            standing = (actor for actor in actors if actor.up and actor.zone == zone)
            if target := next((actor for actor in standing if gun.targets in ("anyone", actor.side)), None):
                await _fire(world, id_, gun, target)


async def guard_zones(world: World) -> None:
    """At the end of a Turn the turrets fire again. An enemy that breaks doors then smashes one that has hurt it."""
    systems = world.state.systems
    for zone, ids in world.zone_map.wiring.turrets.items():
        await open_fire(world, zone, world.in_zone(zone))
        angry = (npc for npc in enemies_in(world, zone) if zone in systems.shot_in.get(npc.id, ()))
        for id_ in ids if any(world.nature(npc).forces_doors for npc in angry) else ():
            if systems.turrets[id_].shots:
                systems.turrets[id_].shots = 0
                world.emit(TurretSwitched(Noun("things", id_), "smashed"), seats_aware_of(world, zone))


async def _fire(world: World, id_: ThingId, gun: Turret, target: Actor) -> None:
    systems, zone, noun = world.state.systems, target.zone, Noun("things", id_)
    turret, seats = systems.turrets[id_], seats_aware_of(world, zone)
    turret.shots -= 1
    world.emit(TurretFired(noun, target.noun), seats)
    purpose = (target.mind.lead, target.mind.clue) if target.mind else (None, None)
    make_noise(world, zone, "loud", "shots")
    if target.mind:  # it does not stop to investigate the shots that are hitting it
        target.mind.lead, target.mind.clue = purpose
    if target.mind and zone not in (shot_in := systems.shot_in.setdefault(target.id, [])):
        shot_in.append(zone)
    await world.rules.wound(target, gun.damage, "turret")
    if not turret.shots:
        world.emit(TurretSwitched(noun, "empty"), seats)
    look_around(world)
