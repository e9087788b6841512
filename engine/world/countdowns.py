"""The timers that the players can see."""

from collections.abc import Iterator

from engine.core import Prose
from engine.world.world import World


def countdowns(world: World) -> Iterator[tuple[Prose, int]]:
    """The label of each running timer that has one, and the Turns that it has left."""
    for id_, left in world.state.story.timers.items():
        if label := world.scenario.timers[id_].label:
            yield label, left
