"""What a game keeps in order not to work it out again. None of it is saved, and dropping it changes nothing.

No rule has to report a change: whatever is kept has a copy of what it was worked out from, and is checked against that.
"""

from collections import defaultdict
from collections.abc import Mapping
from copy import copy

from msgspec import Struct

from engine.core.ids import ActorId, SeatId, ZoneId
from engine.model.people import Agenda
from engine.model.places import Border
from engine.world.state import Progression
from engine.world.story_facts import record_of
from engine.world.view import BorderView, ZoneView


class Settled(Struct):
    """What follows from the story's record alone. Each part is filled in by the first to need it."""

    watched: list[str] | None = None
    """The objectives that could be given, done or dropped before the record next changes."""
    agendas: dict[ActorId, tuple[str, Agenda] | None] = {}


class Changes:
    """Compares some dicts, whose values are never changed in place, with what they held at the last call."""

    def __init__(self) -> None:
        self._copies: dict[int, Mapping[str, object]] = defaultdict(dict)

    def changed_keys(self, *tables: Mapping[str, object]) -> set[str]:
        changed: set[str] = set()
        for position, now in enumerate(tables):
            if now != (before := self._copies[position]):
                changed.update(before.keys() - now.keys(), [key for key in now if now[key] != before.get(key)])
                self._copies[position] = dict(now)
        return changed


class KeptMap:
    """The zones and borders of a seat's latest view."""

    def __init__(self) -> None:
        self.zones: dict[ZoneId, ZoneView] = {}
        self.zone_changes = Changes()
        self.in_sight: set[ZoneId] = set()
        self.charted: dict[str, Border] = {}
        self.chart_changes = Changes()
        self.borders: dict[str, BorderView] = {}
        self.border_changes = Changes()


class Kept:
    def __init__(self) -> None:
        self.maps: dict[SeatId, KeptMap] = defaultdict(KeptMap)
        self._record: list[object] = []
        self._settled = Settled()

    def settled(self, story: Progression) -> Settled:
        """It starts empty again whenever the record has changed."""
        if (record := record_of(story)) != self._record:
            self._record, self._settled = [copy(part) for part in record], Settled()
        return self._settled
