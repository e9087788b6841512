"""How a bot gets on with its objectives."""

from collections import Counter

from engine.ai.menu import Menu
from engine.ai.wayfinding import Outlook
from engine.core.ids import ZoneId
from engine.core.prompts import Option, Purpose
from engine.view import ObjectiveView
from engine.world.pathfinding import find_route

DETOUR = 2
"""Moves that it will go out of its way to give danger a wide berth."""
SULK = 6
"""Turns that it leaves alone an objective that it could not do when it got there."""
TRIES = 3


class Quest:
    def __init__(self) -> None:
        self._tries: Counter[tuple[ZoneId, str]] = Counter()
        self._balked: dict[tuple[str, str | None], int] = {}

    def note(self, zone: ZoneId, pick: Option) -> None:
        self._tries[zone, pick.id] += 1
        if pick.purpose in (Purpose.USE, Purpose.TAKE, Purpose.TALK):
            self._balked.clear()

    def untried(self, outlook: Outlook, options: list[Option], tries: int = 1) -> Option | None:
        return next((option for option in options if self._tries[outlook.me.zone, option.id] < tries), None)

    def advance(self, outlook: Outlook, menu: Menu, feared: set[ZoneId]) -> Option | None:
        view = outlook.view
        aims = [aim for aim in view.objectives if aim.state == "open" and not aim.optional]
        for aim in aims:
            if deed := _deed_for(aim, menu):
                return deed
        if aims and aims[0].verb == "reach" and aims[0].zone == view.zone:  # there, and not done: it is to hold out
            return menu.best(Purpose.HIDE)
        if aims and aims[0].verb == "get" and aims[0].zone is None:
            containers = [option for option in menu.every(Purpose.USE) if option.merit > 0]
            if container := self.untried(outlook, containers):
                return container
        self._balked |= {(aim.id, aim.target): view.turn for aim in aims if aim.zone == view.zone}
        aims = [aim for aim in aims if view.turn - self._balked.get((aim.id, aim.target), -SULK) >= SULK]
        unvisited = {zone.id for zone in view.zones if zone.known != "visited"}
        goals = [{aim.zone} for aim in aims if aim.zone]
        if any(aim.zone is None for aim in aims[:1]):
            goals.insert(0, unvisited)
        for zones in (*goals, unvisited):
            if direct := outlook.route(zones.__contains__):  # and if every way there is feared, it waits
                route = _safest(outlook, zones, feared) if feared else direct
                return menu.toward(route[0]) if route else None
        return self._cast_about(outlook, menu, [*goals, unvisited], feared)

    def _cast_about(self, outlook: Outlook, menu: Menu, goals: list[set[ZoneId]], feared: set[ZoneId]) -> Option | None:
        """With no open way forward, it tries what is at hand, then locked doors, then the rest of the map again."""
        for purpose, tries in ((Purpose.USE, TRIES), (Purpose.TALK, 1), (Purpose.EXAMINE, 1), (Purpose.SEARCH, 1)):
            if option := self.untried(outlook, menu.every(purpose), tries):
                return option
        here, exits = outlook.me.zone, outlook.exits_but("sealed")
        for zones in goals:
            route = find_route(here, zones.__contains__, exits.__getitem__)
            if route and (step := menu.toward(route[0])) and self._tries[here, step.id] < 2 * TRIES:
                return step
        moves = [move for move in menu.every(Purpose.MOVE) if move.zone not in feared]
        return min(moves, key=lambda move: self._tries[here, move.id], default=None)


def _deed_for(aim: ObjectiveView, menu: Menu) -> Option | None:
    id_ = f"{'take' if aim.verb == 'get' else aim.verb}:{aim.target}"
    return next((one for one in menu.options if one.id == id_ and (one.merit >= 0 or aim.verb == "get")), None)


def _safest(outlook: Outlook, goals: set[ZoneId], feared: set[ZoneId]) -> list[ZoneId] | None:
    direct = outlook.route(goals.__contains__, feared)
    wide = outlook.route(goals.__contains__, outlook.around(feared)) if direct else None
    return wide if direct and wide and outlook.cost(wide) <= outlook.cost(direct) + DETOUR else direct
