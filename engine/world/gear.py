"""Picking up, dropping and handing over items. The caller charges any cost."""

from engine.core.ids import ZoneId
from engine.world.events import Dropped, Handed, LampSwitched, Took
from engine.world.sight import look_around
from engine.world.state import Actor, Gear
from engine.world.table import Table


def pick_up(table: Table, actor: Actor, gear: Gear) -> None:
    table.floor(actor.zone).remove(gear)
    actor.gear.append(gear)
    table.emit(Took(actor.noun, gear.noun))
    look_around(table)
    table.note("took", [actor], subject=gear.kind)


def drop(table: Table, actor: Actor, gear: Gear) -> None:
    table.emit(Dropped(actor.noun, gear.noun))
    let_fall(table, actor, gear)


def let_fall(table: Table, actor: Actor, gear: Gear, zone: ZoneId | None = None) -> None:
    """Like `drop`, but emits no event. The item lands in `zone`, by default the actor's."""
    actor.gear.remove(gear)
    gear.held = gear.worn = gear.lit = gear.concealed = False
    table.floor(zone or actor.zone).append(gear)
    look_around(table)


def hand_over(table: Table, actor: Actor, gear: Gear, target: Actor) -> None:
    actor.gear.remove(gear)
    gear.held = gear.worn = gear.concealed = False
    target.gear.append(gear)
    table.emit(Handed(actor.noun, gear.noun, target.noun))


def switch_lamp(table: Table, actor: Actor, gear: Gear) -> None:
    gear.lit = not gear.lit
    table.emit(LampSwitched(actor.noun, gear.noun, "on" if gear.lit else "off"))
