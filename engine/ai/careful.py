"""A bot that plays as a wary person would, from its view and stated objectives, with no knowledge of any scenario."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from engine.ai.companions import attack, tend
from engine.ai.menu import Menu, by_merit
from engine.ai.wayfinding import feared_zones, known_exits, known_route
from engine.core.ids import ZoneId
from engine.core.prompts import Option, Purpose
from engine.view import CrewView, ObjectiveView, View
from engine.world.chart import find_route

if TYPE_CHECKING:
    from engine.game import Question

PATIENCE = 3
"""Turns that it will lie low before it takes its chances."""
RATTLED = 0.45
TRIES = 3


class Careful:
    def __init__(self) -> None:
        self._tries: Counter[tuple[ZoneId, str]] = Counter()
        self._lying_low_since: int | None = None

    def choose(self, question: Question, view: Callable[[], View]) -> Sequence[str]:
        if question.kind not in ("turn", "action"):
            return [question.options[at].id for at in by_merit(question.options, question.min, question.max)]
        seen, menu = view(), Menu(question.options)
        me = next(mate for mate in seen.crew if mate.id == seen.actor)
        pick = (self._fight if question.kind == "action" else self._sneak)(seen, me, menu) or menu.idle()
        self._tries[seen.zone, pick.id] += 1
        return [pick.id]

    def _sneak(self, view: View, me: CrewView, menu: Menu) -> Option | None:
        if together := next((option for option in menu.options if option.verb == "accompany"), None):
            return together
        if care := menu.advised(Purpose.READY) or tend(view, me, menu):
            return care
        if loot := self._fresh(view, menu.every(Purpose.TAKE), tries=1):
            return loot
        if scan := menu.best(Purpose.SCAN):
            return scan
        feared = feared_zones(view)
        close = {view.zone, *known_exits(view)[view.zone]} & feared
        if not close:
            self._lying_low_since = None
        elif self._lying_low_since is None:
            self._lying_low_since = view.turn
        if self._lying_low_since is not None and view.turn - self._lying_low_since >= PATIENCE:
            feared, close = set(), set()
        if not feared and me.sheet.strain >= RATTLED and (rest := menu.best(Purpose.REST)):
            return rest
        step = self._regroup(view, me, menu, feared) or self._advance(view, menu, feared)
        if close and step and step.cost:  # no time for a long job with something next door
            step = None
        return step or (menu.best(Purpose.HIDE) if feared else None)

    def _regroup(self, view: View, me: CrewView, menu: Menu, feared: set[ZoneId]) -> Option | None:
        """Those who have been parted from their leader, or from the first of the crew, make their way back."""
        standing = [mate for mate in view.crew if mate.status == "up" and mate.played]
        anchor = next((mate for mate in standing if mate.leader is None), me)
        route = known_route(view, anchor.zone.__eq__, feared)
        return menu.toward(route[0]) if route else None

    def _advance(self, view: View, menu: Menu, feared: set[ZoneId]) -> Option | None:
        aims = [aim for aim in view.objectives if aim.state == "open" and not aim.optional]
        for aim in aims:
            if deed := _deed_for(aim, menu):
                return deed
        unvisited = {zone.id for zone in view.zones if zone.known != "visited"}
        goals = [{aim.zone} for aim in aims if aim.zone and aim.zone != view.zone]
        if any(aim.zone is None for aim in aims[:1]):
            goals.insert(0, unvisited)
        for zones in (*goals, unvisited):
            if known_route(view, zones.__contains__):  # and if every way there is feared, it waits
                route = known_route(view, zones.__contains__, feared)
                return menu.toward(route[0]) if route else None
        return self._cast_about(view, menu, [*goals, unvisited], feared)

    def _cast_about(self, view: View, menu: Menu, goals: list[set[ZoneId]], feared: set[ZoneId]) -> Option | None:
        """With no open way forward, it tries what is at hand, then locked doors, then the rest of the map again."""
        for purpose, tries in ((Purpose.USE, TRIES), (Purpose.TALK, 1), (Purpose.EXAMINE, 1), (Purpose.SEARCH, 1)):
            if option := self._fresh(view, menu.every(purpose), tries):
                return option
        exits = known_exits(view, barred=("sealed",))
        for zones in goals:
            route = find_route(view.zone, zones.__contains__, exits.__getitem__)
            if route and (step := menu.toward(route[0])) and self._tries[view.zone, step.id] < 2 * TRIES:
                return step
        moves = [move for move in menu.every(Purpose.MOVE) if move.zone not in feared]
        return min(moves, key=lambda move: self._tries[view.zone, move.id], default=None)

    def _fresh(self, view: View, options: list[Option], tries: int) -> Option | None:
        return next((option for option in options if self._tries[view.zone, option.id] < tries), None)

    def _fight(self, view: View, me: CrewView, menu: Menu) -> Option | None:
        """It runs from creatures, shutting the door behind it, and stands up to people."""
        foes = [foe for foe in view.contacts if foe.hostile and foe.status == "up" and foe.age == 0]
        visible = [foe for foe in foes if foe.in_sight]
        if ready := menu.advised(Purpose.READY):
            return ready
        if any(foe.creature and foe.sheet.fitness > 0.34 for foe in foes) and (escape := _flee(view, menu)):
            return escape
        if not any(foe.id in me.engaged for foe in visible) and (care := tend(view, me, menu)):
            return care
        return attack(visible, me, menu) or menu.advised(Purpose.DEFEND)


def _deed_for(aim: ObjectiveView, menu: Menu) -> Option | None:
    purpose = {"use": Purpose.USE, "get": Purpose.TAKE, "ask": Purpose.TALK}.get(aim.verb or "")
    return next((option for option in menu.every(purpose) if option.thing == aim.target), None) if purpose else None


def _flee(view: View, menu: Menu) -> Option | None:
    danger = {foe.zone for foe in view.contacts if foe.hostile and foe.status == "up" and foe.age == 0}
    friends = {mate.zone for mate in view.crew if mate.status == "up" and mate.id != view.actor}
    if view.zone not in danger:
        doors = (menu.best(Purpose.SHUT, zone=zone) for zone in sorted(danger - friends))
        if door := next(filter(None, doors), None):
            return door
    exits = known_exits(view)
    ways = [way for way in (*menu.every(Purpose.MOVE), *menu.every(Purpose.OPEN)) if way.zone in exits[view.zone]]

    def appeal(way: Option) -> tuple[bool, bool, int]:
        return way.zone in friends, way.purpose is Purpose.MOVE, len(exits[way.zone or view.zone])

    return max((way for way in ways if way.zone not in danger), key=appeal, default=None) or menu.best(Purpose.WITHDRAW)
