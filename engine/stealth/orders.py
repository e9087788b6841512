"""Splitting up, falling in and giving orders. None of it takes time."""

from collections.abc import Iterator
from functools import partial

from engine.core.ids import ZoneId
from engine.core.phrases import place, say
from engine.core.prompts import Action, Deed, Offer, Purpose, at_once, choose
from engine.stealth.events import Ordered
from engine.stealth.groups import Group
from engine.world.events import TookOver
from engine.world.state import Actor, Seat
from engine.world.table import Table


def orders(table: Table, group: Group) -> Iterator[Action]:
    leader = group[0]
    if leader.seat is None or not table.is_played(leader):
        return
    seat = table.state.seats[leader.seat]

    def offer(verb: str, mate: Actor, deed: Deed) -> Action:
        label = say(f"option-{verb}", target=mate.noun)
        return Offer(f"{verb}:{mate.id}", label, deed, purpose=Purpose.ORDER, target=mate.id, minor=True)

    for mate in table.crew():
        if mate is leader or not mate.up or not (mate.zone == leader.zone or table.scenario.rules.radio):
            continue
        if not table.is_played(mate):
            if mate.post or mate.leader != leader.id:
                yield offer("follow", mate, at_once(_follow, table, mate, leader))
            if mate.post != mate.zone:
                yield offer("stay", mate, at_once(_post, table, mate, mate.zone))
            yield offer("send", mate, partial(_send, table, leader, seat, mate))
            if mate.seat == leader.seat:
                yield offer("control", mate, at_once(_control, table, seat, mate))
        elif mate in group:
            yield offer("split", mate, at_once(_split, table, mate))
        elif mate.zone == leader.zone and mate.moves and mate.leader is None:
            yield offer("accompany", mate, at_once(_follow, table, leader, mate))
        if mate.id in seat.plays and leader.id in seat.plays:
            yield offer("release", mate, at_once(_release, table, seat, mate, leader))


def _follow(table: Table, mate: Actor, leader: Actor) -> None:
    if leader.leader == mate.id or table.is_played(leader):
        leader.leader = None  # nobody may end up following their own follower
    mate.leader, mate.post = leader.id, None
    table.emit(Ordered(mate.noun, "follow", place(leader.zone)))


def _post(table: Table, mate: Actor, zone: ZoneId) -> None:
    mate.post = zone
    table.emit(Ordered(mate.noun, "stay" if zone == mate.zone else "go", place(zone)))


async def _send(table: Table, leader: Actor, seat: Seat, mate: Actor) -> None:
    zones: list[Offer[ZoneId | None]] = [
        Offer(f"go:{zone}", say("option-send-to", zone=place(zone)), zone, zone=zone) for zone in seat.knows.zones
    ]
    zones.append(Offer("cancel", say("option-cancel"), None))
    if zone := await choose(leader.id, "send", say("prompt-send", target=mate.noun), zones):
        _post(table, mate, zone)


def _split(table: Table, mate: Actor) -> None:
    mate.leader = None
    table.emit(Ordered(mate.noun, "split", place(mate.zone)))


def _control(table: Table, seat: Seat, mate: Actor) -> None:
    seat.plays.append(mate.id)
    mate.leader = mate.post = None
    table.emit(TookOver(mate.noun))


def _release(table: Table, seat: Seat, mate: Actor, leader: Actor) -> None:
    seat.plays.remove(mate.id)
    _follow(table, mate, leader)
