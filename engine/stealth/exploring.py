"""Moving and using doors in a stealth Turn."""

from collections.abc import Iterator
from functools import partial

from engine.content.effects import DoorState
from engine.content.places import Border
from engine.core.ids import ZoneId
from engine.core.phrases import place, say
from engine.core.prompts import Action, Deed, Offer, Purpose, Refusal, at_once
from engine.rulesets.protocol import Search
from engine.stealth.events import Listened, Peeked, SawNobody
from engine.stealth.groups import Group, spend, whole_turn
from engine.world.doors import can_unlock, is_fastened, is_sealed, key_holder, set_door, why_barred, work_door
from engine.world.movement import Manner, is_crawlway, move_to
from engine.world.noise import make_noise
from engine.world.sight import look_around, sees
from engine.world.state import Actor
from engine.world.table import Table


def ways_out(table: Table, group: Group) -> Iterator[Action]:
    zone = group[0].zone
    for beyond, border in table.chart.exits[zone].items():
        crawling = is_crawlway(table, zone, beyond)
        label = say("option-crawl" if crawling else "option-go", zone=place(beyond))
        if (reason := why_barred(table, border, beyond)) and not can_unlock(table, border, group):
            yield Refusal(f"go:{beyond}", label, reason)
            continue
        offer: Offer[Deed] = Offer(
            f"go:{beyond}", label, partial(_go, table, group, beyond), purpose=Purpose.MOVE, zone=beyond
        )
        yield whole_turn(table, group, offer) if crawling else offer


def door_work(table: Table, group: Group) -> Iterator[Action]:
    for beyond, border in table.chart.exits[group[0].zone].items():
        if border.is_door:
            yield from _at_door(table, group, border, beyond)
            yield from _welding(table, group, border, beyond)


def _at_door(table: Table, group: Group, border: Border, beyond: ZoneId) -> Iterator[Action]:
    leader, zone = group[0], place(beyond)

    def offer(verb: str, purpose: Purpose, deed: Deed, *, minor: bool = True) -> Offer[Deed]:
        label = say(f"option-{verb}", kind=border.kind, zone=zone)
        return Offer(f"{verb}:{beyond}", label, deed, purpose=purpose, zone=beyond, minor=minor)

    def leave(who: Actor, state: DoorState) -> Deed:
        return at_once(work_door, table, who, beyond, state)

    state = table.door(border).state
    if reason := why_barred(table, border, beyond):
        yield Refusal(f"open:{beyond}", say("option-open", kind=border.kind, zone=zone), reason)
    elif leader.peeking != beyond:
        yield offer("peek", Purpose.PEEK, partial(_peek, table, group, beyond))
    if is_sealed(table, border) or state == "broken":
        return
    if state == "open":
        yield offer("shut", Purpose.SHUT, leave(leader, "shut"), minor=beyond != leader.came_from)
    else:
        yield offer("listen", Purpose.PEEK, partial(_listen, table, group, beyond))
    if state == "shut":
        yield offer("open", Purpose.OPEN, leave(leader, "open"))
    if holder := key_holder(border, group):
        if state == "locked":
            yield offer("unlock", Purpose.OPEN, leave(holder, "shut"))
        elif state != "welded":
            yield offer("lock", Purpose.SHUT, leave(holder, "locked"))


def _welding(table: Table, group: Group, border: Border, beyond: ZoneId) -> Iterator[Action]:
    torches = [(mate, gear) for mate in group for gear in mate.gear if table.scenario.items[gear.kind].welds]
    state = table.door(border).state
    if not torches or state in ("broken", "locked") or is_sealed(table, border):
        return
    welder, torch = min(torches, key=lambda pair: table.rules.why_unusable(pair[1]) is not None)
    cutting = state == "welded"
    verb, purpose = ("cut", Purpose.OPEN) if cutting else ("weld", Purpose.SHUT)
    id_, label = f"{verb}:{beyond}", say(f"option-{verb}", kind=border.kind, zone=place(beyond))
    if reason := table.rules.why_unusable(torch):
        yield Refusal(id_, label, reason)
    else:
        deed = at_once(work_door, table, welder, beyond, "shut" if cutting else "welded")
        yield whole_turn(table, group, Offer(id_, label, deed, purpose=purpose, zone=beyond, minor=not cutting))


def push_open(table: Table, movers: Group, beyond: ZoneId) -> None:
    """Opens a shut, unlocked door in passing. In stealth this is free, and the door stays open."""
    border = table.chart.borders[movers[0].zone][beyond]
    if border.is_door and table.door(border).state == "shut":
        set_door(table, border, "open", already_told=table.onlookers(movers[0]))


async def _go(table: Table, group: Group, beyond: ZoneId) -> None:
    leader = group[0]
    manner: Manner = "crawl" if is_crawlway(table, leader.zone, beyond) else "run" if leader.hurrying else "sneak"
    spend(table, group, 1)
    border = table.chart.borders[leader.zone][beyond]
    if is_fastened(table, border) and (holder := key_holder(border, group)):
        work_door(table, holder, beyond, "shut")
    push_open(table, group, beyond)
    for mate in group:
        mate.hurrying = leader.hurrying
    if leader.hurrying:
        make_noise(table, beyond, "running", "steps", leader)
    await move_to(table, group, beyond, manner)


async def _peek(table: Table, group: Group, beyond: ZoneId) -> None:
    leader = group[0]
    spend(table, group, 1)
    push_open(table, group, beyond)
    leader.peeking, leader.hidden = beyond, False
    table.emit(Peeked(leader.noun, place(beyond)))
    look_around(table)
    if not any(sees(table, leader, other) for other in table.in_zone(beyond)):
        table.emit(SawNobody(place(beyond)), table.seats_with(group))


async def _listen(table: Table, group: Group, beyond: ZoneId) -> None:
    """The roll is made whether or not anything is there, so that it gives nothing away."""
    spend(table, group, 1)
    sharp = await table.rules.attempt(group, Search(zone=group[0].zone), goal=f"listen:{beyond}").roll()
    there = [other for other in table.in_zone(beyond) if other.side != "crew" and other.up]
    heard = "nothing" if not there else "creature" if table.nature(there[0]).creature else "person"
    table.emit(Listened(group[0].noun, place(beyond), heard if sharp else "unsure"))
