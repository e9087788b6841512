"""Chooses a companion's action, using only its seat's view."""

from collections.abc import Sequence

from engine.ai.crew.devices import dig_in
from engine.ai.crew.option_lookup import Menu
from engine.ai.crew.safe_routes import KnownMap
from engine.ai.crew.tactics import attack, bar_the_way, flee, go_to_rescue, head_for, is_beset, is_outmatched, tend
from engine.core import Option, Purpose, ZoneId
from engine.world.brief_view import AnyView

RESCUE_MOVES = 4
"""How far a companion with no post goes to free a captive. For a buddy, twice as far."""
UNARMED_ROUNDS = 3
"""Rounds that an unarmed companion stays in sight of an enemy before fleeing."""


def choose_action(view: AnyView, options: Sequence[Option]) -> Option:
    menu = Menu(options)
    outlook = KnownMap(view, [zone for zone, wise in menu.is_wise_to_enter().items() if not wise])
    pick = menu.advised(Purpose.READY) or (_in_fight if view.mode == "combat" else _in_stealth)(outlook, menu)
    return pick or menu.idle()


def _in_stealth(outlook: KnownMap, menu: Menu) -> Option | None:
    me, feared = outlook.me, outlook.threatened
    if chore := tend(outlook, menu) or menu.advised(Purpose.RIG):
        return chore
    for_buddy = any(mate.captive and mate.id == me.buddy for mate in outlook.friends)
    if not me.post and (rescue := go_to_rescue(outlook, menu, feared, RESCUE_MOVES * (1 + for_buddy))):
        return rescue
    if step := head_for(outlook, _rally_point(outlook), menu, feared):
        return step
    if me.guarding:
        return menu.best(Purpose.ATTACK) or dig_in(outlook, menu) or _keep_watch(outlook, menu)
    in_company = any(mate.played and mate.status == "up" and mate.zone == me.zone for mate in outlook.friends)
    is_afraid = me.zone in outlook.around(feared) if in_company else feared
    return menu.best(Purpose.HIDE) if is_afraid or (me.post and not in_company) else None


def _keep_watch(outlook: KnownMap, menu: Menu) -> Option | None:
    """Sweeps, and looks at the cameras with the first move of the Turn."""
    cameras = (option for option in menu.every(Purpose.CONTROL) if option.verb == "camera" and outlook.me.moves > 1)
    return menu.best(Purpose.SCAN) or next(cameras, None)


def _in_fight(outlook: KnownMap, menu: Menu) -> Option | None:
    me, rally, beset = outlook.me, _rally_point(outlook), is_beset(outlook)
    helpless = not me.sheet.armed and any(foe.creature and foe.zone == rally and not foe.age for foe in outlook.foes)
    in_the_way = {foe.zone for foe in outlook.foes if foe.creature and not foe.age} - {rally}
    step = head_for(outlook, rally, menu, in_the_way) if rally != me.zone and not helpless else None
    door = bar_the_way(outlook, menu) if any(foe.creature for foe in outlook.foes) and not me.guarding else None
    if door and not (step and step.zone == door.zone):  # a door on its own way would have to be opened again
        return door
    if step:
        return step
    if not beset and (care := tend(outlook, menu)):
        return care
    if beset and not me.sheet.armed and (away := menu.best(Purpose.WITHDRAW)):
        return away
    useless = not me.sheet.armed and any(foe.in_sight for foe in outlook.foes)
    should_flee = useless and (is_outmatched(outlook) or (outlook.view.round or 0) > UNARMED_ROUNDS)
    if should_flee and (away := flee(outlook, menu)):
        return away
    return attack(outlook, menu) or (menu.best if me.guarding else menu.advised)(Purpose.DEFEND)


def _rally_point(outlook: KnownMap) -> ZoneId:
    me, friends = outlook.me, outlook.friends
    leaders = [mate for mate in friends if mate.id == me.leader] or [mate for mate in friends if mate.played]
    return me.post or (leaders[0].zone if leaders else me.zone)
