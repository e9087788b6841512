"""Who can see whom, and what the seats learn from it."""

from collections.abc import Collection
from typing import Literal

from engine.core.ids import SeatId, ZoneId
from engine.core.phrases import place
from engine.world.events import Described, Reappeared, Sighted
from engine.world.state import Actor, Knowledge, Sighting, Status
from engine.world.table import Table


def light(table: Table, zone: ZoneId) -> Literal["bright", "dim", "dark"]:
    features = table.features(zone)
    if "dark" in features:
        return "dim" if any(shines(actor) for actor in table.in_zone(zone)) else "dark"
    return "dim" if "dim" in features else "bright"


def shines(actor: Actor) -> bool:
    return any(gear.lit for gear in actor.gear)


def line_of_sight(table: Table, one: Actor, other: Actor) -> tuple[ZoneId, ...] | None:
    """The zones from `one` to `other`, ignoring hiding, or `None` if out of sight. Its length is their distance."""
    if one.peeking == other.zone or other.peeking == one.zone:
        return (other.zone,)
    return table.chart.sight(one.zone).get(other.zone)


def distance(table: Table, one: Actor, other: Actor) -> int:
    """In zones, between two who are in sight of each other."""
    return len(line_of_sight(table, one, other) or ())


def sees(table: Table, watcher: Actor, target: Actor) -> bool:
    in_line = target.zone in table.chart.sight(watcher.zone)
    if not (in_line or watcher.peeking == target.zone or target.peeking == watcher.zone):
        return False
    return not (target.hidden and target.side != watcher.side) and target.status is not Status.GONE


def are_foes(one: Actor, other: Actor) -> bool:
    return one.side != other.side and "neutral" not in (one.side, other.side)


def foes_in_sight(table: Table, actor: Actor) -> list[Actor]:
    """Living foes, whether up or down."""
    return [foe for foe in table.actors.values() if foe.alive and are_foes(actor, foe) and sees(table, actor, foe)]


def eyes(table: Table, seat: SeatId) -> list[Actor]:
    """The crew through whom a seat sees."""
    return [mate for mate in table.crew() if not mate.away and (mate.seat == seat or table.scenario.rules.radio)]


def zones_in_sight(table: Table, watchers: list[Actor]) -> Collection[ZoneId]:
    """The zones that any watcher sees. Not a set, because the order must be repeatable."""
    zones: dict[ZoneId, object] = {}
    for watcher in watchers:
        zones |= table.chart.sight(watcher.zone)
    for watcher in watchers:
        if watcher.peeking:
            zones[watcher.peeking] = ()
    return zones.keys()


def look_around(table: Table) -> None:
    """Bring every seat's knowledge up to date. Call it whenever anyone moves, hides, peeks or is revealed."""
    for mate in [actor for actor in table.actors.values() if actor.away]:
        _end_absence(table, mate)
    for id_, seat in table.state.seats.items():
        watchers = eyes(table, id_)
        in_sight = zones_in_sight(table, watchers)
        for zone in in_sight:
            chart_zone(table, seat.knows, zone)
            seat.knows.items[zone] = tuple([gear.kind for gear in table.state.floors.get(zone, ())])
        for watcher in watchers:
            seat.knows.zones[watcher.zone] = "visited"
        if watchers:  # a seat with nobody left keeps its last sightings
            _look_at_actors(table, id_, watchers, in_sight)


def _end_absence(table: Table, mate: Actor) -> None:
    """Ends a companion's absence once they are back with the crew, in trouble, overdue or played."""
    rejoined = not mate.errand and any(one.zone == mate.zone and not one.away for one in table.crew())
    trouble = not mate.up or any(foe.up for foe in foes_in_sight(table, mate))
    called = table.state.turn >= mate.due_back or table.is_played(mate)
    if rejoined or trouble or called or mate.side != "crew":
        unseen = [seat for seat in table.state.seats if not table.perceives(seat, mate.id)]
        mate.away = False
        if mate.status is not Status.GONE:
            how = "trouble" if trouble else "back" if rejoined else "called"
            told = [seat for seat in unseen if table.perceives(seat, mate.id)]
            table.emit(Reappeared(mate.noun, place(mate.zone), how), told)


def chart_zone(table: Table, knows: Knowledge, zone: ZoneId, *, from_plans: bool = False) -> None:
    """Adds a zone and its borders to a seat's map. Plans do not show door states, features or hazards."""
    if knows.zones.get(zone) != "visited":
        knows.zones[zone] = "charted"
    for beyond, border in table.chart.exits[zone].items():
        knows.zones.setdefault(beyond, "named")
        if border.is_door and not from_plans:
            knows.doors[border.id] = table.door(border).state
    if not from_plans:
        knows.features[zone] = table.features(zone)
        if (hazards := table.rules.hazards(zone)) or zone in knows.hazards:
            knows.hazards[zone] = hazards


def _look_at_actors(table: Table, seat: SeatId, watchers: list[Actor], in_sight: Collection[ZoneId]) -> None:
    knows = table.state.seats[seat].knows
    others = [one for one in table.actors.values() if (one.zone in in_sight or one.peeking) and one not in watchers]
    visible = [actor for actor in others if any(sees(table, watcher, actor) for watcher in watchers)]
    fresh = [actor for actor in visible if actor.id not in knows.in_sight and actor.side != "crew"]
    knows.in_sight = [actor.id for actor in visible]
    for actor in visible:
        hostile = actor.side == "hostile" and not (actor.mind and actor.mind.yielded)
        knows.sightings[actor.id] = Sighting(actor.zone, table.state.turn, hostile, actor.status)
        if actor.mind:
            actor.mind.cued = table.state.turn
    if fresh:
        _report_sightings(
            table, seat, [actor for actor in fresh if actor.id not in knows.met or _is_worth_reporting(table, actor)]
        )


def _is_worth_reporting(table: Table, actor: Actor) -> bool:
    return actor.up and (actor.side == "hostile" or not table.state.fight)


def _report_sightings(table: Table, seat: SeatId, actors: list[Actor]) -> None:
    """Reports sightings, grouped by zone and status. Each kind of NPC is described only once."""
    knows = table.state.seats[seat].knows
    groups: dict[tuple[ZoneId, str], list[Actor]] = {}
    for actor in actors:
        groups.setdefault((actor.zone, actor.side if actor.up else actor.status.value), []).append(actor)
    for (zone, status), group in groups.items():
        table.emit(Sighted(tuple(actor.noun for actor in group), place(zone), status), [seat])
        for actor in (actor for actor in group if actor.id not in knows.met):
            if not any(actor.id in other.knows.met for other in table.state.seats.values()):
                table.note("spotted", [actor])
            familiar = any(table.actors[id_].kind == actor.kind for id_ in knows.met)
            knows.met.append(actor.id)
            if not familiar and (text := table.scenario.person(actor.kind).text):
                table.emit(Described(text), [seat])
