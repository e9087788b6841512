"""How companions and bots use traps and tools."""

from engine.ai.crew.option_lookup import Menu
from engine.ai.crew.safe_routes import KnownMap
from engine.core import Option, Purpose


def rig(menu: Menu, *kinds: str) -> Option | None:
    """Sets a device of one of these kinds."""
    return next((option for option in menu.every(Purpose.RIG) if option.thing in kinds), None)


def dig_in(outlook: KnownMap, menu: Menu) -> Option | None:
    """For someone who must stay put: barricades the way to a creature, or else sets a sensor or a trip alarm."""
    friends = {mate.zone for mate in outlook.friends}
    creatures = {foe.zone for foe in outlook.foes if foe.creature and foe.age <= 1} - friends
    barricades = (one for one in menu.every(Purpose.RIG) if one.verb == "barricade" and one.zone in creatures)
    return next(barricades, None) or rig(menu, "sensor", "alarm")
