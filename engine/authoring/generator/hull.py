"""Generates a ship's layout: decks of cells along a central spine, divided into sections by bulkheads."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import chain, product, zip_longest
from math import ceil
from typing import Literal, NamedTuple

from engine.authoring.generator.tables import Heading, Region
from engine.core import SeededRandom
from engine.world.pathfinding import find_route

_ANOTHER_DECK_AT = (26, 64, 130)
_ANOTHER_SECTION_AT = (0, 18, 56, 120)
_WIDE_FROM = 22
"""With this many zones on a deck, there is a second row of rooms on each side."""
_FILLS = (0.72, 0.8, 0.88)
"""The fraction of the grid that is built. A smaller fraction gives a longer, narrower ship."""
_WIDEST_AT = (0.0, 0.3, 0.5, 0.7, 1.0)
"""Where a hull may be widest: 0 is the bow and 1 the stern."""
_SPARE_WALLS: tuple["Connection | None", ...] = ("door", "door", "duct", None, None)

Connection = Literal["open", "bend", "door", "ladder", "duct", "bulkhead"]


class Cell(NamedTuple):
    deck: int
    column: int
    """Counted from the bow."""
    row: int
    """The spine is 0."""


class Hull:
    """Sections count from 0 at the end where the crew board. Each is connected, and has a loop and a duct."""

    def __init__(self, zones: int, heading: Heading, rng: SeededRandom) -> None:
        self._rng = rng
        self.heading = heading
        self.decks = 1 + bisect_right(_ANOTHER_DECK_AT, zones)
        self.sections = 1 + bisect_right(_ANOTHER_SECTION_AT, zones)
        self.side_rows = 2 if zones / self.decks >= _WIDE_FROM else 1
        self.length = max(2 * self.sections, ceil(zones / self.decks / (2 * self.side_rows + 1) / rng.pick(_FILLS)))
        self.cells = sorted(self._choose_cells(zones))
        self.ways: dict[tuple[Cell, Cell], Connection] = {}
        self._neighbours: dict[Cell, list[Cell]] = {cell: [] for cell in self.cells}
        self._connect_passages()
        self._connect_decks()
        self._connect_rooms()
        self._connect_sections()

    def depth(self, cell: Cell) -> int:
        """Columns from the end where the crew board."""
        return cell.column if self.heading == "aft" else self.length - 1 - cell.column

    def section(self, cell: Cell) -> int:
        return self.depth(cell) * self.sections // self.length

    def region(self, cell: Cell) -> Region:
        regions: tuple[Region, ...] = ("fore", "mid", "aft")
        return regions[(2 * cell.column + 1) * 3 // (2 * self.length)]

    def is_end(self, cell: Cell) -> bool:
        return cell.row == 0 and cell.column in (0, self.length - 1)

    def is_passage(self, cell: Cell) -> bool:
        """True for the spine and, on a wide ship, the cross passages from it to the outer rooms."""
        if cell.row == 0:
            return not self.is_end(cell)
        return abs(cell.row) == 1 and cell.column % 3 == 1 and cell._replace(row=2 * cell.row) in self._neighbours

    def route(self, start: Cell, goal: Cell) -> list[Cell]:
        """The shortest route without ducts, ignoring locks. Empty if there is none."""
        return find_route(start, goal.__eq__, self._neighbours.__getitem__) or []

    def _choose_cells(self, zones: int) -> list[Cell]:
        """Picks the whole spine, then rooms for each section in turn, from the spine outward in facing pairs."""
        rows = range(-self.side_rows, self.side_rows + 1)
        grid = [Cell(*place) for place in product(range(1, self.decks + 1), range(self.length), rows)]
        spine = [cell for cell in grid if cell.row == 0]
        beam, ends = self._rng.pick(_WIDEST_AT) * (self.length - 1), (0, self.length - 1)

        def build_order(cell: Cell) -> tuple[int, bool, float, int]:
            return abs(cell.row), cell.column in ends, abs(cell.column - beam), cell.deck

        sides = sorted((cell for cell in grid if cell.row), key=build_order)
        queues = [[cell for cell in sides if self.section(cell) == section] for section in range(self.sections)]
        return [*spine, *filter(None, chain(*zip_longest(*queues)))][:zones]

    def _join(self, pair: tuple[Cell, Cell], way: Connection) -> None:
        self.ways[pair] = way
        if way != "duct":
            self._neighbours[pair[0]].append(pair[1])
            self._neighbours[pair[1]].append(pair[0])

    def _pairs(self, *, deck: int = 0, column: int = 0, row: int = 0) -> Iterator[tuple[Cell, Cell]]:
        """The pairs of cells at this offset that are not yet joined."""
        for cell in self.cells:
            other = Cell(cell.deck + deck, cell.column + column, cell.row + row)
            if other in self._neighbours and (cell, other) not in self.ways:
                yield cell, other

    def _within_sections(self) -> list[tuple[Cell, Cell]]:
        pairs = (*self._pairs(column=1), *self._pairs(row=1))
        return [(one, other) for one, other in pairs if self.section(one) == self.section(other)]

    def _connect_passages(self) -> None:
        for pair in self._within_sections():
            if all(map(self.is_passage, pair)):
                self._join(pair, self._rng.pick(("open", "bend", "door")) if pair[0].row == pair[1].row else "bend")
            elif any(map(self.is_passage, pair)):
                self._join(pair, "door")

    def _connect_decks(self) -> None:
        """Joins adjacent decks in each section, with a ladder at each end of the spine and one duct."""
        for section, deck in product(range(self.sections), range(1, self.decks)):
            stacked = [pair for pair in self._pairs(deck=1) if (self.section(pair[0]), pair[0].deck) == (section, deck)]
            landings = [pair for pair in stacked if pair[0].row == 0 and self.is_passage(pair[0])]
            for pair in dict.fromkeys((landings[0], landings[-1])):
                self._join(pair, "ladder")
            if rooms := [pair for pair in stacked if not any(map(self.is_passage, pair))]:
                self._join(self._rng.pick(rooms), "duct")

    def _connect_rooms(self) -> None:
        """Adds a door wherever a room is cut off. A section's first spare wall gets a duct and its second a door."""
        spare: Counter[int] = Counter()
        for pair in self._rng.shuffled(self._within_sections()):
            if not self.route(*pair):
                self._join(pair, "door")
                continue
            spare[self.section(pair[0])] += 1
            firsts: dict[int, Connection] = {1: "duct", 2: "door"}
            if way := firsts.get(spare[self.section(pair[0])]) or self._rng.pick(_SPARE_WALLS):
                self._join(pair, way)

    def _connect_sections(self) -> None:
        """Adds a door on each deck's spine and one at the side, so that no enemy can block the only way back."""
        crossings = [pair for pair in self._pairs(column=1) if self.section(pair[0]) != self.section(pair[1])]
        for section in range(self.sections - 1):
            here = [pair for pair in crossings if min(map(self.section, pair)) == section]
            sides = self._rng.shuffled(pair for pair in here if pair[0].row)
            for pair in (*(pair for pair in here if pair[0].row == 0), *sides[:1]):
                self._join(pair, "bulkhead")
