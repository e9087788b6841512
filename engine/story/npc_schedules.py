"""Sends NPCs on their rounds."""

from collections.abc import Sequence

from engine.core import ZoneId
from engine.model.npc_behaviour import Stop
from engine.world.facts import holds
from engine.world.state import Happening
from engine.world.world import World


def keep_schedules(world: World) -> None:
    """Makes the current stop each NPC's post. It walks there whenever it has nothing to investigate."""
    for npc in world.npcs():
        if npc.mind and (schedule := world.nature(npc).schedule):
            cause = Happening("turn-started", (npc.id,), npc.zone)
            stops = [stop for stop in schedule if holds(world, stop.when, cause)]
            npc.mind.home = _current(stops, world.state.turn) or npc.mind.home


def _current(stops: Sequence[Stop], turn: int) -> ZoneId | None:
    if override := next((stop for stop in stops if stop.turns is None), None):
        return override.zone
    elapsed = (turn - 1) % (sum(stop.turns or 0 for stop in stops) or 1)
    for stop in stops:
        elapsed -= stop.turns or 0
        if elapsed < 0:
            return stop.zone
    return None
