"""Positions every zone on the deck plan, so that maps, blips and sounds agree. No rule depends on it."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from heapq import nsmallest
from itertools import count, islice
from math import atan2, pi
from typing import NamedTuple

from engine.core import ZoneId
from engine.model.places import Zone
from engine.world.pathfinding import best_first, breadth_first
from engine.world.view import Bearing

_COMPASS: tuple[Bearing, ...] = ("e", "ne", "n", "nw", "w", "sw", "s", "se")

_MAX_LAYOUTS, _EFFORT = 10, 600
"""Up to `_MAX_LAYOUTS` layouts are tried at once; fewer on big maps, to keep zones times layouts near `_EFFORT`."""
_NEAREST = 16
"""How many of the nearest placed zones affect where the next one goes."""
_STRETCHED, _TOO_FAR, _TOO_CLOSE, _WALLED_IN, _VERTICAL = 60, 24, 3, 40, 1

Neighbours = Mapping[ZoneId, Collection[ZoneId]]


class Spot(NamedTuple):
    x: int
    y: int
    deck: int


class _Layout(NamedTuple):
    penalty: int
    spots: dict[ZoneId, Spot]
    taken: dict[Spot, ZoneId]


def lay_out(zones: Mapping[ZoneId, Zone], neighbours: Neighbours) -> dict[ZoneId, Spot]:
    """Keeps the author's positions and adds the other zones one by one: a beam search for the lowest penalty."""
    fixed = {id_: Spot(*zone.at, zone.deck) for id_, zone in zones.items() if zone.at}
    layouts = [_Layout(0, fixed, {spot: id_ for id_, spot in fixed.items()})]
    breadth = max(1, min(_MAX_LAYOUTS, _EFFORT // max(1, len(zones))))
    for id_ in _placing_order(zones, neighbours):
        placed = layouts[0].spots
        if id_ in placed:
            continue
        around = breadth_first(id_, neighbours.__getitem__)
        nearest = list(islice(((other, steps) for other, steps, _ in around if other in placed), _NEAREST))
        trials = (
            (layout.penalty + _penalty(layout, id_, cell, nearest, neighbours), number, -cell.x, cell)  # grow east
            for number, layout in enumerate(layouts)
            for cell in _free_cells(layout, layout.spots[nearest[0][0]] if nearest else Spot(0, 0, 0), zones[id_].deck)
        )
        layouts = [
            _Layout(penalty, layouts[number].spots | {id_: cell}, layouts[number].taken | {cell: id_})
            for penalty, number, _, cell in nsmallest(breadth, trials)
        ]
    return layouts[0].spots


def bearing(origin: Spot, to: Spot) -> Bearing:
    if origin.deck != to.deck:
        return "above" if to.deck < origin.deck else "below"
    if origin == to:
        return "here"
    return _COMPASS[round(atan2(origin.y - to.y, to.x - origin.x) / (pi / 4)) % 8]


def _placing_order(zones: Mapping[ZoneId, Zone], neighbours: Neighbours) -> Iterator[ZoneId]:
    """The placing order: outward from the author's positions or the busiest zone, loop-closing zones first."""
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


def _free_cells(layout: _Layout, anchor: Spot, deck: int) -> list[Spot]:
    """The free cells in the nearest ring around `anchor` that has any."""
    rings = (
        [
            cell
            for dx in range(-radius, radius + 1)
            for dy in (range(-radius, radius + 1) if abs(dx) == radius or radius == 1 else (-radius, radius))
            if (cell := Spot(anchor.x + dx, anchor.y + dy, deck)) not in layout.taken
        ]
        for radius in count(1)
    )
    return next(free for free in rings if free) if layout.spots else [Spot(0, 0, deck)]


def _penalty(
    layout: _Layout, id_: ZoneId, cell: Spot, nearest: list[tuple[ZoneId, int]], neighbours: Neighbours
) -> int:
    """The penalty for a cell. Zones should be as many cells apart as borders, and leave room for unplaced ones."""
    penalty = 0
    for other, steps in nearest:
        x, y, deck = layout.spots[other]
        slack = abs(x - cell.x) + abs(y - cell.y) + (deck != cell.deck) - steps
        if steps == 1:
            penalty += _STRETCHED * slack * slack + _VERTICAL * (y != cell.y)  # ships are long
        elif slack > 0:
            penalty += _TOO_FAR * slack
        elif deck == cell.deck:
            penalty += _TOO_CLOSE * -slack
    return penalty + _WALLED_IN * _crowded_out(layout, id_, cell, neighbours)


def _crowded_out(layout: _Layout, id_: ZoneId, cell: Spot, neighbours: Neighbours) -> int:
    """How many unplaced zones would be left with no free cell next to this zone, or next to those it touches."""

    def shortfall(zone: ZoneId, spot: Spot) -> int:
        to_come = sum(other not in layout.spots and other != id_ for other in neighbours[zone])
        return to_come and max(0, to_come - sum(free not in layout.taken and free != cell for free in _beside(spot)))

    touched = [(layout.taken[spot], spot) for spot in _beside(cell) if spot in layout.taken]
    return shortfall(id_, cell) + sum(shortfall(*other) > 0 for other in touched if other[0] not in neighbours[id_])
