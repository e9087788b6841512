"""Finds a path on the page for each connection between two rooms, around the rooms and the other paths."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.world import best_first

Point = tuple[int, int]
Path = tuple[Point, ...]
_Node = tuple[Point, Point]
"""A point and the step that led to it."""
_Rank = tuple[int, int, Point, Path]
"""Estimated total cost, cost so far, heading and path."""

_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))
_BEND, _CROSSING, _SHARING, _HUGGING = 3, 6, 40, 1


class Scale(NamedTuple):
    """The size of a room, and the distance from one to the next, in characters."""

    width: int
    height: int
    across: int
    down: int

    def corner(self, cell: Point) -> Point:
        return cell[0] * self.across, cell[1] * self.down

    def middle(self, cell: Point) -> Point:
        x, y = self.corner(cell)
        return x + self.width // 2, y + (self.height - 1) // 2

    def room_at(self, point: Point) -> Point | None:
        (column, x), (row, y) = divmod(point[0], self.across), divmod(point[1], self.down)
        return (column, row) if x < self.width and y < self.height else None


@lru_cache(maxsize=8)
def passages(scale: Scale, rooms: frozenset[Point], links: tuple[tuple[Point, Point], ...]) -> tuple[Path, ...]:
    """For each link, the characters from a wall of its first room to a wall of its second, both included."""
    used: defaultdict[Point, set[bool]] = defaultdict(set)
    paths: dict[tuple[Point, Point], Path] = {}
    for link in sorted(links, key=lambda link: _distance(*link)):
        start, end = link
        paths[link] = _straight(scale, *link) if _distance(*link) == 1 else _find_path(scale, rooms, start, end, used)
        for before, point, after in zip(paths[link], paths[link][1:], paths[link][2:], strict=False):
            used[point] |= {before[1] == point[1], after[1] == point[1]}
    return tuple(paths[link] for link in links)


def _distance(one: Point, other: Point) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _straight(scale: Scale, start: Point, end: Point) -> Path:
    (x, y), dx, dy = scale.middle(start), end[0] - start[0], end[1] - start[1]
    line = [(x + dx * step, y + dy * step) for step in range((scale.across if dx else scale.down) + 1)]
    outside = [step for step, point in enumerate(line) if scale.room_at(point) is None]
    return tuple(line[outside[0] - 1 : outside[-1] + 2])


def _doorways(scale: Scale, room: Point) -> list[tuple[Point, Point]]:
    """The places in a room's walls where a passage may start, each with the step that leads out."""
    (left, top), width, height = scale.corner(room), scale.width, scale.height
    columns = sorted({left + 1, left + width // 2, left + width - 2})
    rows = range(top + 1, top + height - 1) or (top,)
    return [
        *(((x, y), (step, 0)) for y in rows for x, step in ((left, -1), (left + width - 1, 1))),
        *(((x, y), (0, step)) for x in columns for y, step in ((top, -1), (top + height - 1, 1))),
    ]


def _find_path(scale: Scale, rooms: frozenset[Point], start: Point, end: Point, used: dict[Point, set[bool]]) -> Path:
    """A* over characters. `used` says whether earlier passages run level, upright or both ways through each."""
    ways_in = {(wall, (-out[0], -out[1])) for wall, out in _doorways(scale, end)}
    left, top = scale.corner(end)

    def to_go(point: Point) -> int:
        across = max(left - point[0], point[0] - left - scale.width + 1, 0)
        return across + 2 * max(top - point[1], point[1] - top - scale.height + 1, 0)

    def step_cost(point: Point, step: Point) -> int:
        level, others = step[1] == 0, used.get(point, ())
        crowding = _SHARING if level in others else _CROSSING if others else 0
        return (1 if level else 2) + crowding + (_HUGGING if scale.room_at(point) is None else 0)

    def extended(path: Path, step: Point, cost: int) -> tuple[_Node, _Rank]:
        point = path[-1][0] + step[0], path[-1][1] + step[1]
        total = cost + step_cost(point, step)
        return (point, step), (total + 2 * to_go(point), total, step, (*path, point))

    def expand(node: _Node, rank: _Rank) -> Iterator[tuple[_Node, _Rank]]:
        (here, heading), (_, cost, _, path) = node, rank
        for step in _STEPS:
            point = here[0] + step[0], here[1] + step[1]
            if point != path[-2] and (scale.room_at(point) not in rooms or (point, step) in ways_in):
                bend = 0 if step == heading else _SHARING if here in used else _BEND
                yield extended(path, step, cost + bend)

    starts = [extended((wall,), step, 0) for wall, step in _doorways(scale, start)]
    return next(rank[-1] for node, rank, _ in best_first(starts, expand) if node in ways_in)
