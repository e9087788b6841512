"""Finds goals that wait for each other, such as two keys that are each behind the other's door."""

from collections.abc import Iterable
from functools import cache
from itertools import islice

from engine.authoring.check.reachability import Edge, Goal, Reachability
from engine.core import Phrase, say
from engine.world.pathfinding import breadth_first

_MAX_STEPS = 60
_MAX_ZONES = 200
_UNNAMED = ("run", "given", "code", "door", "stirred")
"""Goals that are no entry of the author's."""


class Circles:
    def __init__(self, edges: Iterable[Edge], reachable: Reachability) -> None:
        self._reachable = reachable
        self._edges: dict[Goal, list[Edge]] = {}
        for edge in edges:
            self._edges.setdefault(edge.gives, []).append(edge)
        self._blocker = cache(self._find_blocker)

    def explain(self, goal: Goal, reason: Phrase) -> Phrase:
        """The reason, with the circle that keeps the goal out of reach if one does."""
        chain = [goal]
        while len(chain) < _MAX_STEPS and (blocker := self._blocker(chain[-1])):
            if blocker in chain:
                circle = [one for one in chain[chain.index(blocker) :] if one[0] not in _UNNAMED]
                return say("obstacle-circle", reason=reason, circle=_worded([*circle, circle[0]])) if circle else reason
            chain.append(blocker)
        return reason

    def _find_blocker(self, goal: Goal) -> Goal | None:
        """For a zone, what blocks the nearest border that the crew can get to."""
        if goal[0] != "zone":
            return self._first_missing(self._edges.get(goal, ()))
        for zone, _, _ in islice(breadth_first(goal, self._unreached_neighbours), _MAX_ZONES):
            at_hand = (edge for edge in self._edges.get(zone, ()) if not self._zones_missing(edge))
            if blocker := self._first_missing(at_hand):
                return blocker if zone == goal else zone
        return None

    def _first_missing(self, edges: Iterable[Edge]) -> Goal | None:
        missing = ([one for one in self._reachable.inputs(edge) if one not in self._reachable] for edge in edges)
        ways = [way for way in missing if way]
        return min(ways, key=lambda way: (way[0] not in self._edges, len(way)))[0] if ways else None

    def _zones_missing(self, edge: Edge) -> list[Goal]:
        return [need for need in edge.needs if need[0] == "zone" and need not in self._reachable]

    def _unreached_neighbours(self, zone: Goal) -> list[Goal]:
        return [near for edge in self._edges.get(zone, ()) for near in self._zones_missing(edge)]


def _worded(goals: list[Goal]) -> Phrase:
    if len(goals) == 1:
        return say("circle-goal", kind=goals[0][0], id=str(goals[0][1]))
    return say("circle-needs", one=_worded(goals[: len(goals) // 2]), other=_worded(goals[len(goals) // 2 :]))
