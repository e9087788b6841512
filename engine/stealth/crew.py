"""A crew group's actions in a stealth Turn."""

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
    """Takes one action: the one planned for this Turn if it is still possible, or else a chosen one."""
    leader = group[0]
    take_up_job(leader)
    actions = _actions(table, group)
    plan, leader.plan = leader.plan, None
    deed = next((one.value for one in actions if one.id == plan and isinstance(one, Offer)), None) if plan else None
    if deed is None:
        text = say("prompt-turn", who=leader.noun, moves=min(mate.moves for mate in group))
        deed = await choose(leader.id, "turn", text, actions)
        if table.is_played(leader):
            count_as_warned(table)
    await deed()


def _actions(table: Table, group: Group) -> list[Action]:
    """A rule set replaces or refuses a shared action by giving one of its own the same id."""
    own = list(table.rules.stealth_actions(group))
    barred = {action.id for action in own}
    foremost = (*ways_out(table, group), *_jobs(table, group))
    rest = (*handling(table, group), *lying_low(table, group), *door_work(table, group), *orders(table, group))
    return [
        *[action for action in foremost if action.id not in barred],
        *own,
        *[action for action in rest if action.id not in barred],
        wait(table, group),
    ]


def _jobs(table: Table, group: Group) -> Iterator[Action]:
    for action in (*uses(table, group), *examinations(table, group), *readings(table, group), *topics(table, group)):
        yield whole_turn(table, group, action) if isinstance(action, Offer) and action.cost else action
