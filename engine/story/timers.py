"""Counts down a scenario's timers."""

from engine.story.effects import run_effects
from engine.world.state import Happening
from engine.world.table import Table


async def tick_timers(table: Table) -> None:
    """Counts down one Turn. A timer that another's effects start or restart begins counting in the next Turn."""
    running = table.state.story.timers
    for id_ in running:
        running[id_] -= 1
    for id_, timer in table.scenario.timers.items():
        if running.get(id_) == 0:
            del running[id_]
            await run_effects(table, timer.do, Happening("turn-ended"), heard_by="everyone")
