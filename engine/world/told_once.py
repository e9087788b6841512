"""Keeps track of the notes that a seat is told only once."""

from collections.abc import Iterable

from engine.core import Noun, SeatId
from engine.world.state import Actor
from engine.world.world import World


def is_news(world: World, seat: SeatId, note: str) -> bool:
    """Whether the seat has yet to have this note, which now counts as told."""
    told = world.state.seats[seat].knows.told
    if is_untold := note not in told:
        told.append(note)
    return is_untold


def mark_untold(
    world: World, seat: SeatId, note: str, actors: Iterable[Actor], *, per_zone: bool = False
) -> tuple[Noun, ...]:
    """Those of whom the seat has not had this note, and who now count as told. With `per_zone`, once in each."""
    keyed = ((f"{note}:{one.id}:{one.zone}" if per_zone else f"{note}:{one.id}", one.noun) for one in actors)
    return tuple(noun for key, noun in keyed if is_news(world, seat, key))
