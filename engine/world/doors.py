"""Doors and hatches. A border without one counts as a door that is always open."""

from collections.abc import Callable, Sequence

from engine.core import Event, Noun, Phrase, ZoneId, place, say
from engine.model.effects import DoorState
from engine.model.places import Border
from engine.world.enemy_learning import experience
from engine.world.events import DoorChanged, DoorMoved
from engine.world.facts import holds
from engine.world.sight import look_around
from engine.world.state import Actor
from engine.world.systems.events import BarricadeBroken
from engine.world.systems.queries import has_power, is_barricaded, obstacle
from engine.world.world import World

FASTENED = ("locked", "welded")
_CHANGES = {("locked", "shut"): "unlocked", ("welded", "shut"): "cut"}


def is_sealed(world: World, border: Border) -> bool:
    """Whether the story keeps it shut, or it is a lift without power, so that it cannot be forced."""
    return bool(border.kind == "lift" and obstacle(world, border)) or is_sealed_by_story(world, border)


def is_sealed_by_story(world: World, border: Border) -> bool:
    return border.opens_when is not None and not holds(world, border.opens_when)


def is_open(world: World, border: Border) -> bool:
    is_clear = not border.is_door or world.door(border).state in ("open", "broken")
    return is_clear and not is_sealed(world, border) and not is_barricaded(world, border)


def is_fastened(world: World, border: Border) -> bool:
    """Whether it is locked, welded, barricaded or without power, so that it would have to be forced."""
    if obstacle(world, border):
        return True
    return border.is_door and (world.state.doors.get(border.id) or border).state in FASTENED


def why_barred(world: World, border: Border, beyond: ZoneId) -> Phrase | None:
    """Why nobody can walk through, or `None`. A door that is merely shut is no obstacle."""
    if (found := obstacle(world, border)) and holds(world, border.opens_when):
        return say("why-barricaded" if found == "barricaded" else "why-no-motor", kind=border.kind, zone=place(beyond))
    if is_sealed(world, border):
        return say("because", text=border.sealed) if border.sealed else say("why-sealed", zone=place(beyond))
    if border.key and world.door(border).state == "locked":
        return say("why-locked", kind=border.kind, zone=place(beyond), key=Noun("items", border.key))
    if is_fastened(world, border):
        return say("why-fastened", kind=border.kind, zone=place(beyond), state=world.door(border).state)
    return None


def can_enter(world: World, actor: Actor, origin: ZoneId, zone: ZoneId) -> bool:
    """Whether they could walk straight in, and live."""
    border = world.zone_map.exits[origin].get(zone)
    return border is not None and not why_barred(world, border, zone) and not world.rules.is_deadly(zone, actor)


def key_holder(border: Border, team: Sequence[Actor]) -> Actor | None:
    return next((mate for mate in team if mate.carries(border.key)), None) if border.key else None


def can_unlock(world: World, border: Border, team: Sequence[Actor]) -> bool:
    """Whether a key is all that it takes to get through."""
    if not (key_holder(border, team) and world.door(border).state == "locked") or is_sealed(world, border):
        return False
    return has_power(world, "borders", border.id) and not is_barricaded(world, border)


def work_door(world: World, actor: Actor, beyond: ZoneId, state: DoorState) -> None:
    """Have someone open, shut, lock, unlock, weld, cut or break the door to `beyond`."""
    border = world.zone_map.borders[actor.zone][beyond]
    if state == "open" and (fight := world.state.fight) and actor.mind and world.nature(actor).forces_doors:
        if border.id in fight.opened:  # or shutting the same door would hold it off for ever
            state = "broken"
        fight.opened.append(border.id)
    change = _CHANGES.get((world.door(border).state, state), state)
    told = world.onlookers(actor)
    world.emit(DoorChanged(actor.noun, border.kind, place(beyond), change), told)
    set_door(world, border, state, already_told=told, by=[actor])
    if actor.side == "crew" and change in ("shut", "locked", "welded"):
        for npc in world.in_zone(beyond):
            if npc.up and world.once_this_turn(f"shut-out:{npc.id}"):
                experience(world, npc, "shut-door")


def set_door(
    world: World, border: Border, state: DoorState, already_told: Sequence[str] = (), by: Sequence[Actor] = ()
) -> None:
    """Sets a door's state. Crew next to it see it move, even if they cannot see who moved it."""
    door = world.door(border)
    if door.state == state or (door.state, state) == ("broken", "open"):
        return
    if (opens := state in ("open", "broken")) != (door.state in ("open", "broken")):
        zone = by[0].zone if by else border.between[0]
        world.note("door-opened" if opens else "door-shut", by, zone, "/".join(sorted(border.between)))
    change = "unlocked" if state == "shut" and door.state in ("locked", "welded") else state
    door.state = state
    tell_both_sides(world, border, lambda far: DoorMoved(border.kind, far, change), already_told)
    for near, far in () if opens else (border.between, border.between[::-1]):
        for actor in world.in_zone(near):
            if actor.peeking == far:
                actor.peeking = None
    look_around(world)


def tell_both_sides(
    world: World, border: Border, event: Callable[[Noun], Event], already_told: Sequence[str] = ()
) -> list[str]:
    """Tells each seat beside a border once. `event` takes the zone beyond it. Returns all who have been told."""
    told = list(already_told)
    for near, far in (border.between, border.between[::-1]):
        beside = (mate for mate in world.observers() if mate.zone == near)
        seats = [seat for seat in world.seats_with(beside) if seat not in told]
        world.emit(event(place(far)), seats)
        told += seats
    return told


def damage_to(world: World, border: Border) -> tuple[int, int]:
    """The damage so far and the strength of a border's barricade or, if it has none, of its door."""
    if barricade := world.state.systems.barricades.get(border.id):
        return barricade.damage, barricade.strength
    return world.door(border).damage, border.strength


def batter(world: World, actor: Actor, beyond: ZoneId, damage: int) -> bool:
    """Damages a barricade, or else a door. The caller has already subtracted its armour. Returns whether it broke."""
    border = world.zone_map.borders[actor.zone][beyond]
    (world.state.systems.barricades.get(border.id) or world.door(border)).damage += damage
    taken, strength = damage_to(world, border)
    if taken >= strength:
        break_through(world, actor, beyond)
    return taken >= strength


def break_through(world: World, actor: Actor, beyond: ZoneId) -> None:
    """Breaks a barricade, or else a door."""
    border = world.zone_map.borders[actor.zone][beyond]
    if world.state.systems.barricades.pop(border.id, None):
        beside = [*world.in_zone(actor.zone), *world.in_zone(beyond)]
        world.emit(BarricadeBroken(place(actor.zone), place(beyond)), world.seats_with(beside))
        look_around(world)
    else:
        work_door(world, actor, beyond, "broken")
