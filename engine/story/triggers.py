"""Triggers fire one at a time, in file order, from a bounded queue."""

from engine.core.errors import StoryError
from engine.story.effects import run_effects
from engine.world.facts import holds
from engine.world.table import Table

MAX_CHAIN = 100
MAX_QUEUE = 1_000


async def fire_next(table: Table) -> None:
    story = table.state.story
    firing = story.due.pop(0)
    trigger, cause = table.scenario.triggers[firing.trigger], firing.cause
    if (trigger.repeat == "once" and firing.trigger in story.fired) or not holds(table, trigger.when, cause):
        return
    table.chain = (*cause.chain, firing.trigger)
    if len(table.chain) > MAX_CHAIN or (cause.chain and len(story.due) > MAX_QUEUE):
        raise StoryError("error-trigger-loop", triggers=", ".join(dict.fromkeys(table.chain)))
    story.fired[firing.trigger] = story.fired.get(firing.trigger, 0) + 1
    await run_effects(table, trigger.do, cause, heard_by="everyone")
    table.chain = ()
