"""A bot that plays as a wary person would, from its view and stated objectives, with no knowledge of any scenario."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.ai.menu import Menu, by_merit
from engine.ai.questing import Quest
from engine.ai.tactics import attack, can_break_sight, flee, head_for, is_beset, is_outmatched, tend
from engine.ai.wayfinding import Outlook
from engine.core.ids import ZoneId
from engine.core.prompts import Option, Purpose
from engine.view import Viewer

if TYPE_CHECKING:
    from engine.game import Question

PATIENCE = 2
"""Turns that it will wait for a way to clear before it takes its chances."""
LOYALTY = 4
"""Turns that it will spend on going back for someone."""
MACHINERY = 3
"""Sweeps with a blip in one zone, after which it takes that blip for a machine."""
STAND_OFF = 15
"""Rounds after which it walks away from a fight in which it can do nothing."""
LEISURE = 10
"""Turns that every countdown must have left for it to rest."""
RATTLED = 0.55


class Careful:
    def __init__(self) -> None:
        self._quest = Quest()
        self._blips: Counter[ZoneId] = Counter()
        self._swept = 0
        self._held_up: set[int] = set()
        self._apart: set[int] = set()
        self._waited = -PATIENCE
        self._running = False
        self._wise_to_enter: dict[ZoneId, bool] = {}

    def choose(self, question: Question, view: Viewer) -> Sequence[str]:
        if question.kind not in ("turn", "action"):
            return [question.options[at].id for at in by_merit(question.options, question.min, question.max)]
        if together := next((option for option in question.options if option.id.startswith("accompany:")), None):
            return [together.id]
        menu = Menu(question.options)
        self._wise_to_enter |= menu.is_wise_to_enter()
        outlook = Outlook(view(brief=True), [zone for zone, wise in self._wise_to_enter.items() if not wise])
        think = self._fight if question.kind == "action" else self._sneak
        pick = menu.advised(Purpose.READY) or think(outlook, menu) or menu.idle()
        self._quest.note(outlook.me.zone, pick)
        return [pick.id]

    def _sneak(self, outlook: Outlook, menu: Menu) -> Option | None:
        view, self._running = outlook.view, False
        if _is_exposed(outlook) and (onward := self._quest.advance(outlook, menu, outlook.sighted)):
            return onward
        if chore := tend(outlook, menu) or self._quest.untried(outlook, menu.every(Purpose.TAKE)):
            return chore
        feared = self._feared(outlook)
        if (feared or view.last_ping != 1) and (scan := menu.best(Purpose.SCAN)):
            return scan
        if _should_rest(outlook, feared) and (rest := menu.best(Purpose.REST)):
            return rest
        if len(self._held_up) > PATIENCE:
            if not is_outmatched(outlook) and (ambush := menu.best(Purpose.ATTACK)):
                return ambush
            self._held_up = self._held_up if feared else set()
            feared = set()
        step = self._regroup(outlook, menu, feared) or self._quest.advance(outlook, menu, feared)
        if step and step.cost and view.zone in outlook.around(feared):  # no long job with something next door
            step = None
        if step is None and feared:
            self._held_up.add(view.turn)
            return menu.best(Purpose.HIDE)
        if step and step.purpose is not Purpose.MOVE:
            self._held_up.clear()
        return step

    def _feared(self, outlook: Outlook) -> set[ZoneId]:
        view = outlook.view
        if view.last_ping == 0 and self._swept != view.turn:
            self._swept = view.turn
            self._blips = Counter({blip.zone: self._blips[blip.zone] + 1 for blip in view.blips if blip.age == 0})
        return outlook.sighted | {zone for zone in outlook.traced if self._blips[zone] < MACHINERY}

    def _regroup(self, outlook: Outlook, menu: Menu, feared: set[ZoneId]) -> Option | None:
        """Those who have been parted make for each other. Only the first of the crew ever gives up on that."""
        view = outlook.view
        apart = [mate for mate in outlook.friends if mate.zone != view.zone and not mate.post]
        if not apart:
            self._apart.clear()
            lagging = any(mate.status == "up" and mate.zone == view.zone and not mate.moves for mate in outlook.friends)
            if not lagging or view.zone in outlook.around(feared) or view.turn - self._waited <= PATIENCE:
                return None
            self._waited = view.turn
            return menu.idle()
        first = next(mate for mate in view.crew if mate.status == "up" and mate.played)
        if first.zone != view.zone:
            return head_for(outlook, first.zone, menu, feared)
        self._apart.add(view.turn)
        zones = {mate.zone for mate in apart}
        if _is_pressed(outlook, LOYALTY) or len(self._apart) > LOYALTY or not outlook.route(zones.__contains__):
            return None
        route = outlook.route(zones.__contains__, feared)
        return menu.toward(route[0]) if route else menu.best(Purpose.HIDE) or menu.idle()

    def _fight(self, outlook: Outlook, menu: Menu) -> Option | None:
        """It runs from what it cannot beat, shutting the door behind it, and stands up to the rest."""
        self._held_up.clear()
        if any(foe.in_sight for foe in outlook.foes):
            self._running = is_outmatched(outlook) and (can_break_sight(outlook) or not outlook.me.sheet.armed)
        if self._running and (escape := flee(outlook, menu)):
            return escape
        if not is_beset(outlook) and (care := tend(outlook, menu)):
            return care
        stuck = (outlook.view.round or 0) > STAND_OFF
        return attack(outlook, menu) or (flee(outlook, menu) if stuck else None) or menu.advised(Purpose.DEFEND)


class Heedless(Careful):
    """The same player with no tracker and no quiet movement, to measure what those are worth."""

    def _sneak(self, outlook: Outlook, menu: Menu) -> Option | None:
        if not outlook.me.hurrying and (hurry := menu.best(Purpose.PACE)):
            return hurry
        return super()._sneak(outlook, Menu([one for one in menu.options if one.purpose is not Purpose.SCAN]))


def _is_pressed(outlook: Outlook, turns: int) -> bool:
    return any(meter.id.startswith("timer:") and meter.value <= turns for meter in outlook.view.board.meters)


def _is_exposed(outlook: Outlook) -> bool:
    return any(mate.sheet.exposed for mate in (outlook.me, *outlook.friends) if mate.zone == outlook.me.zone)


def _should_rest(outlook: Outlook, feared: set[ZoneId]) -> bool:
    """When any of the group is rattled, and nothing is within two zones."""
    here = outlook.me.zone
    worst = max(mate.sheet.strain for mate in (outlook.me, *outlook.friends) if mate.zone == here)
    return worst >= RATTLED and not _is_pressed(outlook, LEISURE) and here not in outlook.around(outlook.around(feared))
