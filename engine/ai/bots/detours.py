"""Decides whether an optional objective is worth the walk, the time and the danger."""

from collections import Counter
from math import inf

from engine.ai.crew.option_lookup import Menu
from engine.ai.crew.safe_routes import KnownMap
from engine.core.ids import ZoneId
from engine.core.prompts import Option
from engine.world.brief_view import AnyView
from engine.world.pathfinding import breadth_first
from engine.world.view import ObjectiveView

MOVES_PER_TURN = 2
SHARE_OF_TIME = 0.25
"""Of a countdown's Turns, the most that it spends on detours."""
MARGIN = 2
"""It keeps in hand this many times the Turns that the walk needs, and `SPARE_TURNS` more."""
SPARE_TURNS = 4
LEAST_FITNESS = 0.5
TRIES = 3


class Detours:
    def __init__(self) -> None:
        self._turns_spent: set[int] = set()
        self._tries: Counter[tuple[str, str]] = Counter()

    def step(self, outlook: KnownMap, menu: Menu, feared: set[ZoneId]) -> Option | None:
        """The next step toward the optional objective that best repays its detour, if any does."""
        view = outlook.view
        wanted = [(one.worth, _next_part(view, one)) for one in view.objectives if one.worth and one.state == "open"]
        wanted = [(worth, aim) for worth, aim in wanted if aim.zone and self._tries[_deed(aim)] < TRIES]
        for _, aim in wanted:
            if aim.zone == view.zone and (option := _option_for(aim, menu)) and not option.cost:
                return self._try(aim, option)
        if not wanted or not _is_fit(outlook) or self._is_over_budget(view):
            return None
        unsafe = outlook.around(feared)
        gains = [(worth - _extra_moves(outlook, aim.zone, unsafe), aim) for worth, aim in wanted if aim.zone]
        gain, aim = max(gains, key=lambda pair: pair[0])
        if gain < 0:
            return None
        if aim.zone == view.zone:
            step = self._try(aim, _option_for(aim, menu))
        else:
            route = outlook.route(lambda zone: zone == aim.zone, unsafe)
            step = menu.toward(route[0]) if route else None
        if step:
            self._turns_spent.add(view.turn)
        return step

    def _try(self, aim: ObjectiveView, option: Option | None) -> Option | None:
        """A deed that is not on offer in its own zone is given up."""
        self._tries[_deed(aim)] += 1 if option else TRIES
        return option

    def _is_over_budget(self, view: AnyView) -> bool:
        lengths = (meter.maximum or 0 for meter in view.board.meters if meter.id.startswith("timer:"))
        return len(self._turns_spent) > SHARE_OF_TIME * max(lengths, default=inf)


def _next_part(view: AnyView, whole: ObjectiveView) -> ObjectiveView:
    part = next((one for one in view.objectives if one.part_of == whole.id and one.state == "open"), None)
    return _next_part(view, part) if part else whole


def _deed(aim: ObjectiveView) -> tuple[str, str]:
    """The objective's id, and that of the option that does it."""
    return aim.id, f"{'take' if aim.verb == 'get' else aim.verb}:{aim.target}"


def _option_for(aim: ObjectiveView, menu: Menu) -> Option | None:
    return next((one for one in menu.options if one.id == _deed(aim)[1] and one.merit >= 0), None)


def _is_fit(outlook: KnownMap) -> bool:
    """Whether the crew are together and on their feet, and none is badly hurt."""
    group = [outlook.me, *(mate for mate in outlook.friends if not mate.post)]
    return all(
        mate.zone == outlook.me.zone and mate.status == "up" and mate.sheet.fitness >= LEAST_FITNESS for mate in group
    )


def _extra_moves(outlook: KnownMap, site: ZoneId, unsafe: set[ZoneId]) -> float:
    """What a visit to `site` adds to the way to the nearest real objective. Infinite if it is unsafe or too late."""
    view = outlook.view
    there = None if site in unsafe else outlook.route(lambda zone: zone == site, unsafe)
    if there is None:
        return inf
    direct, onward = (_moves_to_work(outlook, start) for start in (view.zone, site))
    if direct is None or onward is None:
        direct, onward = 0, outlook.cost(there)
    total = outlook.cost(there) + MOVES_PER_TURN + onward
    left = min((meter.value for meter in view.board.meters if meter.id.startswith("timer:")), default=inf)
    return total - direct if MARGIN * total / MOVES_PER_TURN + SPARE_TURNS <= left else inf


def _moves_to_work(outlook: KnownMap, start: ZoneId) -> int | None:
    view = outlook.view
    optional = {_next_part(view, one).id for one in view.objectives if one.optional}
    goals = {one.zone for one in view.objectives if one.state == "open" and one.id not in optional}
    return next((moves for zone, moves, _ in breadth_first(start, outlook.exits.__getitem__) if zone in goals), None)
