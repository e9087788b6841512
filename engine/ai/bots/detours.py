"""Decides whether an optional objective is worth the walk, the time and the danger."""

from collections import Counter
from math import inf

from engine.ai.crew.option_lookup import Menu, option_id_for
from engine.ai.crew.safe_routes import KnownMap
from engine.core import Option, ZoneId
from engine.world.brief_view import AnyView
from engine.world.pathfinding import breadth_first
from engine.world.view import ObjectiveView

WORK = 2
"""What a Turn's work costs, in moves."""
SPARE_TURNS = 4
"""It keeps this many in hand, after allowing a whole Turn for each move."""
LEAST_FITNESS = 0.5
TRIES = 3
PAUSE = 4
"""Turns for which it ignores a detour that it has turned back from, so that it does not pace to and fro."""


class Detours:
    def __init__(self) -> None:
        self._tries: Counter[str] = Counter()
        self._home: ZoneId | None = None
        self._bound_for = ""
        self._paused: dict[str, int] = {}

    def step(self, outlook: KnownMap, menu: Menu, feared: set[ZoneId]) -> Option | None:
        """The next step toward the optional objective that best repays its detour, if any does."""
        view = outlook.view
        self._home = self._home or view.zone
        aims = [(one.worth, _next_part(view, one)) for one in view.objectives if one.worth and one.state == "open"]
        aims = [(worth, aim) for worth, aim in aims if self._tries[aim.id] < TRIES]
        for _, aim in aims:
            if (option := _option_for(aim, menu)) and not option.cost:
                return self._try(aim, option)
        aims = [(worth, aim) for worth, aim in aims if self._paused.get(aim.id, 0) <= view.turn and _is_fit(outlook)]
        unsafe = outlook.around(feared)
        gains = ((_gain(outlook, worth, aim.zone, unsafe, self._home), aim) for worth, aim in aims)
        best = max(gains, key=lambda pair: pair[0], default=None)
        if best is None or best[0] < 0:
            self._paused[self._bound_for], self._bound_for = view.turn + PAUSE, ""
            return None
        aim = best[1]
        self._bound_for = aim.id
        if route := outlook.route(lambda zone: zone == aim.zone, unsafe):
            return menu.toward(route[0])
        return self._try(aim, _option_for(aim, menu))

    def _try(self, aim: ObjectiveView, option: Option | None) -> Option | None:
        """A deed that is not on offer in its own zone is given up."""
        self._tries[aim.id] += 1 if option else TRIES
        return option


def _next_part(view: AnyView, whole: ObjectiveView) -> ObjectiveView:
    part = next((one for one in view.objectives if one.part_of == whole.id and one.state == "open"), None)
    return _next_part(view, part) if part else whole


def _option_for(aim: ObjectiveView, menu: Menu) -> Option | None:
    id_ = option_id_for(aim)
    return next((one for one in menu.options if one.id == id_ and one.merit >= 0), None)


def _is_fit(outlook: KnownMap) -> bool:
    """Whether the crew are together and on their feet, and none is badly hurt."""
    group = [outlook.me, *(mate for mate in outlook.friends if not mate.post)]
    return all(
        mate.zone == outlook.me.zone and mate.status == "up" and mate.sheet.fitness >= LEAST_FITNESS for mate in group
    )


def _gain(outlook: KnownMap, worth: int, site: ZoneId | None, unsafe: set[ZoneId], home: ZoneId) -> float:
    """Its worth, less the moves that it adds to the way to the nearest real objective.

    The worth shrinks with the countdown, since more work may follow, unless that objective is at `home`, their start.
    """
    view = outlook.view
    there = None if site in unsafe else outlook.route(lambda zone: zone == site, unsafe)
    if site is None or there is None:
        return -inf
    goal, direct = _nearest_work(outlook, view.zone, 0)
    total = outlook.cost(there) + WORK + _nearest_work(outlook, site, outlook.cost(there))[1]
    countdowns = outlook.countdowns
    if any(meter.value < total + SPARE_TURNS for meter in countdowns):
        return -inf
    share_left = min((meter.value / (meter.maximum or meter.value) for meter in countdowns), default=1)
    return worth * (1 if goal == home else share_left) - (total - direct)


def _nearest_work(outlook: KnownMap, start: ZoneId, otherwise: int) -> tuple[ZoneId | None, int]:
    """The nearest zone of an objective that is not optional, and the moves to it."""
    view = outlook.view
    optional = {_next_part(view, one).id for one in view.objectives if one.optional}
    goals = {one.zone for one in view.objectives if one.state == "open" and one.id not in optional}
    found = ((zone, moves) for zone, moves, _ in breadth_first(start, outlook.exits.__getitem__) if zone in goals)
    return next(found, (None, otherwise))
