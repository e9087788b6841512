"""A group's go in a stealth Turn."""

from collections.abc import Iterator

from engine.core.phrases import say
from engine.core.prompts import Action, Offer, choose
from engine.stealth.exploring import door_work, ways_out
from engine.stealth.fair_warning import count_as_warned
from engine.stealth.groups import Group, whole_turn
from engine.stealth.kit import handling
from engine.stealth.lying_low import lying_low, wait
from engine.stealth.orders import orders, take_up_job
from engine.story.logs import readings
from engine.story.tasks import examinations, topics, uses
from engine.world.table import Table


async def crew_go(table: Table, group: Group) -> None:
    """One action, or the job that the group promised this Turn to, if it can still be done."""
    leader = group[0]
    take_up_job(leader)
    actions = list(_actions(table, group))
    plan, leader.plan = leader.plan, None
    deed = next((action.value for action in actions if action.id == plan and isinstance(action, Offer)), None)
    if deed is None:
        text = say("prompt-turn", who=leader.noun, moves=min(mate.moves for mate in group))
        deed = await choose(leader.id, "turn", text, actions)
        if table.is_played(leader):
            count_as_warned(table)
    await deed()


def _actions(table: Table, group: Group) -> Iterator[Action]:
    """A rule set replaces or refuses a shared action by giving one of its own the same id."""
    own = list(table.rules.stealth_actions(group))
    barred = {action.id for action in own}
    yield from (action for action in ways_out(table, group) if action.id not in barred)
    for action in (*uses(table, group), *examinations(table, group), *readings(table, group), *topics(table, group)):
        if action.id not in barred:
            yield whole_turn(table, group, action) if isinstance(action, Offer) and action.cost else action
    yield from own
    shared = (*handling(table, group), *lying_low(table, group), *door_work(table, group), *orders(table, group))
    yield from (action for action in shared if action.id not in barred)
    yield wait(table, group)
