"""Chooses a bot's next step toward its objectives."""

from collections import Counter

from engine.ai.bots.consoles import ConsoleOperator
from engine.ai.bots.objective_routes import WayChooser
from engine.ai.crew.option_lookup import Menu, option_id_for
from engine.ai.crew.safe_routes import KnownMap
from engine.core import Option, Purpose, ZoneId, kind_of
from engine.world.brief_view import AnyView
from engine.world.pathfinding import find_route
from engine.world.view import ObjectiveView

DETOUR = 2
"""Extra moves that it will spend to keep a zone between itself and danger."""
RETRY_TURNS = 6
"""Turns that it ignores an objective that it could not complete on reaching its zone."""
TRIES = 3


class ObjectivePlanner:
    def __init__(self, seed: int) -> None:
        self.ways = WayChooser(seed)
        self.consoles = ConsoleOperator()
        self.bound_for: ZoneId | None = None
        """The objective's zone at the end of the route that its latest step set out on, if there is one."""
        self._tries: Counter[tuple[ZoneId, str]] = Counter()
        self._blocked_since: dict[tuple[str, str | None], int] = {}

    def note(self, zone: ZoneId, pick: Option) -> None:
        self._tries[zone, pick.id] += 1
        if pick.purpose in (Purpose.USE, Purpose.TAKE, Purpose.TALK) or pick.verb == "power":
            self._blocked_since.clear()

    def untried(self, outlook: KnownMap, options: list[Option], tries: int = 1) -> Option | None:
        return next((option for option in options if self._tries[outlook.me.zone, option.id] < tries), None)

    def deed_at_hand(self, view: AnyView, menu: Menu) -> Option | None:
        return next(filter(None, (_option_for(aim, menu) for aim in self.ways.aims(view))), None)

    def advance(self, outlook: KnownMap, menu: Menu, feared: set[ZoneId], *, may_rethink: bool = True) -> Option | None:
        view = outlook.view
        aims = self.ways.aims(view)
        feared = feared - {aim.zone for aim in aims if aim.verb == "defeat"}
        if deed := self.deed_at_hand(view, menu):
            return deed
        if aims and aims[0].verb == "reach" and aims[0].zone == view.zone:  # arrived but not done, so it must hold out
            return menu.best(Purpose.HIDE)
        if aims and aims[0].verb == "get" and aims[0].zone is None:
            containers = [option for option in menu.every(Purpose.USE) if option.merit > 0]
            if container := self.untried(outlook, containers):
                return container
        self._blocked_since |= {(aim.id, aim.target): view.turn for aim in aims if aim.zone == view.zone}
        aims = [
            aim
            for aim in aims
            if view.turn - self._blocked_since.get((aim.id, aim.target), -RETRY_TURNS) >= RETRY_TURNS
        ]
        if self.ways.give_up_blocked(view, aims) and may_rethink:
            return self.advance(outlook, menu, feared, may_rethink=False)
        unvisited = {zone.id for zone in view.zones if zone.known != "visited"}
        goals = [{aim.zone} for aim in aims if aim.zone]
        if any(aim.zone is None for aim in aims[:1]):
            goals.insert(0, unvisited)
        for zones in (*goals, unvisited):
            if direct := outlook.route(zones.__contains__):  # it waits if every route there is dangerous
                route = _safest(outlook, zones, feared) if feared else direct
                self.bound_for = route[-1] if route and zones is not unvisited else None
                return menu.toward(route[0]) if route else None
        return self._try_anything(outlook, menu, [*goals, unvisited], feared)

    def _try_anything(
        self, outlook: KnownMap, menu: Menu, goals: list[set[ZoneId]], feared: set[ZoneId]
    ) -> Option | None:
        """With no open route, tries what is in this zone, other consoles, locked doors, then the least tried exit."""
        if remedy := self.consoles.unblock(menu):
            return remedy
        for purpose, tries in ((Purpose.USE, TRIES), (Purpose.TALK, 1), (Purpose.EXAMINE, 1), (Purpose.SEARCH, 1)):
            if option := self.untried(outlook, menu.every(purpose), tries):
                return option
        if step := self.consoles.way_back(outlook, menu):
            return step
        here, exits = outlook.me.zone, outlook.exits_but("sealed", "refused")
        for zones in goals:
            route = find_route(here, zones.__contains__, exits.__getitem__)
            if route and (step := menu.toward(route[0])) and self._tries[here, step.id] < 2 * TRIES:
                return step
        moves = [move for move in menu.every(Purpose.MOVE) if move.zone not in feared]
        return min(moves, key=lambda move: self._tries[here, move.id], default=None)


def _option_for(aim: ObjectiveView, menu: Menu) -> Option | None:
    if aim.verb == "defeat":
        at_it = Menu([one for one in menu.options if one.target and kind_of(one.target) == aim.target])
        return at_it.best(Purpose.ATTACK) or at_it.best(Purpose.APPROACH)
    id_ = option_id_for(aim)
    return next((one for one in menu.options if one.id == id_ and (one.merit >= 0 or aim.verb == "get")), None)


def _safest(outlook: KnownMap, goals: set[ZoneId], feared: set[ZoneId]) -> list[ZoneId] | None:
    direct = outlook.route(goals.__contains__, feared)
    wide = outlook.route(goals.__contains__, outlook.around(feared)) if direct else None
    return wide if direct and wide and outlook.cost(wide) <= outlook.cost(direct) + DETOUR else direct
