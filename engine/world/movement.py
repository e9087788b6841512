"""Crossing borders and coming within arm's reach. The caller charges any cost."""

from collections.abc import Sequence
from typing import Literal

from engine.core import ActorId, Noun, ZoneId, place
from engine.world.arrival_notes import (
    note_blip,
    note_bodies,
    note_bystanders,
    note_company,
    note_heedless,
    note_left_behind,
)
from engine.world.captives import is_captive
from engine.world.charting import chart_zone
from engine.world.enemy_senses import leave_scent
from engine.world.events import Arrived, Described, Gloom, Moved, Noticed
from engine.world.facts import holds
from engine.world.gear import notice_missing
from engine.world.noise import footfall
from engine.world.sight import are_foes, light, look_around, sees
from engine.world.state import Actor, Happening
from engine.world.surroundings import PAST_DESCRIBING, change_to
from engine.world.systems.on_entry import arrive
from engine.world.trails import leave_sign, read_sign
from engine.world.world import World

Manner = Literal["sneak", "walk", "run", "crawl", "ride", "forced"]


def engage(one: Actor, other: Actor) -> None:
    if other.id not in one.engaged:
        one.engaged.append(other.id)
        other.engaged.append(one.id)


def disengage(world: World, actor: Actor, other: Actor | None = None) -> None:
    """Ends the engagement with `other`, or with everyone."""
    for id_ in list(actor.engaged):
        if other is None or other.id == id_:
            actor.engaged.remove(id_)
            world.actors[id_].engaged.remove(actor.id)


def engaged_foes(world: World, actor: Actor) -> list[Actor]:
    """The foes within arm's reach who are up and have not yielded."""
    near = (world.actors[id_] for id_ in actor.engaged)
    return [foe for foe in near if foe.up and are_foes(actor, foe) and not foe.yielded]


def is_crawlway(world: World, origin: ZoneId, zone: ZoneId) -> bool:
    cramped = "cramped" in world.features(origin) or "cramped" in world.features(zone)
    return cramped or world.zone_map.borders[origin][zone].kind == "duct"


async def move_to(world: World, movers: Sequence[Actor], zone: ZoneId, manner: Manner) -> None:
    """Moves actors from one zone together. The rule set may react, so check their state afterwards."""
    came_upon = _seen_only_by_others(world, movers, zone)
    known = [seat for seat, held in world.state.seats.items() if held.knows.zones.get(zone) == "visited"]
    _update_maps_on_leaving(world, movers, zone)
    world.note("left", movers)
    if manner != "forced":
        note_left_behind(world, movers)
    world.emit(Moved(tuple(mover.noun for mover in movers), place(zone), _as_told(world, movers[0], zone, manner)))
    if movers[0].side == "crew" and manner != "forced":
        leave_scent(world, movers, zone)
    for mover in movers:
        _let_pursuers_see(world, mover, zone)
        disengage(world, mover)
        if mover.mind and zone in world.zone_map.exits[mover.zone]:
            leave_sign(world, mover, zone)
        if world.crowd:
            world.crowd.note_move(mover, zone)
        mover.came_from, mover.zone = mover.zone, zone
        mover.moved, mover.peeking = True, None
        world.once_this_turn(f"moved:{mover.id}")
        if mover.side == "crew":
            mover.hidden = False
            if zone not in mover.visited and not is_captive(world, mover):
                mover.visited.append(zone)
    if movers[0].side == "crew":
        notice_missing(world, movers)
    for seat in world.seats_with(movers):
        describe_zone(world, zone, seat, again=seat in known)
    walks_in = manner != "forced" and not world.state.fight and any(world.is_played(mover) for mover in movers)
    curious = world.seats_with(movers) if walks_in else ()
    for seat in curious:
        note_bodies(world, seat, movers)
        in_sight = world.state.seats[seat].knows.in_sight
        in_sight[:] = [id_ for id_ in in_sight if id_ not in came_upon]  # so that they are reported afresh
    if movers[0].side == "crew" and not world.state.fight:
        read_sign(world, movers)
    look_around(world, movers if manner != "forced" else ())
    for seat in curious:
        note_blip(world, seat, movers)
    for other in world.in_zone(zone) if curious else ():
        note_heedless(world, other)
    for other in world.in_zone(zone):
        if other not in movers and other.mind and world.nature(other).creature:
            note_bystanders(world, other)
    if movers[0].mind:
        note_company(world, movers[0])
    if movers[0].mind and movers[0].came_from and manner in ("walk", "run", "crawl"):
        footfall(world, movers[0], world.zone_map.borders[movers[0].came_from][zone])
    await arrive(world, movers, zone)
    if is_captive(world, movers[0]):  # the story must not take it that the crew have got there
        await world.rules.notice(Happening("entered", (movers[0].id,), zone))
    else:
        await world.happen("entered", movers, zone)


