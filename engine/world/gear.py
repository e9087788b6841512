"""Picking up, dropping and handing over items. The caller charges any cost."""

from engine.core.ids import ZoneId
from engine.world.events import Dropped, Handed, LampSwitched, Took
from engine.world.sight import look_around
from engine.world.state import Actor, Gear
from engine.world.world import World


def pick_up(world: World, actor: Actor, gear: Gear) -> None:
    world.floor(actor.zone).remove(gear)
    actor.gear.append(gear)
    world.emit(Took(actor.noun, gear.noun))
    look_around(world)
    world.note("took", [actor], subject=gear.kind)


def drop(world: World, actor: Actor, gear: Gear) -> None:
    world.emit(Dropped(actor.noun, gear.noun))
    let_fall(world, actor, gear)


def let_fall(world: World, actor: Actor, gear: Gear, zone: ZoneId | None = None) -> None:
    """Like `drop`, but emits no event. The item lands in `zone`, by default the actor's."""
    actor.gear.remove(gear)
    gear.held = gear.worn = gear.lit = gear.concealed = False
    world.floor(zone or actor.zone).append(gear)
    look_around(world)
    world.note("dropped", [actor], zone, gear.kind)


def hand_over(world: World, actor: Actor, gear: Gear, target: Actor) -> None:
    actor.gear.remove(gear)
    gear.held = gear.worn = gear.concealed = False
    target.gear.append(gear)
    world.emit(Handed(actor.noun, gear.noun, target.noun))


def switch_lamp(world: World, actor: Actor, gear: Gear) -> None:
    gear.lit = not gear.lit
    world.emit(LampSwitched(actor.noun, gear.noun, "on" if gear.lit else "off"))
