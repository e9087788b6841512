"""Companions' unprompted remarks."""

from collections.abc import Iterable

from engine.model.speech import Occasion
from engine.story.events import Spoke
from engine.world.state import Actor
from engine.world.world import World


def remark(world: World, present: Iterable[Actor], occasion: Occasion) -> None:
    """The first companion present with an unused line says it. There is at most one remark per Turn."""
    said = world.state.story.remarks
    for mate in present:
        member = world.scenario.crew.get(mate.kind)
        if member is None or mate.side != "crew" or not mate.up or world.is_played(mate):
            continue
        key, lines = f"{mate.id}/{occasion}", member.lines.get(occasion, ())
        if said.get(key, 0) < len(lines) and world.once_this_turn("remark"):
            world.emit(Spoke(mate.noun, lines[said.get(key, 0)]))
            said[key] = said.get(key, 0) + 1
            return
