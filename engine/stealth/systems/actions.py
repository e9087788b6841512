"""All the actions on the ship's systems, for a stealth Turn and for a fight."""

from collections.abc import Iterator
from functools import partial

from engine.core import Action, Deed, Offer
from engine.stealth.groups import Group, spend, whole_turn
from engine.stealth.systems.consoles import console_actions, relayed_actions
from engine.stealth.systems.traps_and_tools import TURN, tool_actions
from engine.world.state import Actor
from engine.world.world import World


def system_actions(world: World, group: Group) -> Iterator[Action]:
    if world.zone_map.wiring.consoles:
        yield from console_actions(world, group)
        yield from relayed_actions(world, group[0])
    for action in tool_actions(world, group):
        if not isinstance(action, Offer):
            yield action
        elif action.cost == TURN:
            yield whole_turn(world, group, action)
        else:
            yield action.instead(partial(_take_a_move, world, group, action.value), action.cost)


def system_actions_in_fight(world: World, actor: Actor) -> Iterator[tuple[Action, bool]]:
    """Each action, with whether it would take a whole Turn in stealth. The rule set sets its cost."""
    if actor.side == "crew":
        for action in (*console_actions(world, [actor]), *tool_actions(world, [actor])):
            yield action, isinstance(action, Offer) and action.cost == TURN


async def _take_a_move(world: World, group: Group, deed: Deed) -> None:
    spend(world, group, 1)
    await deed()
