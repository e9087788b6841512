"""Counts down a scenario's timers."""

from engine.core import Event, Prose
from engine.story.effects import run_effects
from engine.world.countdowns import countdowns
from engine.world.state import Happening
from engine.world.world import World

LAST_TURNS = 3
"""With this many left, a countdown is in the story as well as on the scoreboard."""


class CountdownLow(Event, frozen=True, tag="countdown-low"):
    tone = "mechanics"
    label: Prose
    left: int


def warn_of_countdowns(world: World) -> None:
    for label, left in countdowns(world):
        if left <= LAST_TURNS:
            world.emit(CountdownLow(label, left))


async def tick_timers(world: World) -> None:
    """Counts down one Turn. A timer that another's effects start or restart begins counting in the next Turn."""
    running = world.state.story.timers
    for id_ in running:
        running[id_] -= 1
    for id_, timer in world.scenario.timers.items():
        if running.get(id_) == 0:
            del running[id_]
            await run_effects(world, timer.do, Happening("turn-ended"), heard_by="everyone")
