"""How a companion carries out an order in a fight."""

from engine.ai.crew.option_lookup import Menu
from engine.ai.crew.safe_routes import KnownMap
from engine.ai.crew.tactics import attack, flee, tend
from engine.core import Option, Prompt, Purpose
from engine.world.brief_view import AnyView
from engine.world.orders import Order

PATIENCE = 2
"""The Rounds in which a companion waits for the chance to do what they were told."""


def obey(order: Order, view: AnyView, prompt: Prompt[object]) -> tuple[Option | None, Order | None]:
    """The action that serves the order, if any does, and the order again unless it is done or has lapsed."""
    menu = Menu(prompt.offers)
    outlook = KnownMap(view, [zone for zone, wise in menu.is_wise_to_enter().items() if not wise])
    exact = next((option for option in prompt.offers if option.id == order.option), None)
    if order.purpose == Purpose.ATTACK:
        if order.target and all(foe.id != order.target for foe in outlook.foes):
            return exact, None
        return exact or menu.advised(Purpose.READY) or _attack(order, outlook, menu), order
    if order.option == "!hold":
        cover = Menu([option for option in menu.options if option.verb == "cover"]).advised(Purpose.DEFEND)
        return menu.advised(Purpose.READY) or tend(outlook, menu) or cover or menu.idle(), order
    if order.option == "!retreat":
        return flee(outlook, menu), order
    is_put_off = any(refusal.id == order.option for refusal in prompt.refusals)
    if not exact and is_put_off and (view.round or 0) < order.round + PATIENCE:
        return menu.advised(Purpose.READY) or menu.idle(), order
    return exact, None


def _attack(order: Order, outlook: KnownMap, menu: Menu) -> Option:
    """Even against the rule set's advice, and without running from a fight that looks lost."""
    if not order.target and (advised := attack(outlook, menu)):
        return advised
    targets = [order.target] if order.target else [foe.id for foe in outlook.foes if foe.in_sight]
    blows = [option for option in menu.options if option.purpose is Purpose.ATTACK and option.target in targets]
    charges = (menu.best(Purpose.APPROACH, target=target) for target in targets)
    return max(blows, key=lambda one: one.merit, default=None) or next(filter(None, charges), None) or menu.idle()
