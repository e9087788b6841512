"""Splitting up, falling in, following another player and giving orders. None of it takes time."""

from collections.abc import Iterator
from functools import partial

from engine.core import Action, Deed, Noun, Offer, Prompt, Purpose, ThingId, ZoneId, at_once, choose, place, say
from engine.dialogue.refusing_orders import objects
from engine.stealth.events import Ordered
from engine.stealth.groups import Group
from engine.story.speech_manner import can_speak
from engine.story.things_and_topics import is_spent
from engine.world.events import TookOver
from engine.world.state import Actor, Seat
from engine.world.world import World

FOLLOWING = "following"
"""The kind of a follower's question. The game never waits for its answer."""


def orders(world: World, group: Group) -> Iterator[Action]:
    leader = group[0]
    if leader.seat is None or not world.is_played(leader):
        return
    seat = world.state.seats[leader.seat]

    def offer(verb: str, mate: Actor, deed: Deed) -> Action:
        label = say(f"option-{verb}", target=mate.noun)
        return Offer(f"{verb}:{mate.id}", label, deed, purpose=Purpose.ORDER, target=mate.id, minor=True)

    for mate in world.crew():
        on_the_radio = world.scenario.rules.radio and world.reports_to(mate, leader.seat)
        if mate is leader or not mate.up or not (mate.zone == leader.zone or on_the_radio):
            continue
        if not world.is_played(mate):
            if mate.post or mate.leader != leader.id:
                yield offer("follow", mate, at_once(_follow, world, mate, leader))
            if mate.post != mate.zone or mate.job:
                yield offer("stay", mate, at_once(_post, world, mate, mate.zone))
            if mate.job != "guard":
                yield offer("post", mate, at_once(_post, world, mate, mate.zone, "guard"))
            yield offer("send", mate, partial(_send, world, leader, seat, mate))
            if next(_usable_things(world, seat), None):
                yield offer("assign", mate, partial(_assign, world, leader, seat, mate))
            if _in_need(world, leader, mate):
                yield offer("lend", mate, partial(_lend, world, leader, mate))
            if mate.seat == leader.seat:
                yield offer("control", mate, at_once(_control, world, seat, mate))
        elif mate in group:
            yield offer("split", mate, at_once(_split, world, mate))
            if mate.seat != leader.seat:
                yield offer("cede", mate, at_once(_follow, world, leader, mate))
        elif mate.zone == leader.zone and mate.moves and mate.leader is None:
            yield offer("accompany", mate, at_once(_follow, world, leader, mate))
        elif _has_just_left(world, mate, leader.zone):
            yield offer("accompany", mate, at_once(_catch_up, world, leader, mate))
        if mate.id in seat.plays and leader.id in seat.plays:
            yield offer("release", mate, at_once(_release, world, seat, mate, leader))


def take_up_job(mate: Actor) -> None:
    """A companion who has got to where they were sent does their job there, and afterwards falls in again."""
    if mate.job not in (None, "guard") and mate.zone == mate.post:
        mate.plan, mate.errand = mate.job, mate.post
        mate.job = mate.post = None


def _follow(world: World, mate: Actor, leader: Actor) -> None:
    if world.is_played(leader):
        leader.leader = None
    _attach(world, mate, leader)
    _acknowledge(world, mate, "follow", leader.zone)


def _has_just_left(world: World, mate: Actor, zone: ZoneId) -> bool:
    """When moves alternate, the first player has left before the others can say that they are coming too."""
    has_moved = f"moved:{mate.id}" in world.state.this_turn and mate.came_from == zone
    return world.state.alternating and has_moved and mate.leader is None


def _catch_up(world: World, mate: Actor, leader: Actor) -> None:
    _follow(world, mate, leader)
    mate.plan = f"go:{leader.zone}"


def _attach(world: World, mate: Actor, leader: Actor) -> None:
    for other in world.crew():
        if other.leader == mate.id and not world.is_played(mate):
            other.leader = mate.leader  # nobody may end up following their own follower
    mate.leader, mate.post, mate.job, mate.errand = leader.id, None, None, None


