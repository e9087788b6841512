"""What a companion does, on its seat's view alone."""

from collections.abc import Sequence

from engine.ai.menu import Menu
from engine.ai.wayfinding import feared_zones, known_route
from engine.core.ids import ZoneId
from engine.core.prompts import Option, Purpose
from engine.view import ContactView, CrewView, View


def choose_action(view: View, options: Sequence[Option]) -> Option:
    menu = Menu(options)
    me = next(mate for mate in view.crew if mate.id == view.actor)
    pick = _in_fight(view, me, menu) if view.mode == "combat" else _in_stealth(view, me, menu)
    return pick or menu.idle()


def tend(view: View, me: CrewView, menu: Menu) -> Option | None:
    """See to the wounded and the panicking, going to their side if need be."""
    for purpose in (Purpose.TREAT, Purpose.CALM):
        if care := menu.best(purpose):
            return care
    fallen = [mate for mate in view.crew if mate.status == "down" and mate.zone == me.zone]
    return next((step for mate in fallen if (step := menu.best(Purpose.APPROACH, target=mate.id))), None)


def attack(foes: Sequence[ContactView], me: CrewView, menu: Menu) -> Option | None:
    if blow := menu.best(Purpose.ATTACK):
        return menu.advised(Purpose.PREPARE) or blow
    charges = (menu.best(Purpose.APPROACH, target=foe.id) for foe in foes if me.sheet.armed and not foe.creature)
    return next(filter(None, charges), None)


def _in_stealth(view: View, me: CrewView, menu: Menu) -> Option | None:
    if care := menu.advised(Purpose.READY) or tend(view, me, menu):
        return care
    feared = feared_zones(view)
    if step := _head_for(view, _rally_point(view, me), menu, feared):
        return step
    return menu.best(Purpose.HIDE) if feared or me.post else None


def _in_fight(view: View, me: CrewView, menu: Menu) -> Option | None:
    foes = [foe for foe in view.contacts if foe.in_sight and foe.hostile and foe.status == "up"]
    if ready := menu.advised(Purpose.READY):
        return ready
    rally = _rally_point(view, me)
    if rally != me.zone and (step := _head_for(view, rally, menu)):
        return step
    beset = any(foe.id in me.engaged for foe in foes)
    if not beset and (care := tend(view, me, menu)):
        return care
    if beset and not me.sheet.armed and (away := menu.best(Purpose.WITHDRAW)):
        return away
    return attack(foes, me, menu) or menu.advised(Purpose.DEFEND)


def _rally_point(view: View, me: CrewView) -> ZoneId:
    living = [mate for mate in view.crew if mate.status in ("up", "down")]
    leaders = [mate for mate in living if mate.id == me.leader] or [mate for mate in living if mate.played]
    return me.post or (leaders[0].zone if leaders else me.zone)


def _head_for(view: View, goal: ZoneId, menu: Menu, avoid: set[ZoneId] | None = None) -> Option | None:
    route = known_route(view, goal.__eq__, avoid or ())
    return menu.toward(route[0]) if route else None
