"""Gives every zone a place on the deck plan, so that maps, blips and sounds agree. No rule uses it."""

from collections import deque
from collections.abc import Collection, Iterator, Mapping
from itertools import count
from math import atan2, pi
from typing import NamedTuple

from engine.content.places import Zone
from engine.core.ids import ZoneId
from engine.view import Bearing

_COMPASS: tuple[Bearing, ...] = ("e", "ne", "n", "nw", "w", "sw", "s", "se")


class Spot(NamedTuple):
    x: int
    y: int
    deck: int


def lay_out(zones: Mapping[ZoneId, Zone], neighbours: Mapping[ZoneId, Collection[ZoneId]]) -> dict[ZoneId, Spot]:
    """Keep the author's places, and put each other zone in the free cell nearest to its placed neighbours."""
    spots = {id_: Spot(*zone.at, zone.deck) for id_, zone in zones.items() if zone.at}
    taken = set(spots.values())
    for id_ in _outward(zones, neighbours):
        if id_ not in spots:
            anchors = [spots[other] for other in neighbours[id_] if other in spots]
            spots[id_] = _best_cell(anchors or [Spot(0, 0, 0)], zones[id_].deck, taken)
            taken.add(spots[id_])
    return spots


def bearing(origin: Spot, to: Spot) -> Bearing:
    if origin.deck != to.deck:
        return "above" if to.deck < origin.deck else "below"
    if origin == to:
        return "here"
    return _COMPASS[round(atan2(origin.y - to.y, to.x - origin.x) / (pi / 4)) % 8]


def _outward(zones: Mapping[ZoneId, Zone], neighbours: Mapping[ZoneId, Collection[ZoneId]]) -> Iterator[ZoneId]:
    reached: set[ZoneId] = set()
    for start in sorted(zones, key=lambda id_: zones[id_].at is None):
        queue = deque([start])
        while queue:
            if (id_ := queue.popleft()) not in reached:
                reached.add(id_)
                queue.extend(neighbours[id_])
                yield id_


def _best_cell(anchors: list[Spot], deck: int, taken: set[Spot]) -> Spot:
    def strain(cell: Spot) -> tuple[int, bool, int, int]:
        length = sum((cell.x - anchor.x) ** 2 + (cell.y - anchor.y) ** 2 for anchor in anchors)
        return length, cell.y != anchors[0].y, -cell.x, cell.y  # ships are long: prefer the row, and grow east

    x, y, _ = anchors[0]
    rings = (
        [
            cell
            for dx in range(-radius, radius + 1)
            for dy in (range(-radius, radius + 1) if abs(dx) == radius or radius == 1 else (-radius, radius))
            if (cell := Spot(x + dx, y + dy, deck)) not in taken
        ]
        for radius in count(1)
    )
    return min(next(free for free in rings if free), key=strain)
