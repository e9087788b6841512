"""What a game keeps in order not to work it out again. None of it is saved, and dropping it changes nothing.

No rule has to report a change: whatever is kept has a copy of what it was worked out from, and is checked against that.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from copy import copy
from itertools import compress
from operator import ne
from typing import Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct

from engine.core import ActorId, SeatId, ZoneId
from engine.model.people import Agenda
from engine.model.places import Border
from engine.world.state import Progression
from engine.world.story_facts import record_of
from engine.world.view import BorderView, ZoneView

T = TypeVar("T")


class Settled(Struct):
    """What follows from the story's record alone. Each part is filled in by the first to need it."""

    watched: list[str] | None = None
    """The objectives that could be given, done or dropped before the record next changes."""
    agendas: dict[ActorId, tuple[str, Agenda] | None] = {}
    idle_agendas: set[ActorId] = set()
    """The characters whose agenda can be neither given nor done before the record next changes."""


class Changes:
    """Compares some dicts, whose values are never changed in place, with what they held at the last call."""

    def __init__(self) -> None:
        self._copies: dict[int, Mapping[str, object]] = defaultdict(dict)

    def changed_keys(self, *tables: Mapping[str, object]) -> set[str]:
        changed: set[str] = set()
        for position, now in enumerate(tables):
            if now != (before := self._copies[position]):
                changed.update(before.keys() - now.keys(), compress(now, map(ne, now.values(), map(before.get, now))))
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


Effort: TypeAlias = Literal["walk", "try", "force"]
"""Whether a route keeps to doors believed clear, also takes those not yet seen, or breaks any."""


class Routes(Struct):
    """What follows from one set of beliefs about the doors."""

    steps: dict[tuple[ZoneId, ZoneId, Effort], ZoneId | None] = {}
    """The next zone, by start, goal and effort."""
    circuits: dict[ZoneId, list[ZoneId]] = {}
    """The round of a sweep, by its start."""


class Renewed(Generic[T]):
    """Holds a value, and replaces it with an empty one whenever what it rests on has changed."""

    def __init__(self, empty: Callable[[], T]) -> None:
        self._empty, self._value = empty, empty()
        self._basis: list[object] = []

    def given(self, basis: list[object]) -> T:
        if basis != self._basis:
            self._basis, self._value = [copy(part) for part in basis], self._empty()
        return self._value


class Kept:
    def __init__(self) -> None:
        self.maps: dict[SeatId, KeptMap] = defaultdict(KeptMap)
        self.routes: Renewed[dict[frozenset[tuple[str, bool]], Routes]] = Renewed(lambda: defaultdict(Routes))
        self._settled = Renewed(Settled)

    def settled(self, story: Progression) -> Settled:
        return self._settled.given(record_of(story))
