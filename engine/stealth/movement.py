"""Moving and using doors in a stealth Turn."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from engine.core import Action, Deed, Offer, Phrase, Purpose, Refusal, ZoneId, at_once, place, say
from engine.model.effects import DoorState
from engine.model.places import Border
from engine.stealth.events import Listened, Peeked, SawNobody
from engine.stealth.groups import Group, note_unaware_enemies, spend, whole_turn
from engine.world.doors import can_unlock, is_fastened, is_sealed, key_holder, set_door, why_barred, work_door
from engine.world.movement import Manner, is_crawlway, move_to
from engine.world.noise import make_noise
from engine.world.ruleset import Search
from engine.world.sight import look_around, sees
from engine.world.state import Actor, Gear
from engine.world.surroundings import sounds_like
from engine.world.world import World


def move_actions(world: World, group: Group) -> Iterator[Action]:
    zone = group[0].zone
    for beyond, border in world.zone_map.exits[zone].items():
        crawling = is_crawlway(world, zone, beyond)
        label = say("option-crawl" if crawling else "option-go", zone=place(beyond))
        if (reason := why_barred(world, border, beyond)) and not can_unlock(world, border, group):
            yield Refusal(f"go:{beyond}", label, reason)
            continue
        offer: Offer[Deed] = Offer(
            f"go:{beyond}", label, partial(_go, world, group, beyond), purpose=Purpose.MOVE, zone=beyond
        )
        yield whole_turn(world, group, offer) if crawling else offer


def door_actions(world: World, group: Group) -> Iterator[Action]:
    torches = [(mate, gear) for mate in group for gear in mate.gear if world.scenario.items[gear.kind].welds]
    for beyond, border in world.zone_map.exits[group[0].zone].items():
        if border.is_door:
            yield from _at_door(world, group, border, beyond)
            if torches:
                yield from _welding(world, group, torches, border, beyond)


def door_offer(
    world: World, actor: Actor, verb: str, beyond: ZoneId, state: DoorState, cost: Phrase | None = None
) -> Offer[Deed]:
    """Offers to leave a door in `state`. Shutting or locking is minor, except for the door that they came in by."""
    label = say(f"option-{verb}", kind=world.zone_map.borders[actor.zone][beyond].kind, zone=place(beyond))
    purpose = Purpose.SHUT if verb in ("shut", "lock") else Purpose.OPEN
    deed, minor = at_once(work_door, world, actor, beyond, state), purpose is Purpose.SHUT and beyond != actor.came_from
    return Offer(f"{verb}:{beyond}", label, deed, purpose=purpose, zone=beyond, cost=cost, minor=minor)


def _at_door(world: World, group: Group, border: Border, beyond: ZoneId) -> Iterator[Action]:
    leader, zone = group[0], place(beyond)

    def spying(verb: str, deed: Deed) -> Offer[Deed]:
        label = say(f"option-{verb}", kind=border.kind, zone=zone)
        return Offer(f"{verb}:{beyond}", label, deed, purpose=Purpose.PEEK, zone=beyond, minor=True)

    state = world.door(border).state
    if reason := why_barred(world, border, beyond):
        yield Refusal(f"open:{beyond}", say("option-open", kind=border.kind, zone=zone), reason)
    elif leader.peeking != beyond:
        yield spying("peek", partial(_peek, world, group, beyond))
    if is_sealed(world, border) or state == "broken":
        return
    if state == "open":
        yield door_offer(world, leader, "shut", beyond, "shut")
    else:
        yield spying("listen", partial(_listen, world, group, beyond))
    if state == "shut" and not reason:
        yield replace(door_offer(world, leader, "open", beyond, "open"), minor=True)
    if holder := key_holder(border, group):
        if state == "locked":
            yield replace(door_offer(world, holder, "unlock", beyond, "shut"), minor=True)
        elif state != "welded":
            yield replace(door_offer(world, holder, "lock", beyond, "locked"), minor=True)


def _welding(
    world: World, group: Group, torches: Sequence[tuple[Actor, Gear]], border: Border, beyond: ZoneId
) -> Iterator[Action]:
    state = world.door(border).state
    if state in ("broken", "locked") or is_sealed(world, border):
        return
    welder, torch = min(torches, key=lambda pair: world.rules.why_unusable(pair[1]) is not None)
    cutting = state == "welded"
    verb, purpose = ("cut", Purpose.OPEN) if cutting else ("weld", Purpose.SHUT)
    id_, label = f"{verb}:{beyond}", say(f"option-{verb}", kind=border.kind, zone=place(beyond))
    if reason := world.rules.why_unusable(torch):
        yield Refusal(id_, label, reason)
    else:
        deed = at_once(work_door, world, welder, beyond, "shut" if cutting else "welded")
        yield whole_turn(world, group, Offer(id_, label, deed, purpose=purpose, zone=beyond, minor=not cutting))


def push_open(world: World, movers: Group, beyond: ZoneId) -> None:
    """Opens a shut, unlocked door in passing. In stealth this is free, and the door stays open."""
    border = world.zone_map.borders[movers[0].zone][beyond]
    if border.is_door and world.door(border).state == "shut":
        set_door(world, border, "open", already_told=world.onlookers(movers[0]), by=movers)


async def _go(world: World, group: Group, beyond: ZoneId) -> None:
    leader = group[0]
    manner: Manner = "crawl" if is_crawlway(world, leader.zone, beyond) else "run" if leader.hurrying else "sneak"
    spend(world, group, 1)
    if leader.hidden and world.is_played(leader):
        note_unaware_enemies(world, group)
    border = world.zone_map.borders[leader.zone][beyond]
    if is_fastened(world, border) and (holder := key_holder(border, group)):
        work_door(world, holder, beyond, "shut")
    push_open(world, group, beyond)
    for mate in group:
        mate.hurrying = leader.hurrying
    if leader.hurrying:
        make_noise(world, beyond, "running", "steps", leader)
    await move_to(world, group, beyond, manner)


async def _peek(world: World, group: Group, beyond: ZoneId) -> None:
    leader = group[0]
    spend(world, group, 1)
    push_open(world, group, beyond)
    leader.peeking, leader.hidden = beyond, False
    world.emit(Peeked(leader.noun, place(beyond)))
    look_around(world)
    if not any(sees(world, leader, other) for other in world.in_zone(beyond)):
        world.emit(SawNobody(place(beyond)), world.seats_with(group))


async def _listen(world: World, group: Group, beyond: ZoneId) -> None:
    """The roll is made whether or not anything is there, so that it gives nothing away."""
    spend(world, group, 1)
    sharp = await world.rules.attempt(group, Search(zone=group[0].zone), goal=f"listen:{beyond}").roll()
    if sharp is None:
        return
    there = [other for other in world.in_zone(beyond) if other.side != "crew" and other.up]
    heard = sounds_like(world, there[0]) if there else "nothing"
    world.emit(Listened(group[0].noun, place(beyond), heard if sharp else "unsure"))
