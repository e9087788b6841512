"""The part of the map that never changes: which zones meet, and how."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from functools import cache, cached_property, lru_cache
from heapq import heappop, heappush
from typing import TypeVar

from engine.content.places import Border
from engine.content.scenario import Scenario
from engine.core.ids import ZoneId
from engine.world.layout import Spot, lay_out

Node = TypeVar("Node", bound=Hashable)


class Chart:
    def __init__(self, scenario: Scenario) -> None:
        self._zones = scenario.zones
        self.borders: dict[ZoneId, dict[ZoneId, Border]] = {zone: {} for zone in scenario.zones}
        for border in scenario.borders:
            one, other = border.between
            self.borders[one][other] = self.borders[other][one] = border
        self.exits = {
            zone: {beyond: border for beyond, border in borders.items() if border.kind != "wall"}
            for zone, borders in self.borders.items()
        }
        self.things: dict[ZoneId, list[str]] = {zone: [] for zone in scenario.zones}
        for id_, thing in scenario.things.items():
            self.things[thing.zone].append(id_)
        self.sight = cache(self._trace_sight)
        self.within = lru_cache(maxsize=1024)(self._measure)
        self._steps_to = lru_cache(maxsize=64)(self._count_steps_to)

    @cached_property
    def spots(self) -> dict[ZoneId, Spot]:
        return lay_out(self._zones, self.borders)

    def _trace_sight(self, zone: ZoneId) -> dict[ZoneId, tuple[ZoneId, ...]]:
        """The zones in sight, each with the zones crossed to get there: itself included, the first left out."""
        lines: dict[ZoneId, tuple[ZoneId, ...]] = {zone: ()}
        queue = [zone]
        for near in queue:
            for far, border in self.exits[near].items():
                if border.kind == "open" and not border.bend and far not in lines:
                    lines[far] = (*lines[near], far)
                    queue.append(far)
        return lines

    def _measure(self, zone: ZoneId, reach: int) -> dict[ZoneId, int]:
        """Distances across every kind of border, walls too, nearest first."""
        distances = {zone: 0}
        queue = deque([zone])
        while queue and distances[queue[0]] < reach:
            near = queue.popleft()
            for far in self.borders[near]:
                if far not in distances:
                    distances[far] = distances[near] + 1
                    queue.append(far)
        return distances

    def first_step(self, start: ZoneId, goal: ZoneId, passable: Callable[[Border], bool]) -> ZoneId | None:
        """On the shortest way by borders that can be passed. It is A*, guided by the distances with every door open."""
        steps = self._steps_to(goal)
        if start == goal or start not in steps:
            return None
        done: set[ZoneId] = set()
        frontier: list[tuple[int, int, int, ZoneId, ZoneId]] = [(steps[start], 0, 0, start, start)]
        while frontier:
            _, minus_walked, _, zone, first = heappop(frontier)
            if zone == goal:
                return first
            if zone not in done:
                done.add(zone)
                for order, (far, border) in enumerate(self.exits[zone].items()):
                    if far not in done and passable(border):
                        further = minus_walked - 1  # of equal guesses, the one that has got furthest comes first
                        heappush(frontier, (steps[far] - further, further, order, far, first if minus_walked else far))
        return None

    def _count_steps_to(self, goal: ZoneId) -> dict[ZoneId, int]:
        steps, queue = {goal: 0}, [goal]
        for near in queue:
            for far in self.exits[near]:
                if far not in steps:
                    steps[far] = steps[near] + 1
                    queue.append(far)
        return steps


def find_route(
    start: Node, arrived: Callable[[Node], bool], onward: Callable[[Node], Iterable[Node]]
) -> list[Node] | None:
    """The shortest way to the nearest node that will do, `start` left out. `None` if there is no way."""
    came_from = {start: start}
    queue = deque([start])
    while queue:
        node = queue.popleft()
        if arrived(node):
            route = []
            while node != start:
                route.append(node)
                node = came_from[node]
            return route[::-1]
        for beyond in onward(node):
            if beyond not in came_from:
                came_from[beyond] = node
                queue.append(beyond)
    return None