def _post(world: World, mate: Actor, zone: ZoneId, job: str | None = None) -> None:
    mate.post, mate.job, mate.away = zone, job, False
    order = job.partition(":")[0] if job else "stay" if zone == mate.zone else "go"
    _acknowledge(world, mate, order, zone)


def _usable_things(world: World, seat: Seat) -> Iterator[ThingId]:
    for zone, known in seat.knows.zones.items():
        for id_ in world.zone_map.things[zone] if known == "visited" else ():
            thing = world.scenario.things[id_]
            if thing.is_usable and not is_spent(world, thing, f"use:{id_}"):
                yield id_


async def _assign(world: World, leader: Actor, seat: Seat, mate: Actor) -> None:
    things: list[Offer[ThingId | None]] = [
        Offer(f"use:{id_}", say("option-use", thing=Noun("things", id_)), id_, thing=id_)
        for id_ in _usable_things(world, seat)
    ]
    things.append(Offer("cancel", say("option-cancel"), None))
    thing = await choose(leader.id, "assign", say("prompt-assign", target=mate.noun), things)
    if thing and not objects(world, leader, mate, next(one for one in things if one.thing == thing)):
        _post(world, mate, world.scenario.things[thing].zone, f"use:{thing}")


def _in_need(world: World, leader: Actor, mate: Actor) -> list[Actor]:
    """Those whom a companion could be sent to help: anyone known to be down, or out on their own."""
    others = (other for other in world.crew() if other not in (leader, mate) and other.id != mate.leader)
    known = (other for other in others if leader.seat and world.perceives(leader.seat, other.id))
    return [other for other in known if not other.up or other.zone != leader.zone or other.post]


async def _lend(world: World, leader: Actor, mate: Actor) -> None:
    others: list[Offer[Actor | None]] = [
        Offer(f"aid:{other.id}", say("option-lend-to", target=other.noun), other, target=other.id)
        for other in _in_need(world, leader, mate)
    ]
    others.append(Offer("cancel", say("option-cancel"), None))
    other = await choose(leader.id, "lend", say("prompt-lend", target=mate.noun), others)
    if other and other.up:
        _attach(world, mate, other)
        _acknowledge(world, mate, "help", other.zone)
    elif other:
        _post(world, mate, other.zone, "help")


async def _send(world: World, leader: Actor, seat: Seat, mate: Actor) -> None:
    zones: list[Offer[ZoneId | None]] = [
        Offer(f"go:{zone}", say("option-send-to", zone=place(zone)), zone, zone=zone) for zone in seat.knows.zones
    ]
    zones.append(Offer("cancel", say("option-cancel"), None))
    zone = await choose(leader.id, "send", say("prompt-send", target=mate.noun), zones)
    if zone and not objects(world, leader, mate, next(one for one in zones if one.zone == zone)):
        _post(world, mate, zone)


def _split(world: World, mate: Actor) -> None:
    mate.leader = None
    _acknowledge(world, mate, "split", mate.zone)


def _control(world: World, seat: Seat, mate: Actor) -> None:
    seat.take(mate.id, borrowed=True)
    mate.leader = mate.post = mate.job = mate.errand = None
    mate.away = False
    world.emit(TookOver(mate.noun))


def _release(world: World, seat: Seat, mate: Actor, leader: Actor) -> None:
    seat.release(mate.id)
    _follow(world, mate, leader)


def follower_prompt(mate: Actor, leader: Actor) -> Prompt[None]:
    """The last two options have the ids of the leader's own, through which they are carried out."""
    offers = [
        Offer("along", say("option-along", target=leader.noun), None, merit=1),
        Offer(f"cede:{mate.id}", say("option-take-lead"), None, purpose=Purpose.ORDER),
        Offer(f"split:{mate.id}", say("option-leave-group"), None, purpose=Purpose.ORDER),
    ]
    text = say("prompt-following", who=mate.noun, target=leader.noun, zone=place(mate.zone))
    return Prompt(mate.id, FOLLOWING, text, offers)


def _acknowledge(world: World, mate: Actor, order: str, zone: ZoneId) -> None:
    if can_speak(world, mate):
        world.emit(Ordered(mate.noun, order, place(zone)))
