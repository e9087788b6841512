"""Questions about the ship's systems. Nothing here changes the game."""

from engine.core import Noun, Phrase, ThingId, ZoneId, say
from engine.model.places import Border
from engine.model.ship_systems import AirHazard
from engine.world.state import Actor
from engine.world.systems.state import Obstacle
from engine.world.systems.wiring import Load
from engine.world.world import World


def has_power(world: World, load: Load, name: str) -> bool:
    off = world.state.systems.off
    return not off or world.zone_map.wiring.has_power(off, load, name)


def spare_power(world: World) -> int | None:
    """What is left of the supply, or `None` if it has no limit."""
    systems = world.state.systems
    drawn = sum(circuit.draw for id_, circuit in world.scenario.circuits.items() if id_ not in systems.off)
    return None if systems.supply is None else systems.supply - drawn


def obstacle(world: World, border: Border) -> Obstacle | None:
    """A barricade, or the lack of power that holds a door shut or stops a lift."""
    systems = world.state.systems
    if not (systems.off or systems.barricades):
        return None
    if border.id in systems.barricades:
        return "barricaded"
    if has_power(world, "borders", border.id):
        return None
    is_stuck = border.kind == "lift" or (world.state.doors.get(border.id) or border).state == "shut"
    return "unpowered" if is_stuck else None


def is_barricaded(world: World, border: Border | None) -> bool:
    return border is not None and border.id in world.state.systems.barricades


def why_unpowered(world: World, thing: ThingId) -> Phrase | None:
    return None if has_power(world, "things", thing) else say("why-unpowered", thing=Noun("things", thing))


def air_in(world: World, zone: ZoneId) -> AirHazard | None:
    bad = world.state.systems.air.get(zone)
    return bad.hazard if bad else None


def harmful_air(world: World, actor: Actor, zone: ZoneId) -> AirHazard | None:
    """The hazard in a zone, unless their entry says that it does them no harm. The rule set knows about suits."""
    hazard = air_in(world, zone)
    return hazard if hazard and hazard in world.nature(actor).harmed_by else None


def is_venting(world: World, zone: ZoneId) -> bool:
    bad = world.state.systems.air.get(zone)
    return bad is not None and bad.hazard == "vacuum" and bad.source


def is_firing(world: World, id_: ThingId) -> bool:
    """Whether a turret would fire at a target."""
    turret = world.state.systems.turrets[id_]
    return turret.armed and turret.shots > 0 and has_power(world, "things", id_)
