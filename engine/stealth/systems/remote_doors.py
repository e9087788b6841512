"""Working doors from a console, one at a time or all of a zone's at once."""

from collections.abc import Iterator, Sequence

from engine.core import Action, Phrase, ZoneId, at_once, place, say
from engine.model.effects import DoorState
from engine.model.places import Border
from engine.stealth.systems.console_operations import Station
from engine.world.doors import is_fastened, is_sealed, set_door
from engine.world.enemy_learning import experience
from engine.world.systems.events import RemoteDoorWorked, ZoneSealed
from engine.world.systems.queries import has_power, obstacle
from engine.world.world import World

_CHANGES: dict[str, tuple[DoorState, tuple[DoorState, ...]]] = {
    "open": ("open", ("shut", "locked")),
    "shut": ("shut", ("open",)),
    "lock": ("locked", ("open", "shut")),
    "unlock": ("shut", ("locked",)),
}
"""For each verb, the state that it leaves a door in and the states that it applies to."""
_NOTHING_TO_DO = {"seal": "why-sealed-off", "unseal": "why-unsealed"}


def single_doors(at: Station) -> Iterator[Action]:
    world = at.world
    for border in world.zone_map.wiring.doors[at.console]:
        one, other = border.between
        state, fault = world.door(border).state, _why_dead(world, border)
        for verb, (_, applies) in _CHANGES.items():
            if fault or state in applies:
                label = say(f"option-remote-{verb}", kind=border.kind, zone=place(one), other=place(other))
                deed = at_once(_work_one, at, border, verb)
                yield at.action(f"remote-{verb}:{one}:{other}", label, deed, fault)


def whole_zones(at: Station) -> Iterator[Action]:
    world, by_zone = at.world, dict[ZoneId, list[Border]]()
    for border in world.zone_map.wiring.doors[at.console]:
        for zone in border.between:
            by_zone.setdefault(zone, []).append(border)
    named = {way[0] for way in at.controls.doors if len(way) == 1}
    for zone, doors in by_zone.items():
        all_its_own = len(doors) == sum(border.is_door for border in world.zone_map.exits[zone].values())
        if not (zone in named or all_its_own):
            continue
        live = [door for door in doors if not _why_dead(world, door)]
        for id_, verb in (("seal", "lock"), ("unseal", "unlock")):
            due = [door for door in live if world.door(door).state in _CHANGES[verb][1]]
            reason = None if due else say(_NOTHING_TO_DO[id_], zone=place(zone)) if live else _why_dead(world, doors[0])
            label, deed = say(f"option-{id_}", zone=place(zone)), at_once(_work_all, at, zone, due, verb)
            yield at.action(f"{id_}:{zone}", label, deed, reason)


def _why_dead(world: World, border: Border) -> Phrase | None:
    state = world.door(border).state
    if is_sealed(world, border) and border.sealed:
        return say("because", text=border.sealed)
    if not has_power(world, "borders", border.id):
        return say("why-door-dead", kind=border.kind, state="unpowered")
    if is_sealed(world, border) or obstacle(world, border) or state in ("welded", "broken"):
        return say("why-door-dead", kind=border.kind, state=state)
    return None


def _work(at: Station, border: Border, verb: str) -> None:
    world = at.world
    set_door(world, border, _CHANGES[verb][0], already_told=at.seats)
    for npc in world.npcs() if verb in ("shut", "lock") else ():
        if npc.zone in border.between and npc.up:
            experience(world, npc, "shut-door")


def _work_one(at: Station, border: Border, verb: str) -> None:
    one, other = border.between
    at.world.emit(RemoteDoorWorked(border.kind, place(one), place(other), verb), at.seats)
    _work(at, border, verb)


def _work_all(at: Station, zone: ZoneId, doors: Sequence[Border], verb: str) -> None:
    world = at.world
    for border in doors:
        _work(at, border, verb)
    exits = world.zone_map.exits[zone].items() if verb == "lock" else ()
    gaps = tuple(place(far) for far, border in exits if not _is_known_to_hold(at, border))
    world.emit(ZoneSealed(place(zone), verb, gaps), at.seats)


def _is_known_to_hold(at: Station, border: Border) -> bool:
    """A console cannot tell the state of a door that it does not work."""
    world = at.world
    if border in world.zone_map.wiring.doors[at.console]:
        return is_fastened(world, border) or is_sealed(world, border)
    knows = world.state.seats[at.operator.seat or ""].knows
    blocked = knows.systems is not None and border.id in knows.systems.obstacles
    return blocked or knows.doors.get(border.id) in ("locked", "welded")
