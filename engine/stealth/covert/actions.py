"""Lists the options of secret play."""

from collections.abc import Iterator

from engine.core.prompts import Action
from engine.stealth.covert.radio import radio_actions
from engine.stealth.covert.suspicion import suspicions
from engine.stealth.covert.theft_and_sabotage import unseen_actions
from engine.stealth.groups import Group
from engine.world.world import World


def covert_actions(world: World, group: Group) -> Iterator[Action]:
    leader = group[0]
    if not world.is_played(leader):
        return
    if len(world.seats_in_play()) > 1:
        yield from suspicions(world, group)
    if world.owner(leader):
        yield from unseen_actions(world, leader)
    yield from radio_actions(world, leader)
