"""Picks a mission, a threat, locks and a deadline, and places them in a hull."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil

from engine.authoring.generator.dealer import Dealer, part_marks, text_marks
from engine.authoring.generator.hull import Cell, Hull
from engine.authoring.generator.rooms import RoomPlanner
from engine.authoring.generator.tables import Data, Heading, Part, Site, tables
from engine.core import SeededRandom
from engine.loading.toml.merging import overlay

_HEADINGS: tuple[Heading, ...] = ("fore", "aft")
_ZONES_PER_TURN = 2
_TURNS_PER_JOB = 2
_SLACK, _GRACE = 1.15, 4
"""A deadline is `_SLACK` times the Turns that an unopposed crew would need, plus `_GRACE` Turns."""
_EXTRA = 3
"""Turns added for a campaign's further objective."""
_PER_ZONE = 0.15
"""Turns added for each zone, to allow for exploring."""
_RACE_SLACK, _RACE_GRACE = 1.5, 5
_BYPASSES = 2
"""For each bulkhead, while the table lasts."""

Places = dict[str, Cell]


@dataclass(frozen=True, slots=True)
class Commission:
    """What a campaign asks of a derelict."""

    ship: str
    """Its name."""
    threat: str
    deadline: str | None
    briefed: bool
    """Whether the campaign itself says what ship this is."""
    extra: Part | None
    time: int = 100
    """Its deadline, as a percentage of the usual one."""
    story: str | None = None
    surnames: Sequence[str] = ()
    """Of those who sailed in her. The seed draws any more that are needed."""
    earlier: int = 0
    """How many ships the crew have boarded before it."""
    same_threat: int = 0
    """How many of those had its threat."""
    same_mission: int = 0
    """How many had its mission."""
    briefed_before: int = 0
    """How many were `briefed`."""
    hull: str | None = None
    """Its kind of ship. One that is `briefed` is of no kind, and has only the rooms that any ship may."""
    seen: Sequence[str] = ()
    """What the crew have seen aboard those ships, the oldest first: ids of things and NPCs, and marks of sentences."""


def _brief_marks(part: Part) -> list[str]:
    return [mark for text in part.brief for mark in text_marks(text)]


