"""A crew group's actions in a stealth Turn."""

from collections.abc import Iterator
from functools import partial

from engine.core import Action, Deed, Offer, Prompt, one_of, say
from engine.dialogue.conversation import everything_to_say, open_conversations
from engine.stealth.covert.radio import radio_actions
from engine.stealth.covert.suspicion import suspicions
from engine.stealth.covert.theft_and_sabotage import unseen_actions
from engine.stealth.deliberate_noise import noise_actions
from engine.stealth.direct_orders import stealth_orders
from engine.stealth.fair_warning import count_as_warned
from engine.stealth.gear import handling
from engine.stealth.group_decisions import agreed_deed
from engine.stealth.groups import Group, whole_turn
from engine.stealth.hide_search_wait import wait, zone_actions
from engine.stealth.movement import door_actions, move_actions
from engine.stealth.nests import rescues
from engine.stealth.standing_orders import orders, take_up_job
from engine.stealth.systems.actions import system_actions
from engine.story.action_hooks import explaining, permitted
from engine.story.item_uses import item_uses
from engine.story.logs import readings
from engine.story.things_and_topics import examinations, topics, uses
from engine.story.verb_responses import response_actions
from engine.world.world import World


async def crew_go(world: World, group: Group) -> None:
    """Takes one action: the one planned for this Turn if it is still possible, or else a chosen one."""
    leader = group[0]
    take_up_job(leader)
    prompt = turn_prompt(world, group)
    plan, leader.plan = leader.plan, None
    deed = next((offer.value for offer in prompt.offers if offer.id == plan), None) if plan else None
    if deed is None:
        (deed,) = await prompt
        if world.is_played(leader):
            count_as_warned(world)
            deed = await agreed_deed(world, group, prompt.offers, deed)
    await deed()


def turn_prompt(world: World, group: Group) -> Prompt[Deed]:
    actions = permitted(world, group, partial(_actions, world, group))
    moves = max(1, min(mate.moves for mate in group))  # away from a fight, a move is granted only when it is due
    text = say("prompt-turn", who=group[0].noun, moves=moves)
    return one_of(group[0].id, "turn", text, actions, partial(_permitted_unlisted, world, group))


def _actions(world: World, group: Group) -> list[Action]:
    """A rule set replaces or refuses a shared action by giving one of its own the same id."""
    own = list(world.rules.stealth_actions(group))
    barred = {action.id for action in own}
    foremost = (
        *move_actions(world, group),
        *rescues(world, group),
        *_jobs(world, group),
        *system_actions(world, group),
    )
    rest = (*handling(world, group), *zone_actions(world, group), *door_actions(world, group), *orders(world, group))
    return [
        *[action for action in foremost if action.id not in barred],
        *open_conversations(world, group),
        *own,
        *[action for action in rest if action.id not in barred],
        *_covert_actions(world, group),
        wait(world, group),
    ]


def _permitted_unlisted(world: World, group: Group) -> list[Offer[Deed]]:
    actions = permitted(world, group, partial(_unlisted, world, group))
    bids = stealth_orders(world, group[0], lambda mate: permitted(world, [mate], partial(_actions, world, [mate])))
    return [*(one if isinstance(one, Offer) else explaining(world, group, one) for one in actions), *bids]


def _unlisted(world: World, group: Group) -> list[Offer[Deed]]:
    """What a player can ask for only by typing it."""
    return [
        *noise_actions(world, group),
        *response_actions(world, group),
        *everything_to_say(world, group),
    ]


def _jobs(world: World, group: Group) -> Iterator[Action]:
    for action in (
        *uses(world, group),
        *item_uses(world, group),
        *examinations(world, group),
        *readings(world, group),
        *topics(world, group),
    ):
        yield whole_turn(world, group, action) if isinstance(action, Offer) and action.cost else action


def _covert_actions(world: World, group: Group) -> Iterator[Action]:
    leader = group[0]
    if not world.is_played(leader):
        return
    if len(world.seats_in_play()) > 1:
        yield from suspicions(world, group)
    if world.owner(leader):
        yield from unseen_actions(world, leader)
    yield from radio_actions(world, leader)
