"""Where a bot thinks that danger is, and when it sweeps to find out."""

from collections import Counter

from engine.ai.crew.option_lookup import Menu, is_work
from engine.ai.crew.safe_routes import KnownMap
from engine.core import Option, Purpose, ZoneId

MACHINE_SWEEPS = 3
"""Consecutive sweeps with a blip in one zone, after which it assumes that the blip is a machine."""
WARY_TURNS = 4
"""Turns that it stays wary after a sign of an enemy."""
WARY_SWEEP_TURNS, CALM_SWEEP_TURNS = 3, 5
"""Turns between sweeps with no threat near: while it is wary, and otherwise."""


class Lookout:
    def __init__(self) -> None:
        self._blips: Counter[ZoneId] = Counter()
        self._swept = 0
        self._wary_until = 0

    def dangerous_zones(self, outlook: KnownMap) -> set[ZoneId]:
        view = outlook.view
        if view.last_ping == 0 and self._swept != view.turn:
            self._swept = view.turn
            self._blips = Counter({blip.zone: self._blips[blip.zone] + 1 for blip in view.blips if blip.age == 0})
        feared = outlook.sighted | {zone for zone in outlook.traced if self._blips[zone] < MACHINE_SWEEPS}
        if feared:
            self._wary_until = view.turn + WARY_TURNS
        return feared

    def sweep(self, outlook: KnownMap, menu: Menu, feared: set[ZoneId], step: Option) -> Option | None:
        """Sweeps only before a step that a blip could make it put off: a move, or a Turn's work beside a threat."""
        view, unseen = outlook.view, feared - outlook.danger
        if (step.zone or view.zone) in outlook.around(unseen):
            is_due = step.purpose is Purpose.MOVE or is_work(step)
        else:
            interval = WARY_SWEEP_TURNS if view.turn <= self._wary_until else CALM_SWEEP_TURNS
            is_due = step.purpose is Purpose.MOVE and (view.last_ping is None or view.last_ping >= interval)
        return menu.best(Purpose.SCAN) if is_due else None