class Plot:
    def __init__(
        self, rng: SeededRandom, zones: int, mission: str | None, commission: Commission | None = None
    ) -> None:
        self._rng, rows = rng, tables()
        self.commission = commission
        self.dealer = Dealer(rng, commission.seen if commission else ())
        random_id = rng.pick(list(rows.missions))  # always drawn, so that naming it gives the same ship
        self.mission_id = mission or random_id
        self.mission = rows.missions[self.mission_id]
        random_threat = rng.pick(list(rows.threats.values()))
        self.threat = rows.threats[commission.threat] if commission else random_threat
        deadlines = [commission.deadline] if commission and commission.deadline else self.mission.deadlines
        self.deadline = self.dealer.pick([rows.deadlines[id_] for id_ in deadlines], _brief_marks)
        self.hull_kind = rng.pick(list(rows.ships.hulls))
        if commission:
            self.hull_kind = "" if commission.briefed else commission.hull or self.hull_kind
        self.hull = Hull(zones, self.mission.heading or rng.pick(_HEADINGS), rng)
        self.locks = self.dealer.shuffled(rows.locks.values(), part_marks)[: self.hull.sections - 1]
        bypasses = self.dealer.shuffled(rows.bypasses.values(), part_marks)
        self.bypasses = [bypasses[section :: len(self.locks)][:_BYPASSES] for section in range(len(self.locks))]
        random_story = rng.pick(list(rows.stories.values()))
        self.story = rows.stories[commission.story] if commission and commission.story else random_story

        self._planner = RoomPlanner(self.hull, self.hull_kind, rng)
        self.dock = self._planner.reserve(0, self.mission.start, near=True)
        built = {
            name: self._planner.reserve(self._section_of(site, 0), site.rooms)
            for name, site in self.mission.sites.items()
            if site.rooms
        }
        self.compartments = self._planner.finish()
        self.goals = {name: built.get(name) or self._share(site, 0) for name, site in self.mission.sites.items()}
        self.keys: list[Places] = []
        """For each lock: its sites, and the zones `near` and `beyond` the door that the crew are sent to."""
        for section in range(len(self.locks)):
            self.keys.append(self._keys(section, self.keys[-1]["beyond"] if self.keys else self.dock))

    def place(self, part: Part, section: int | None = None) -> Places:
        """Places a part's sites in the least used rooms of a section (None: of the ship)."""
        return {name: self._share(site, section) for name, site in part.sites.items()}

    def wording(self, part: Part) -> Data:
        """What a part writes, in the retelling whose turn it is."""
        if (asked := self.commission) is None:
            return part.writes
        times = (
            asked.same_threat if part is self.threat else asked.same_mission if part is self.mission else asked.earlier
        )
        tellings = [{}, *part.retellings]
        return overlay(part.writes, tellings[times % len(tellings)])

    def cells_of(self, *sections: int) -> list[Cell]:
        return [cell for cell in self.hull.cells if self.hull.section(cell) in sections]

    def has_room_for(self, part: Part) -> bool:
        return all(self._planner.spare(site.rooms) for site in part.sites.values() if site.rooms)

    def doors(self, section: int) -> list[tuple[Cell, Cell]]:
        """The doors in the bulkhead at the far end of a section, each as (near side, far side)."""
        hull = self.hull
        pairs = (sorted(pair, key=hull.section) for pair, way in hull.ways.items() if way == "bulkhead")
        return [(near, beyond) for near, beyond in pairs if hull.section(near) == section]

    def stops(self) -> list[Cell]:
        """Where the crew must go, in order."""
        stops = [*self.goals.values(), *(cell for places in self.keys for cell in places.values())]
        doors = [places["beyond"] for places in self.keys]
        return [self.dock, *sorted(stops, key=lambda cell: (self.hull.section(cell), cell not in doors))]

    def turns(self) -> int:
        stops = [*self.stops(), *([self.dock] if self.mission.returns else [])]
        jobs = len(stops) - 2 * len(self.locks)
        usual = _SLACK * (self._walk(stops) + _TURNS_PER_JOB * jobs) + _PER_ZONE * len(self.hull.cells)
        turns = ceil(self.mission.time * usual) + _GRACE
        if self.commission is None:
            return turns
        return ceil((turns + _EXTRA * bool(self.commission.extra)) * self.commission.time / 100)

    def turns_home(self) -> int:
        """The Turns allowed for running from the last stop to the dock, by the doors that the crew came through."""
        stops = [self.stops()[-1], *(places["near"] for places in reversed(self.keys)), self.dock]
        return ceil(_RACE_SLACK * self._walk(stops)) + _RACE_GRACE

    def _walk(self, stops: list[Cell]) -> float:
        return sum(len(self.hull.route(*leg)) for leg in pairwise(stops)) / _ZONES_PER_TURN

    def _keys(self, section: int, entrance: Cell) -> Places:
        """Places a lock's sites far apart, so that the crew cross the section and can meet the threat."""
        places: Places = {}
        for name in self.locks[section].sites:
            entrance = places[name] = self._planner.share(section, away_from=entrance)
        doors = self._rng.shuffled(self.doors(section))
        near, beyond = min(doors, key=lambda door: door[0] in places.values())
        return places | {"near": near, "beyond": beyond}

    def _share(self, site: Site, own: int | None) -> Cell:
        section = self._section_of(site, 0) if site.stage else own
        if site.spot == "passage":
            return self._planner.share_passage(section)
        if site.spot == "remote":
            return self._planner.share_farthest(section, self.dock, {self.dock, *self.goals.values()})
        return self._planner.share(section, site.rooms)

    def _section_of(self, site: Site, own: int) -> int:
        sections = self.hull.sections
        stages = {"first": 0, "early": (sections - 1) // 2, "middle": sections // 2, "last": sections - 1}
        return stages[site.stage] if site.stage else own
