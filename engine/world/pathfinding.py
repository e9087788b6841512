"""Graph searches over any hashable nodes. Ties go to the node that was found first, so results are repeatable."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from heapq import heappop, heappush
from itertools import count
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)
Priority = TypeVar("Priority")


def breadth_first(start: Node, neighbours: Callable[[Node], Iterable[Node]]) -> Iterator[tuple[Node, int, Node]]:
    """Yields (node, steps, previous node) for each reachable node, nearest first. `start` is its own previous node."""
    queue, seen = [(start, 0, start)], {start}
    for visit in queue:
        yield visit
        node, steps, _ = visit
        for neighbour in neighbours(node):
            if neighbour not in seen:
                seen.add(neighbour)
                queue.append((neighbour, steps + 1, node))


def best_first(
    starts: Iterable[tuple[Node, Priority]], expand: Callable[[Node, Priority], Iterable[tuple[Node, Priority]]]
) -> Iterator[tuple[Node, Priority, Node]]:
    """Yields (node, priority, previous node) once for each reachable node, lowest priority first.

    `expand` gives a node's neighbours with their priorities: the cost so far for Dijkstra, plus an estimate for A*.
    """
    order = count()
    queue = sorted((priority, next(order), node, node) for node, priority in starts)
    seen: set[Node] = set()
    while queue:
        priority, _, node, previous = heappop(queue)
        if node not in seen:
            seen.add(node)
            yield node, priority, previous
            for neighbour, its_priority in expand(node, priority):
                if neighbour not in seen:
                    heappush(queue, (its_priority, next(order), neighbour, node))


def reachable(start: Node, neighbours: Callable[[Node], Iterable[Node]]) -> list[Node]:
    """Every node that can be reached, nearest first, beginning with `start`."""
    return [node for node, _, _ in breadth_first(start, neighbours)]


def find_route(
    start: Node, is_goal: Callable[[Node], bool], neighbours: Callable[[Node], Iterable[Node]]
) -> list[Node] | None:
    """The route to a goal in the fewest steps, without `start`, or `None` if there is none."""
    return route_among(breadth_first(start, neighbours), is_goal)


def cheapest_route(
    start: Node, is_goal: Callable[[Node], bool], costs: Callable[[Node], Mapping[Node, int]]
) -> list[Node] | None:
    """Like `find_route`, where `costs` gives the cost of the step to each of a node's neighbours."""
    visits = best_first([(start, 0)], lambda node, spent: [(to, spent + cost) for to, cost in costs(node).items()])
    return route_among(visits, is_goal)


def route_among(visits: Iterable[tuple[Node, object, Node]], is_goal: Callable[[Node], bool]) -> list[Node] | None:
    """The route by which a search first comes to a goal."""
    came_from: dict[Node, Node] = {}
    for node, _, previous in visits:
        came_from[node] = previous
        if is_goal(node):
            route = [node]
            while came_from[route[-1]] != route[-1]:
                route.append(came_from[route[-1]])
            return route[-2::-1]
    return None
