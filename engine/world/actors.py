"""Adds characters to the map, and handles their changing sides, going down, dying and leaving."""

from engine.core import SeatId, ZoneId
from engine.model.effects import Side
from engine.world.captives import release_captive
from engine.world.events import Died, TookOver, TookOverFallen
from engine.world.gear import let_fall
from engine.world.hunt_state import Mind
from engine.world.movement import disengage
from engine.world.sight import look_around
from engine.world.state import Actor, Gear, Status
from engine.world.world import World


def add_actor(world: World, kind: str, zone: ZoneId, seat: SeatId | None = None) -> Actor:
    """Puts a crew member (with a `seat`) or an NPC on the map. The caller must then call `look_around`."""
    others = len(world.of_kind(kind))
    gear = [Gear(item) for item in world.scenario.person(kind).gear]
    actor = Actor(f"{kind}#{others + 1}" if others else kind, kind, "crew", zone, gear=gear, seat=seat)
    actor.pace = world.scenario.rules.zones_per_turn
    if seat:
        actor.visited.append(zone)
    else:
        nature = world.scenario.npcs[kind]
        actor.side = nature.side
        actor.mind = Mind(nature.behaviour, active=nature.awareness == "active", home=zone, nest=nature.nest or zone)
        actor.mind.memory.learnt = [] if others else list(nature.learnt)
        actor.hidden = nature.stalks and actor.mind.active
    world.actors[actor.id] = actor
    world.count_actors()
    world.rules.enlist(actor)
    return actor


def knock_out(world: World, actor: Actor) -> None:
    if actor.up:
        world.set_status(actor, Status.DOWN)
        actor.moves, actor.plan, actor.peeking = 0, None, None
        look_around(world)
        world.note("downed", [actor])


def revive(world: World, actor: Actor) -> None:
    if actor.status is Status.DOWN:
        world.set_status(actor, Status.UP)
        release_captive(world, actor)
        look_around(world)


def kill(world: World, actor: Actor, cause: str) -> None:
    """`cause` is for statistics and the debrief: the killer's kind, or the name of a hazard or injury."""
    if not actor.alive:
        return
    world.emit(Died(actor.noun, cause))
    actor.hidden, actor.gear, actor.stash = False, [*actor.gear, *actor.stash], []
    for gear in list(actor.gear):
        let_fall(world, actor, gear)
    _leave_play(world, actor, Status.DEAD)
    world.note("died", [actor])


def remove(world: World, actor: Actor) -> None:
    _leave_play(world, actor, Status.GONE)


def change_side(world: World, actor: Actor, side: Side) -> None:
    """An NPC who joins the crew becomes a companion. A crew member who leaves it becomes an NPC."""
    was_crew, actor.side, actor.hidden = actor.side == "crew", side, False
    world.count_actors()
    if side == "crew":
        actor.seat = actor.seat or next(iter(world.state.seats))
        actor.leader, actor.mind = next(iter(world.state.seats[actor.seat].plays), None), None
        if empty_seat := next((id_ for id_, seat in world.state.seats.items() if not seat.plays), None):
            _take_over(world, empty_seat, actor)
    elif was_crew:
        actor.mind = Mind("hunt" if side == "hostile" else "guard", active=True, home=actor.zone)
        actor.leader = None
        _leave_seat(world, actor)
    look_around(world)


def give_to(world: World, seat: SeatId, actor: Actor) -> None:
    """Makes `seat` play and own the character, which lets it read their secrets."""
    for other in world.state.seats.values():
        if other.own and actor.id in other.own:
            other.own.remove(actor.id)
    world.state.seats[seat].take(actor.id, borrowed=False)
    world.state.seats[seat].briefings += 1
    actor.seat, actor.leader, actor.post, actor.job, actor.away = seat, None, None, None, False
    for gear in actor.gear:
        gear.concealed = False


def _leave_play(world: World, actor: Actor, status: Status) -> None:
    disengage(world, actor)
    release_captive(world, actor)
    world.set_status(actor, status)
    actor.moves, actor.moved, actor.peeking = 0, False, None
    _leave_seat(world, actor)
    look_around(world)


def _leave_seat(world: World, actor: Actor) -> None:
    """Takes a character from their seat. A seat left with none takes a companion: one who is up, then its own."""
    if actor.seat is None or actor.id not in (seat := world.state.seats[actor.seat]).plays:
        return
    seat.release(actor.id)
    if seat.plays and not any(seat.owns(mate.id) for mate in world.crew()):
        give_to(world, actor.seat, world.actors[seat.plays[0]])  # a borrowed character becomes their own
    played = {id_ for other in world.state.seats.values() for id_ in other.plays}
    spares = [mate for mate in world.crew() if mate.id not in played]
    if spares and not seat.plays:
        _take_over(world, actor.seat, min(spares, key=lambda mate: (not mate.up, mate.seat != actor.seat)))
    for mate in world.crew():
        if mate.leader == actor.id:
            mate.leader = next((id_ for id_ in seat.plays if mate.id not in played), None)


def _take_over(world: World, seat: SeatId, successor: Actor) -> None:
    give_to(world, seat, successor)
    world.emit((TookOver if successor.up else TookOverFallen)(successor.noun), [seat])
