"""Gives every zone a place on the deck plan, so that maps, blips and sounds agree. No rule uses it."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from heapq import nsmallest
from itertools import count, islice
from math import atan2, pi
from typing import NamedTuple

from engine.content.places import Zone
from engine.core.ids import ZoneId
from engine.view import Bearing
from engine.world.pathfinding import best_first, breadth_first

_COMPASS: tuple[Bearing, ...] = ("e", "ne", "n", "nw", "w", "sw", "s", "se")

_MOST_DRAFTS, _EFFORT = 10, 600
"""How many layouts are tried side by side: fewer as the map grows, so that zones times drafts stays near `_EFFORT`."""
_KIN = 16
"""How many of the placed zones nearest by borders have a say in where the next one goes."""
_STRETCHED, _TOO_FAR, _TOO_CLOSE, _WALLED_IN, _UPRIGHT = 60, 24, 3, 40, 1

Neighbours = Mapping[ZoneId, Collection[ZoneId]]


class Spot(NamedTuple):
    x: int
    y: int
    deck: int


class _Draft(NamedTuple):
    strain: int
    spots: dict[ZoneId, Spot]
    taken: dict[Spot, ZoneId]


def lay_out(zones: Mapping[ZoneId, Zone], neighbours: Neighbours) -> dict[ZoneId, Spot]:
    """Keep the author's places, and add the other zones one by one, carrying on with the least strained drafts."""
    fixed = {id_: Spot(*zone.at, zone.deck) for id_, zone in zones.items() if zone.at}
    drafts = [_Draft(0, fixed, {spot: id_ for id_, spot in fixed.items()})]
    breadth = max(1, min(_MOST_DRAFTS, _EFFORT // max(1, len(zones))))
    for id_ in _outward(zones, neighbours):
        placed = drafts[0].spots
        if id_ in placed:
            continue
        around = breadth_first(id_, neighbours.__getitem__)
        kin = list(islice(((other, steps) for other, steps, _ in around if other in placed), _KIN))
        trials = (
            (draft.strain + _strain(draft, id_, cell, kin, neighbours), number, -cell.x, cell)  # grow east
            for number, draft in enumerate(drafts)
            for cell in _free_cells(draft, draft.spots[kin[0][0]] if kin else Spot(0, 0, 0), zones[id_].deck)
        )
        drafts = [
            _Draft(strain, drafts[number].spots | {id_: cell}, drafts[number].taken | {cell: id_})
            for strain, number, _, cell in nsmallest(breadth, trials)
        ]
    return drafts[0].spots


def bearing(origin: Spot, to: Spot) -> Bearing:
    if origin.deck != to.deck:
        return "above" if to.deck < origin.deck else "below"
    if origin == to:
        return "here"
    return _COMPASS[round(atan2(origin.y - to.y, to.x - origin.x) / (pi / 4)) % 8]


def _outward(zones: Mapping[ZoneId, Zone], neighbours: Neighbours) -> Iterator[ZoneId]:
    """From the author's places or the busiest zone. A zone that closes a loop jumps the queue."""
    reached: set[ZoneId] = set()
    touching: Counter[ZoneId] = Counter()

    def expand(zone: ZoneId, _priority: int) -> Iterator[tuple[ZoneId, int]]:
        for other in sorted(neighbours[zone], key=lambda other: -len(neighbours[other])):
            touching[other] += 1
            yield other, -touching[other]

    for start in sorted(zones, key=lambda id_: (zones[id_].at is None, -len(neighbours[id_]))):
        if start not in reached:
            connected = [id_ for id_, _, _ in best_first([(start, 0)], expand)]
            reached.update(connected)
            yield from connected


def _beside(spot: Spot) -> tuple[Spot, ...]:
    x, y, deck = spot
    return Spot(x + 1, y, deck), Spot(x - 1, y, deck), Spot(x, y + 1, deck), Spot(x, y - 1, deck)


def _free_cells(draft: _Draft, anchor: Spot, deck: int) -> list[Spot]:
    """Those in the nearest ring around the anchor that has any."""
    rings = (
        [
            cell
            for dx in range(-radius, radius + 1)
            for dy in (range(-radius, radius + 1) if abs(dx) == radius or radius == 1 else (-radius, radius))
            if (cell := Spot(anchor.x + dx, anchor.y + dy, deck)) not in draft.taken
        ]
        for radius in count(1)
    )
    return next(free for free in rings if free) if draft.spots else [Spot(0, 0, deck)]


def _strain(draft: _Draft, id_: ZoneId, cell: Spot, kin: list[tuple[ZoneId, int]], neighbours: Neighbours) -> int:
    """Zones should lie as many cells apart as there are borders between them, with room left for those to come."""
    strain = 0
    for other, steps in kin:
        x, y, deck = draft.spots[other]
        slack = abs(x - cell.x) + abs(y - cell.y) + (deck != cell.deck) - steps
        if steps == 1:
            strain += _STRETCHED * slack * slack + _UPRIGHT * (y != cell.y)  # ships are long
        elif slack > 0:
            strain += _TOO_FAR * slack
        elif deck == cell.deck:
            strain += _TOO_CLOSE * -slack
    return strain + _WALLED_IN * _crowded_out(draft, id_, cell, neighbours)


def _crowded_out(draft: _Draft, id_: ZoneId, cell: Spot, neighbours: Neighbours) -> int:
    """How many zones still to be placed would lose their cell beside this one, or beside those that it touches."""

    def shortfall(zone: ZoneId, spot: Spot) -> int:
        to_come = sum(other not in draft.spots and other != id_ for other in neighbours[zone])
        return to_come and max(0, to_come - sum(free not in draft.taken and free != cell for free in _beside(spot)))

    touched = [(draft.taken[spot], spot) for spot in _beside(cell) if spot in draft.taken]
    return shortfall(id_, cell) + sum(shortfall(*other) > 0 for other in touched if other[0] not in neighbours[id_])