def _seen_only_by_others(world: World, movers: Sequence[Actor], zone: ZoneId) -> list[ActorId]:
    """The standing enemies ahead of moving crew that none of them can see yet, though a mate who lies there may."""
    ahead = world.in_zone(zone) if movers[0].side == "crew" else ()
    return [
        npc.id for npc in ahead if npc.side == "hostile" and npc.up and not any(sees(world, one, npc) for one in movers)
    ]


def _as_told(world: World, mover: Actor, zone: ZoneId, manner: Manner) -> str:
    """Nobody walks or runs from one end of a lift to the other."""
    border = world.zone_map.exits[mover.zone].get(zone)
    if border is None or border.kind != "lift" or manner == "forced":
        return manner
    return "shaft" if world.nature(mover).creature else "lift"


def describe_zone(world: World, zone: ZoneId, seat: str, *, again: bool) -> None:
    """Describes a zone to a seat, never with the same text twice. A return with nothing new emits nothing."""
    plan, told = world.scenario.zones[zone], world.state.seats[seat].knows.told
    variants = ((str(index), one.text) for index, one in enumerate(plan.variants) if holds(world, one.when))
    usual = ("again", None if world.state.fight else plan.again) if again else ("text", plan.text)
    key, text = next(variants, usual)
    change = change_to(world, zone)
    is_outdated = change and (key == "again" or (key == "text" and change in PAST_DESCRIBING))
    text = None if is_outdated or (again and f"{zone}/{key}" in told) else text
    change = None if f"{zone}/{change}" in told else change
    if again and not (text or change):
        return
    world.emit(Arrived(place(zone)), [seat])
    if text:
        told += [f"{zone}/{key}"] if key != "text" else []
        world.emit(Described(text), [seat])
    told += [f"{zone}/{change}"] if change else []
    if change and (again or change != "unlit"):  # on a first visit, the dark is told among the features
        world.emit(Gloom(change), [seat])
    if again:
        return
    for feature in world.features(zone):
        lamplit = feature == "dark" and light(world, zone) != "dark"
        world.emit(Gloom("lamplit" if lamplit else feature), [seat])
    things = [Noun("things", thing) for thing in world.zone_map.things[zone]]
    if what := (*things, *(gear.noun for gear in world.floor(zone))):
        world.emit(Noticed(what), [seat])


def _update_maps_on_leaving(world: World, movers: Sequence[Actor], toward: ZoneId) -> None:
    """Updates the seats' maps as the movers leave, since the story may have changed the zone meanwhile."""
    for seat in world.seats_with(movers):
        chart_zone(world, world.state.seats[seat].knows, movers[0].zone)
    # A sound here is accounted for by an enemy who is seen to leave.
    for seat in world.onlookers(movers[0]) if movers[0].side == "hostile" else ():
        knows = world.state.seats[seat].knows
        knows.sounds[:] = [sound for sound in knows.sounds if sound.zone != movers[0].zone]
        if world.state.fight and toward in knows.zones and (seen := knows.sightings.get(movers[0].id)):
            seen.zone = toward  # or those who flee would run from where it was, to where it is


def _let_pursuers_see(world: World, mover: Actor, zone: ZoneId) -> None:
    """Lets NPCs that are chasing the mover see which way they go."""
    fighters = world.state.fight.fighters if world.state.fight else ()
    for npc in world.npcs() if mover.side == "crew" else ():
        mind = npc.mind
        chasing = mind and (npc.id in fighters or mind.quarry == mover.id)
        if mind and chasing and are_foes(npc, mover) and sees(world, npc, mover):
            mind.lead, mind.last_saw = zone, mover.zone
