"""What the ship's systems do when someone enters a zone, and which zones an NPC therefore keeps out of."""

from collections.abc import Sequence

from engine.core import ZoneId
from engine.world.hunt_state import Mind
from engine.world.noise import make_noise
from engine.world.sight import light
from engine.world.state import Actor
from engine.world.systems.devices import spring_traps
from engine.world.systems.queries import air_in, harmful_air
from engine.world.systems.turrets import open_fire
from engine.world.world import World


async def arrive(world: World, movers: Sequence[Actor], zone: ZoneId) -> None:
    border, systems = world.zone_map.exits[zone].get(movers[0].came_from or ""), world.state.systems
    if border and border.kind == "lift":
        make_noise(world, zone, "running", "lift", movers[0])
    if systems.devices and movers[0].side != "crew" and movers[0].zone == zone:
        spring_traps(world, movers[0])
    if systems.turrets:
        await open_fire(world, zone, movers)


def keeps_out_of(world: World, npc: Actor, zone: ZoneId) -> bool:
    """Whether an NPC would stop at the way into a zone, by what it can sense from there and what it remembers."""
    nature, hazard = world.nature(npc), air_in(world, zone)
    if zone in world.state.systems.shot_in.get(npc.id, ()) and not nature.forces_doors:
        return True
    if nature.shuns is None:
        return world.rules.is_deadly(zone, npc) or (hazard is not None and harmful_air(world, npc, zone) == "gas")
    if "light" in nature.shuns and light(world, zone) == "bright":
        return True
    return hazard in nature.shuns if hazard else world.rules.is_deadly(zone, npc)


def note_dangers(world: World, npc: Actor, mind: Mind) -> None:
    """Remembers bad air in its own zone, and forgets a danger that it is near enough to see has ended."""
    dangers, here = mind.memory.dangers, npc.zone
    if here in world.state.systems.air and here not in dangers:
        dangers.append(here)
    if dangers:
        near = (here, *world.zone_map.exits[here])
        dangers[:] = [zone for zone in dangers if zone not in near or keeps_out_of(world, npc, zone)]


def known_dangers(world: World, npc: Actor) -> list[ZoneId]:
    """The zones that an NPC goes round: where a turret has fired at it, or where it has met a hazard."""
    shot_in = () if world.nature(npc).forces_doors else world.state.systems.shot_in.get(npc.id, ())
    return [zone for zone in (*shot_in, *(npc.mind.memory.dangers if npc.mind else ())) if zone != npc.zone]
