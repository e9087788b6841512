"""An index of the actors for the NPCs' moves, so that one NPC's move takes no longer for there being many."""

from collections import deque
from collections.abc import Iterable

from engine.core import ZoneId
from engine.world.state import Actor, State


class Crowd:
    """Good for an unbroken run of NPCs' moves, in which none gains moves, peeks or notices anyone.

    Any other step drops it, and so does a change to who is in play.
    """

    def __init__(self, state: State) -> None:
        actors = state.actors.values()
        self.this_turn = set(state.this_turn)
        self._numbers = {actor: number for number, actor in enumerate(actors)}
        self._to_move = deque(npc for npc in actors if npc.side != "crew")
        self._wherever = [actor for actor in actors if _matters_anywhere(actor)]
        self._by_zone: dict[ZoneId, list[Actor]] = {}
        for actor in actors:
            self._by_zone.setdefault(actor.zone, []).append(actor)

    def next_to_move(self) -> Actor | None:
        while self._to_move:
            if (npc := self._to_move[0]).moves > 0 and npc.mind and npc.up:
                return npc
            self._to_move.popleft()
        return None

    def note_move(self, actor: Actor, zone: ZoneId) -> None:
        """Call it before the actor's zone changes."""
        self._by_zone[actor.zone].remove(actor)
        self._by_zone.setdefault(zone, []).append(actor)

    def around(self, zones: Iterable[ZoneId]) -> list[Actor]:
        found = {actor for zone in zones for actor in self._by_zone.get(zone, ())}
        return sorted(found.union(self._wherever), key=self._numbers.__getitem__)


def _matters_anywhere(actor: Actor) -> bool:
    return bool(actor.peeking or actor.away or (actor.mind and (actor.mind.quarry or actor.mind.overlooked)))
