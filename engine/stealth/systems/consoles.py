"""Offers the operations of consoles: directly, through a menu, and by radio through a companion."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from engine.core import Action, Deed, Noun, Offer, Phrase, Purpose, Refusal, at_once, choose, say
from engine.stealth.groups import Group, spend
from engine.stealth.systems import console_operations, remote_doors
from engine.stealth.systems.console_operations import Station
from engine.world.state import Actor
from engine.world.systems.readings import consoles_in_use, why_no_access
from engine.world.world import World

FLAT_MENU = 8
"""A console with more operations than this lists them under headings."""

_PANELS: dict[str, Callable[[Station], Iterator[Action]]] = {
    "cameras": console_operations.cameras,
    "noises": console_operations.noises,
    "zones": remote_doors.whole_zones,
    "doors": remote_doors.single_doors,
    "air": console_operations.air,
    "circuits": console_operations.circuits,
    "turrets": console_operations.turrets,
}
_STATEFUL = ("doors", "turrets")
"""The panels whose operations would give away a state that a locked console has not shown."""


def console_actions(world: World, team: Group) -> Iterator[Action]:
    """In a fight, the rule set charges for an operation, and there is no menu."""
    leader, in_fight = team[0], world.state.fight is not None
    if leader.zone not in world.zone_map.wiring.consoles:
        return
    pay = (lambda: None) if in_fight else partial(spend, world, team, 1)
    for id_, its_controls in world.zone_map.wiring.consoles[leader.zone].items():
        panels = _panels(Station(world, id_, its_controls, leader, leader, pay))
        label, actions = say("option-operate", thing=Noun("things", id_)), _flat(panels)
        if reason := why_no_access(world, team, id_):
            tried = _flat({name: panel for name, panel in panels.items() if name not in _STATEFUL})
            known = world.state.seats[leader.seat or ""].knows.zones
            yield Refusal(f"operate:{id_}", label, reason)
            yield from (Refusal(one.id, one.label, reason) for one in tried if _is_known(one.label, known))
            continue
        if not in_fight:
            menu = partial(_show_menu, leader, Noun("things", id_), panels)
            yield Offer(f"operate:{id_}", label, menu, purpose=Purpose.USE, thing=id_, merit=-0.5)
        yield from actions


def relayed_actions(world: World, leader: Actor) -> Iterator[Action]:
    """Orders to a companion who stands at a console elsewhere. They take the companion's time."""
    consoles = world.zone_map.wiring.consoles
    manning = [mate for mate in world.crew() if mate.zone in consoles and mate.zone != leader.zone]
    if not (manning and world.scenario.rules.radio and world.is_played(leader)):
        return
    apart = [mate for mate in manning if not (mate.away or world.is_played(mate))]
    for id_, its_controls, (mate, *_) in consoles_in_use(world, apart):
        label = say("option-relay", target=mate.noun, thing=Noun("things", id_))
        if not mate.moves:
            yield Refusal(f"relay:{mate.id}:{id_}", label, say("why-no-moves", target=mate.noun))
            continue
        panels = _panels(Station(world, id_, its_controls, mate, leader, partial(spend, world, [mate], 1)))
        menu = partial(_show_menu, leader, Noun("things", id_), panels)
        yield Offer(f"relay:{mate.id}:{id_}", label, menu, purpose=Purpose.ORDER, target=mate.id)
        for one in _flat(panels):
            order, words = f"{one.id}:{mate.id}", say("option-relayed", target=mate.noun, what=one.label)
            if isinstance(one, Offer):
                yield replace(one, id=order, label=words, purpose=Purpose.ORDER, target=mate.id, cost=None)
            else:
                yield Refusal(order, words, one.reason)


def _panels(at: Station) -> dict[str, list[Action]]:
    return {name: list(panel(at)) for name, panel in _PANELS.items()}


def _flat(panels: Mapping[str, Sequence[Action]]) -> list[Action]:
    return [action for actions in panels.values() for action in actions]


def _is_known(label: Phrase, zones: Mapping[str, object]) -> bool:
    """Whether a label names no zone that is not on the map, since a locked console has not shown them."""
    nouns = (word for word in label.args.values() if isinstance(word, Noun))
    return all(noun.id in zones for noun in nouns if noun.section == "zones")


async def _show_menu(decider: Actor, console: Noun, panels: Mapping[str, Sequence[Action]]) -> None:
    is_long = sum(isinstance(one, Offer) for one in _flat(panels)) > FLAT_MENU
    choices: list[Action] = []
    for name, actions in panels.items():
        if is_long and len(panels) > 1 and sum(isinstance(one, Offer) for one in actions) > 1:
            submenu: Deed = partial(_show_menu, decider, console, {name: actions})
            choices.append(Offer(f"panel:{name}", say("option-panel", panel=name), submenu))
        else:
            choices += [replace(one, minor=False) if isinstance(one, Offer) else one for one in actions]
    choices.append(Offer("cancel", say("option-cancel"), at_once(lambda: None), merit=2))
    deed = await choose(decider.id, "console", say("prompt-console", thing=console), choices)
    await deed()
