"""Doors and hatches. A border without one counts as a door that is always open."""

from collections.abc import Sequence

from engine.content.effects import DoorState
from engine.content.places import Border
from engine.core.ids import ZoneId
from engine.core.phrases import Noun, Phrase, place, say
from engine.world.events import DoorChanged, DoorMoved
from engine.world.facts import holds
from engine.world.sight import look_around
from engine.world.state import Actor
from engine.world.table import Table

_CHANGES = {("locked", "shut"): "unlocked", ("welded", "shut"): "cut"}


def is_sealed(table: Table, border: Border) -> bool:
    """Whether the story keeps it shut, so that it cannot be opened, forced or broken."""
    return border.opens_when is not None and not holds(table, border.opens_when)


def is_open(table: Table, border: Border) -> bool:
    return (not border.is_door or table.door(border).state in ("open", "broken")) and not is_sealed(table, border)


def is_fastened(table: Table, border: Border) -> bool:
    return border.is_door and (table.state.doors.get(border.id) or border).state in ("locked", "welded")


def why_barred(table: Table, border: Border, beyond: ZoneId) -> Phrase | None:
    """Why nobody can walk through, or `None`. A door that is merely shut is no obstacle."""
    if is_sealed(table, border):
        return say("because", text=border.sealed) if border.sealed else say("why-sealed", zone=place(beyond))
    if border.key and table.door(border).state == "locked":
        return say("why-locked", kind=border.kind, zone=place(beyond), key=Noun("items", border.key))
    if is_fastened(table, border):
        return say("why-fastened", kind=border.kind, zone=place(beyond), state=table.door(border).state)
    return None


def key_holder(border: Border, team: Sequence[Actor]) -> Actor | None:
    return next((mate for mate in team if mate.carries(border.key)), None) if border.key else None


def can_unlock(table: Table, border: Border, team: Sequence[Actor]) -> bool:
    return bool(key_holder(border, team)) and table.door(border).state == "locked" and not is_sealed(table, border)


def work_door(table: Table, actor: Actor, beyond: ZoneId, state: DoorState) -> None:
    """Have someone open, shut, lock, unlock, weld, cut or break the door to `beyond`."""
    border = table.chart.borders[actor.zone][beyond]
    change = _CHANGES.get((table.door(border).state, state), state)
    told = table.onlookers(actor)
    table.emit(DoorChanged(actor.noun, border.kind, place(beyond), change), told)
    set_door(table, border, state, already_told=told)


def set_door(table: Table, border: Border, state: DoorState, already_told: Sequence[str] = ()) -> None:
    """Sets a door's state. Crew next to it see it move, even if they cannot see who moved it."""
    door = table.door(border)
    if door.state == state:
        return
    door.state = state
    told = list(already_told)
    for near, far in (border.between, border.between[::-1]):
        beside = table.in_zone(near)
        seats = [seat for seat in table.seats_with(beside) if seat not in told]
        table.emit(DoorMoved(border.kind, place(far), state), seats)
        told += seats
        for actor in beside:
            if actor.peeking == far and state not in ("open", "broken"):
                actor.peeking = None
    look_around(table)


def batter(table: Table, actor: Actor, beyond: ZoneId, damage: int) -> bool:
    """Damages a door. The caller has already subtracted its armour. Returns whether it broke."""
    border = table.chart.borders[actor.zone][beyond]
    door = table.door(border)
    door.damage += damage
    if door.damage >= border.strength:
        work_door(table, actor, beyond, "broken")
    return door.state == "broken"
