"""Fires triggers one at a time, in file order, from a bounded queue."""

from engine.core.errors import StoryError
from engine.story.effects import run_effects
from engine.world.facts import holds
from engine.world.state import Firing
from engine.world.table import Table

MAX_CHAIN = 100
MAX_QUEUE = 1_000


async def fire_next(table: Table) -> None:
    """Fires the first queued trigger whose condition holds, and discards those before it."""
    story = table.state.story
    while story.due:
        firing = story.due.pop(0)
        trigger = table.scenario.triggers[firing.trigger]
        if (trigger.repeat == "always" or firing.trigger not in story.fired) and holds(
            table, trigger.when, firing.cause
        ):
            await _fire(table, firing)
            return


async def _fire(table: Table, firing: Firing) -> None:
    story, trigger, cause = table.state.story, table.scenario.triggers[firing.trigger], firing.cause
    table.chain = (*cause.chain, firing.trigger)
    if len(table.chain) > MAX_CHAIN or (cause.chain and len(story.due) > MAX_QUEUE):
        raise StoryError("error-trigger-loop", triggers=", ".join(dict.fromkeys(table.chain)))
    story.fired[firing.trigger] = story.fired.get(firing.trigger, 0) + 1
    await run_effects(table, trigger.do, cause, heard_by="everyone")
    table.chain = ()
