"""Crossing borders and coming within arm's reach. The caller charges any cost."""

from collections.abc import Sequence
from typing import Literal

from engine.core.ids import ZoneId
from engine.core.phrases import Noun, place
from engine.world.events import Arrived, Described, Gloom, Moved, Noticed
from engine.world.facts import holds
from engine.world.noise import footfall
from engine.world.sight import are_foes, chart_zone, light, look_around, sees
from engine.world.signs import leave_sign, read_sign
from engine.world.state import Actor
from engine.world.table import Table

Manner = Literal["sneak", "walk", "run", "crawl", "ride", "forced"]


def engage(one: Actor, other: Actor) -> None:
    if other.id not in one.engaged:
        one.engaged.append(other.id)
        other.engaged.append(one.id)


def disengage(table: Table, actor: Actor, other: Actor | None = None) -> None:
    """Ends the engagement with `other`, or with everyone."""
    for id_ in list(actor.engaged):
        if other is None or other.id == id_:
            actor.engaged.remove(id_)
            table.actors[id_].engaged.remove(actor.id)


def engaged_foes(table: Table, actor: Actor) -> list[Actor]:
    """The foes within arm's reach who are up and have not yielded."""
    near = (table.actors[id_] for id_ in actor.engaged)
    return [foe for foe in near if foe.up and are_foes(actor, foe) and not (foe.mind and foe.mind.yielded)]


def is_crawlway(table: Table, origin: ZoneId, zone: ZoneId) -> bool:
    cramped = "cramped" in table.features(origin) or "cramped" in table.features(zone)
    return cramped or table.chart.borders[origin][zone].kind == "duct"


async def move_to(table: Table, movers: Sequence[Actor], zone: ZoneId, manner: Manner) -> None:
    """Moves actors from one zone together. The rule set may react, so check their state afterwards."""
    known = [seat for seat, held in table.state.seats.items() if held.knows.zones.get(zone) == "visited"]
    _update_maps_on_leaving(table, movers)
    table.emit(Moved(tuple(mover.noun for mover in movers), place(zone), manner))
    for mover in movers:
        _let_pursuers_see(table, mover, zone)
        disengage(table, mover)
        if mover.mind and zone in table.chart.exits[mover.zone] and not table.state.fight:
            leave_sign(table, mover, zone)
        mover.came_from, mover.zone = mover.zone, zone
        mover.moved, mover.peeking = True, None
        table.once_this_turn(f"moved:{mover.id}")
        if mover.side == "crew":
            mover.hidden = False
            if zone not in mover.visited:
                mover.visited.append(zone)
    for seat in table.seats_with(movers):
        if seat not in known or not table.state.fight:
            describe_zone(table, zone, seat, again=seat in known)
    if movers[0].side == "crew" and not table.state.fight:
        read_sign(table, movers)
    look_around(table)
    if movers[0].mind and movers[0].came_from and manner in ("walk", "run", "crawl"):
        footfall(table, movers[0], table.chart.borders[movers[0].came_from][zone])
    await table.happen("entered", movers, zone)


def describe_zone(table: Table, zone: ZoneId, seat: str, *, again: bool) -> None:
    """Describes a zone to a seat, never with the same text twice. A return with nothing new emits nothing."""
    plan, told = table.scenario.zones[zone], table.state.seats[seat].knows.told
    variants = ((str(index), one.text) for index, one in enumerate(plan.variants) if holds(table, one.when))
    key, text = next(variants, ("again", plan.again) if again else ("text", plan.text))
    if again and (not text or f"{zone}/{key}" in told):
        return
    if key != "text":
        told.append(f"{zone}/{key}")
    table.emit(Arrived(place(zone)), [seat])
    if text:
        table.emit(Described(text), [seat])
    if again:
        return
    for feature in table.features(zone):
        lamplit = feature == "dark" and light(table, zone) != "dark"
        table.emit(Gloom("lamplit" if lamplit else feature), [seat])
    things = [Noun("things", thing) for thing in table.chart.things[zone]]
    if what := (*things, *dict.fromkeys(gear.noun for gear in table.floor(zone))):
        table.emit(Noticed(what), [seat])


def _update_maps_on_leaving(table: Table, movers: Sequence[Actor]) -> None:
    """Updates the seats' maps as the movers leave, since the story may have changed the zone meanwhile."""
    for seat in table.seats_with(movers):
        chart_zone(table, table.state.seats[seat].knows, movers[0].zone)


def _let_pursuers_see(table: Table, mover: Actor, zone: ZoneId) -> None:
    """Lets NPCs that are chasing the mover see which way they go."""
    fighters = table.state.fight.fighters if table.state.fight else ()
    for npc in table.npcs():
        mind = npc.mind
        chasing = mind and (npc.id in fighters or mind.quarry == mover.id)
        if mind and chasing and are_foes(npc, mover) and sees(table, npc, mover):
            mind.lead, mind.last_saw = zone, mover.zone
