"""Players joining and leaving a game in progress."""

from copy import deepcopy

from engine.core import ActorId, AnswerError, SeatId
from engine.world.actors import give_to
from engine.world.sight import look_around
from engine.world.state import Seat
from engine.world.world import World


def check_reseating(world: World, id_: ActorId, seat: SeatId | None) -> None:
    seats = world.state.seats
    if all(mate.id != id_ for mate in world.crew()):
        raise AnswerError("error-seating", crew=", ".join(mate.id for mate in world.crew()))
    if seat not in (None, *seats, f"p{len(seats) + 1}"):
        raise AnswerError("error-no-such-seat", seat=seat or "", next=f"p{len(seats) + 1}")
    if seat is None and all(played == id_ for held in seats.values() for played in held.plays):
        raise AnswerError("error-last-player")


def reseat(world: World, id_: ActorId, seat: SeatId | None) -> None:
    """Gives a character to `seat`, or with `None` makes them a companion. A new seat copies the old one's knowledge."""
    actor, seats = world.actors[id_], world.state.seats
    assert actor.seat
    old = seats[actor.seat]
    if id_ in old.plays:
        old.release(id_)
    if seat:
        seats.setdefault(seat, Seat([], deepcopy(old.knows), read=len(world.log), joined=len(world.log)))
        give_to(world, seat, actor)
    played = {played: name for name, held in seats.items() for played in held.plays}
    for mate in world.crew():
        if mate.id not in played and played.get(mate.leader or "") != mate.seat:
            mate.leader = next((other for other, name in played.items() if name == mate.seat), next(iter(played)))
            mate.seat = played[mate.leader]
        elif mate.id in played and mate.leader not in played:
            mate.leader = None
    look_around(world)
