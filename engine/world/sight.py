"""What can be seen, and what the seats learn from it."""

from collections.abc import Collection
from typing import Literal

from engine.core import SeatId, ZoneId, place
from engine.world.charting import chart_zone, note_sighting
from engine.world.events import Described, Reappeared, Sighted, WalkedIn
from engine.world.lines_of_sight import distance as distance, line_of_sight as line_of_sight, sees as sees
from engine.world.state import Actor, Status
from engine.world.systems.readings import take_readings
from engine.world.world import World


def light(world: World, zone: ZoneId) -> Literal["bright", "dim", "dark"]:
    features = world.features(zone)
    if "dark" in features:
        return "dim" if any(shines(actor) for actor in world.in_zone(zone)) else "dark"
    return "dim" if "dim" in features else "bright"


def shines(actor: Actor) -> bool:
    return any(gear.lit for gear in actor.gear)


def are_foes(one: Actor, other: Actor) -> bool:
    return one.side != other.side and "neutral" not in (one.side, other.side)


def foes_in_sight(world: World, actor: Actor) -> list[Actor]:
    """Living foes, whether up or down."""
    near = world.around(zones_in_sight(world, [actor]))
    return [foe for foe in near if are_foes(actor, foe) and foe.alive and sees(world, actor, foe)]


def eyes(world: World, seat: SeatId) -> list[Actor]:
    """The crew through whom a seat sees."""
    return [mate for mate in world.crew() if world.reports_to(mate, seat)]


def zones_in_sight(world: World, watchers: list[Actor]) -> Collection[ZoneId]:
    """The zones that any watcher sees. Not a set, because the order must be repeatable."""
    zones: dict[ZoneId, object] = {}
    for watcher in watchers:
        zones |= world.zone_map.sight(watcher.zone)
    for watcher in watchers:
        if watcher.peeking:
            zones[watcher.peeking] = ()
    return zones.keys()


def look_around(world: World, arrivals: Collection[Actor] = ()) -> None:
    """Bring every seat's knowledge up to date. Call it whenever anyone moves, hides, peeks or is revealed."""
    for mate in [actor for actor in world.around(()) if actor.away]:
        _end_absence(world, mate)
    for id_, seat in world.state.seats.items():
        watchers = eyes(world, id_)
        in_sight = zones_in_sight(world, watchers)
        for zone in in_sight:
            chart_zone(world, seat.knows, zone)
            seat.knows.items[zone] = tuple([gear.kind for gear in world.state.floors.get(zone, ())])
        for watcher in watchers:
            seat.knows.zones[watcher.zone] = "visited"
        take_readings(world, seat.knows, watchers, in_sight)
        if watchers:  # a seat with nobody left keeps its last sightings
            _look_at_actors(world, id_, watchers, in_sight, arrivals)


def _end_absence(world: World, mate: Actor) -> None:
    """Ends a companion's absence once they are back with the crew, in trouble, overdue or played."""
    rejoined = not mate.errand and any(one.zone == mate.zone and not one.away for one in world.crew())
    trouble = not mate.up or any(foe.up and not foe.yielded for foe in foes_in_sight(world, mate))
    called = world.state.turn >= mate.due_back or world.is_played(mate)
    if rejoined or trouble or called or mate.side != "crew":
        unseen = [seat for seat in world.state.seats if not world.perceives(seat, mate.id)]
        mate.away = False
        if mate.status is not Status.GONE:
            how = "trouble" if trouble else "back" if rejoined else "called"
            told = [seat for seat in unseen if world.perceives(seat, mate.id)]
            world.emit(Reappeared(mate.noun, place(mate.zone), how), told)
            watching = [seat for seat in world.state.seats if seat not in unseen and how == "back"]
            world.emit(Reappeared(mate.noun, place(mate.zone), "met"), watching)


def _look_at_actors(
    world: World, seat: SeatId, watchers: list[Actor], in_sight: Collection[ZoneId], arrivals: Collection[Actor]
) -> None:
    knows = world.state.seats[seat].knows
    others = [one for one in world.around(in_sight) if (one.zone in in_sight or one.peeking) and one not in watchers]
    visible = [actor for actor in others if any(sees(world, watcher, actor) for watcher in watchers)]
    fresh = [actor for actor in visible if actor.id not in knows.in_sight and actor.side != "crew"]
    strays = [actor for actor in visible if actor.id not in knows.in_sight and actor.away]
    knows.in_sight = [actor.id for actor in visible]
    for actor in visible:
        note_sighting(world, knows, actor)
    for actor in strays:
        if actor in arrivals and actor.came_from and any(watcher.zone == actor.zone for watcher in watchers):
            world.emit(WalkedIn((actor.noun,), place(actor.came_from)), [seat])
    for actor in fresh:
        if actor in arrivals and actor.came_from and _walks_in_on_players(world, seat, actor, watchers):
            world.emit(WalkedIn((actor.noun,), place(actor.came_from)), [seat])
    if fresh:
        news = [actor for actor in fresh if actor.id not in knows.met or _is_worth_reporting(world, actor, watchers)]
        _report_sightings(world, seat, news)


def _walks_in_on_players(world: World, seat: SeatId, actor: Actor, watchers: list[Actor]) -> bool:
    """The first of its kind has a sighting, with its description. So has any where the zone needs naming."""
    is_here = {watcher.zone for watcher in watchers if world.is_played(watcher)} == {actor.zone}
    return (
        is_here and _is_of_known_kind(world, seat, actor) and actor.side == "hostile" and actor.up and not actor.yielded
    )


def _is_of_known_kind(world: World, seat: SeatId, actor: Actor) -> bool:
    return any(world.actors[id_].kind == actor.kind for id_ in world.state.seats[seat].knows.met)


def _is_worth_reporting(world: World, actor: Actor, watchers: list[Actor]) -> bool:
    """The fallen may be unconscious, so they report no sighting while anyone else is up."""
    standing = [watcher for watcher in watchers if watcher.up]
    is_seen = not standing or any(sees(world, watcher, actor) for watcher in standing)
    return is_seen and actor.up and (actor.side == "hostile" or not world.state.fight)


def _report_sightings(world: World, seat: SeatId, actors: list[Actor]) -> None:
    """Reports sightings, grouped by zone and status. Each kind of NPC is described only once."""
    knows = world.state.seats[seat].knows
    groups: dict[tuple[ZoneId, str, bool, Actor | None], list[Actor]] = {}
    for actor in actors:
        stance = "yielded" if actor.yielded else actor.side
        status, is_met = stance if actor.up else actor.status.value, actor.id in knows.met
        newcomer = actor if not is_met and _is_of_known_kind(world, seat, actor) else None
        groups.setdefault((actor.zone, status, is_met, newcomer), []).append(actor)
    for (zone, status, _, newcomer), group in groups.items():
        world.emit(
            Sighted(tuple(actor.noun for actor in group), place(zone), status, "yes" if newcomer else ""), [seat]
        )
        for actor in (actor for actor in group if actor.id not in knows.met):
            if not any(actor.id in other.knows.met for other in world.state.seats.values()):
                world.note("spotted", [actor])
            familiar = _is_of_known_kind(world, seat, actor)
            knows.met.append(actor.id)
            if not familiar and (text := world.scenario.person(actor.kind).text):
                world.emit(Described(text), [seat])
