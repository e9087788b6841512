"""Keeps track of the notes that a seat is told only once about each character."""

from collections.abc import Iterable

from engine.core import Noun, SeatId
from engine.world.state import Actor
from engine.world.world import World


def mark_untold(
    world: World, seat: SeatId, note: str, actors: Iterable[Actor], *, per_zone: bool = False
) -> tuple[Noun, ...]:
    """Those of whom the seat has not had this note, and who now count as told. With `per_zone`, once in each."""
    told = world.state.seats[seat].knows.told
    keyed = ((f"{note}:{one.id}:{one.zone}" if per_zone else f"{note}:{one.id}", one.noun) for one in actors)
    untold = {key: noun for key, noun in keyed if key not in told}
    told += untold
    return tuple(untold.values())
