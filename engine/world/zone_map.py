"""The fixed part of the map: zones, their borders, lines of sight and distances."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property, lru_cache
from itertools import takewhile

from engine.core import ZoneId
from engine.model.places import Border
from engine.model.scenario import Scenario
from engine.world.deck_plan_layout import Spot, lay_out
from engine.world.pathfinding import best_first, breadth_first, route_among
from engine.world.systems.wiring import Wiring

_Rank = tuple[int, int, int, ZoneId, ZoneId]
"""Estimated length, minus the steps taken (so the longest wins a tie), exit order, zone, and the first step."""


class ZoneMap:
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
        self.talking = {id_: thing for id_, thing in scenario.things.items() if thing.talk}
        self.logs: dict[ZoneId, list[str]] = {zone: [] for zone in scenario.zones}
        for id_, log in scenario.logs.items():
            self.logs[scenario.things[log.thing].zone].append(id_)
        self.wiring = Wiring(scenario, self.exits)
        self.changeable = [id_ for id_, zone in scenario.zones.items() if zone.features_when]
        """The zones that have conditional features."""
        self.border_by_id = {border.id: border for border in scenario.borders}
        self.zone_numbers = {zone: number for number, zone in enumerate(scenario.zones)}
        self.starting_doors = {border.id: border.state if border.is_door else "open" for border in scenario.borders}
        self.sealable = {border.id: border for border in scenario.borders if border.opens_when}
        self.conditional = {
            border.id
            for border in scenario.borders
            if border.opens_when or border.key or any(scenario.zones[zone].exit_to for zone in border.between)
        }
        """The borders that a condition or a key can open."""
        self.sight = cache(self._trace_sight)
        self.within = lru_cache(maxsize=1024)(self._measure)
        self.steps_to = lru_cache(maxsize=64)(self._count_steps_to)

    @cached_property
    def spots(self) -> dict[ZoneId, Spot]:
        return lay_out(self._zones, self.borders)

    def _trace_sight(self, zone: ZoneId) -> dict[ZoneId, tuple[ZoneId, ...]]:
        """Each zone in sight, with the line to it, which includes that zone and not `zone`."""

        def in_view(near: ZoneId) -> list[ZoneId]:
            return [far for far, border in self.exits[near].items() if border.kind == "open" and not border.bend]

        lines: dict[ZoneId, tuple[ZoneId, ...]] = {}
        for far, steps, near in breadth_first(zone, in_view):
            lines[far] = (*lines[near], far) if steps else ()
        return lines

    def _measure(self, zone: ZoneId, reach: int) -> dict[ZoneId, int]:
        """Distances up to `reach` across every kind of border, walls too, nearest first."""
        visits = takewhile(lambda visit: visit[1] <= max(reach, 0), breadth_first(zone, self.borders.__getitem__))
        return {far: steps for far, steps, _ in visits}

    def route(self, start: ZoneId, goal: ZoneId, passable: Callable[[Border], bool]) -> list[ZoneId]:
        """The shortest passable route, or an empty one. A*, estimating by the distances with every door open."""
        steps = self.steps_to(goal)
        if start not in steps:
            return []

        def expand(zone: ZoneId, rank: _Rank) -> Iterator[tuple[ZoneId, _Rank]]:
            taken = 1 - rank[1]
            for order, (far, border) in enumerate(self.exits[zone].items()):
                if passable(border):
                    yield far, (steps[far] + taken, -taken, order, far, far if zone == start else rank[-1])

        visits = best_first([(start, (steps[start], 0, 0, start, start))], expand)
        return route_among(visits, goal.__eq__) or []

    def _count_steps_to(self, goal: ZoneId) -> dict[ZoneId, int]:
        return {zone: steps for zone, steps, _ in breadth_first(goal, self.exits.__getitem__)}
