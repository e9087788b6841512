"""Barricades across doors and ducts. `doors` treats one as a door that must be forced."""

from engine.core import ZoneId, place
from engine.world.doors import work_door
from engine.world.noise import make_noise
from engine.world.sight import look_around
from engine.world.state import Actor, Gear
from engine.world.systems.devices import device_of
from engine.world.systems.events import BarricadeWorked
from engine.world.systems.state import Barricade
from engine.world.world import World


def build_barricade(world: World, actor: Actor, beyond: ZoneId, brace: Gear | None) -> None:
    """Without a brace it is made of whatever is to hand, which is noisy."""
    border = world.zone_map.borders[actor.zone][beyond]
    if border.is_door and world.door(border).state == "open":
        work_door(world, actor, beyond, "shut")
    if brace:
        actor.gear.remove(brace)
        barricade = Barricade(actor.zone, device_of(world, brace.kind).strength, brace.kind)
    else:
        barricade = Barricade(actor.zone, world.scenario.rules.barricades)
        make_noise(world, actor.zone, "running", "clatter", actor)
    world.state.systems.barricades[border.id] = barricade
    world.emit(BarricadeWorked(actor.noun, border.kind, place(beyond), "braced" if brace else "piled"))
    look_around(world)


def clear_barricade(world: World, actor: Actor, beyond: ZoneId) -> None:
    """A brace can be used again, unless it has been damaged."""
    border = world.zone_map.borders[actor.zone][beyond]
    barricade = world.state.systems.barricades.pop(border.id)
    if barricade.item and not barricade.damage:
        actor.gear.append(Gear(barricade.item))
    world.emit(BarricadeWorked(actor.noun, border.kind, place(beyond), "cleared"))
    look_around(world)
