"""Tactics shared by companions and bots."""

from collections.abc import Collection

from engine.ai.crew.option_lookup import Menu
from engine.ai.crew.safe_routes import KnownMap
from engine.core import Option, Purpose, ZoneId


def tend(outlook: KnownMap, menu: Menu) -> Option | None:
    """Treats the wounded and calms the panicking, a buddy first, approaching them if needed.

    With nobody to help, finishes off a creature that may be feigning death.
    """
    me = outlook.me
    fallen = [mate.id for mate in outlook.friends if mate.status == "down" and mate.zone == me.zone]
    for patient in (me.buddy, None) if me.buddy else (None,):
        if care := menu.best(Purpose.TREAT, target=patient) or menu.best(Purpose.CALM, target=patient):
            return care
        for id_ in fallen:
            if patient in (None, id_) and (step := menu.best(Purpose.APPROACH, target=id_)):
                return step
    creatures = {foe.id for foe in outlook.view.contacts if foe.creature}
    return Menu([option for option in menu.options if option.target in creatures]).advised(Purpose.FINISH)


def attack(outlook: KnownMap, menu: Menu) -> Option | None:
    """Attacks, starting with any foe engaged with a buddy."""
    me, foes = outlook.me, [foe for foe in outlook.foes if foe.in_sight]
    rescues = (menu.best(Purpose.ATTACK, target=foe.id) for foe in foes if me.buddy in foe.engaged)
    if blow := next(filter(None, rescues), None) or menu.best(Purpose.ATTACK):
        return menu.advised(Purpose.PREPARE) or blow
    charges = (menu.best(Purpose.APPROACH, target=foe.id) for foe in foes if me.sheet.armed and not foe.creature)
    return next(filter(None, charges), None)


def is_beset(outlook: KnownMap) -> bool:
    return any(foe.in_sight and foe.id in outlook.me.engaged for foe in outlook.foes)


def is_outmatched(outlook: KnownMap) -> bool:
    """Whether the foes in sight are stronger and include a creature. Running from guns does not help."""
    foes = [foe for foe in outlook.foes if foe.in_sight]
    if not any(foe.creature for foe in foes):
        return False
    nearby = outlook.around([outlook.me.zone])
    ours = [mate for mate in (outlook.me, *outlook.friends) if mate.status == "up" and mate.zone in nearby]
    return sum(foe.sheet.might for foe in foes) > sum(mate.sheet.might for mate in ours)


def can_break_sight(outlook: KnownMap) -> bool:
    """Whether a door or duct is within one turn's run. In the open, a creature outruns anyone."""
    danger, here = outlook.danger, outlook.me.zone
    reach = {here, *(zone for zone in outlook.exits[here] if zone not in danger)}
    return any(border.kind != "open" and not reach.isdisjoint(border.between) for border in outlook.view.borders)


def bar_the_way(outlook: KnownMap, menu: Menu) -> Option | None:
    """Shuts a door on an enemy once no standing friend is behind it."""
    danger = outlook.danger
    behind = danger - {mate.zone for mate in outlook.friends if mate.status == "up"}
    doors = (menu.best(Purpose.SHUT, zone=zone) for zone in sorted(behind) if outlook.me.zone not in danger)
    return next(filter(None, doors), None)


def flee(outlook: KnownMap, menu: Menu) -> Option | None:
    """Runs away, preferring to follow friends, and then an open route that is not a dead end."""
    if door := bar_the_way(outlook, menu):
        return door
    exits, here = outlook.exits, outlook.me.zone
    danger = outlook.danger
    near = outlook.around(danger)
    if here not in near and not any(foe.in_sight for foe in outlook.foes):
        return menu.idle()
    friends = {mate.zone for mate in outlook.friends if mate.status == "up"} - danger
    ways = [way for way in (*menu.every(Purpose.MOVE), *menu.every(Purpose.OPEN)) if way.zone in exits[here]]
    if here not in near:  # one more step away, or a step to join friends: any other would be taken back
        close, company = outlook.around(near), set() if here in friends else friends
        ways = [way for way in ways if way.zone not in close and (here in close or way.zone in company)]
        if not ways:
            return menu.idle()
    doors = {zone for border in outlook.view.borders if border.kind in ("door", "hatch") for zone in border.between}

    def appeal(way: Option) -> tuple[bool, ...]:
        zone = way.zone or here
        leads_on = len(exits[zone]) > 1
        return here in danger or zone not in near, zone in friends, way.purpose is Purpose.MOVE, leads_on, zone in doors

    return max((way for way in ways if way.zone not in danger), key=appeal, default=None) or menu.best(Purpose.WITHDRAW)


def head_for(outlook: KnownMap, goal: ZoneId, menu: Menu, avoid: Collection[ZoneId] = ()) -> Option | None:
    route = outlook.route(goal.__eq__, avoid)
    return menu.toward(route[0]) if route else None


def go_to_help(outlook: KnownMap, menu: Menu) -> Option | None:
    """A step toward a friend who is fighting elsewhere, for one who is armed and has no foe in their own zone."""
    danger, me = outlook.danger, outlook.me
    beset = {mate.zone for mate in outlook.friends if mate.status == "up"} & danger
    route = outlook.route(beset.__contains__) if beset and me.sheet.armed and me.zone not in danger else None
    return menu.toward(route[0]) if route else None


def go_to_rescue(outlook: KnownMap, menu: Menu, avoid: Collection[ZoneId], within: int) -> Option | None:
    """A step toward the nearest captive, if a route of at most `within` moves keeps out of the zones to `avoid`."""
    nests = {mate.zone for mate in outlook.friends if mate.captive}
    route = outlook.route(nests.__contains__, avoid) if nests else None
    return menu.toward(route[0]) if route and outlook.cost(route) <= within else None
