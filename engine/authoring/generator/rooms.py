"""Assigns a kind of room to each cell of a hull."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from engine.authoring.generator.hull import Cell, Hull
from engine.authoring.generator.tables import Data, Room, tables
from engine.authoring.generator.templates import Substitution
from engine.core import SeededRandom
from engine.text.name_grammar import as_place, inflect

_DECK_LETTERS = "ABCDEFGH"
_FAR = 4
"""In zones. Greater distances score no higher, which keeps errands short on a large ship."""


@dataclass(frozen=True, slots=True)
class Compartment:
    kind: str
    room: Room
    code: str
    """Set if the ship has several rooms of this kind. "B4" is the fourth numbered room on the second deck."""

    @property
    def id(self) -> str:
        return f"{self.kind}-{self.code.lower()}" if self.code else self.kind

    @property
    def name(self) -> Data:
        return {language: form if len(form) > 1 else form["text"] for language, form in self._forms().items()}

    @property
    def substitution(self) -> Substitution:
        names = self._texts()
        english = as_place(inflect("en", names["en"], article=not self.code))
        spanish = inflect("es", names["es"], self.room.gender)
        return Substitution(self.id, {"en": english.definite, "es": spanish.definite})

    def _texts(self) -> dict[str, str]:
        return {language: f"{name} {self.code}".strip() for language, name in self.room.name.items()}

    def _forms(self) -> dict[str, Data]:
        forms: dict[str, Data] = {language: {"text": text} for language, text in self._texts().items()}
        if self.code:
            forms["en"]["article"] = False
        if self.room.gender:
            forms["es"]["gender"] = self.room.gender
        return forms


class RoomPlanner:
    """Call `reserve` for the rooms that the mission needs, then `finish`, then `share` to place other parts."""

    def __init__(self, hull: Hull, hull_kind: str, rng: SeededRandom) -> None:
        self._hull, self._rng = hull, rng
        self._rooms = {id_: room for id_, room in tables().rooms.items() if hull_kind in (room.hulls or (hull_kind,))}
        self._kinds: dict[Cell, str] = {}
        self._uses: Counter[Cell] = Counter()

    def reserve(self, section: int, kinds: Sequence[str], *, near: bool = False) -> Cell:
        """Builds one of these kinds of room in the best cell. `near` prefers the end where the crew board."""
        hull, built = self._hull, set(self._kinds.values())
        free = [cell for cell in self._rooms_of(section) if cell not in self._kinds]

        def penalty(choice: tuple[Cell, str]) -> tuple[bool, bool, bool, bool]:
            cell, room = choice[0], self._rooms[choice[1]]
            wrong_region = hull.region(cell) not in room.where
            return choice[1] in built, near and hull.depth(cell) > 1, wrong_region, hull.is_end(cell) != room.end

        choices = [(cell, kind) for cell in free for kind in kinds if kind in self._rooms]
        cell, kind = min(self._rng.shuffled(choices), key=penalty)
        self._kinds[cell] = kind
        self._uses[cell] += 9 if near else 2  # steers `share` to other rooms
        return cell

    def finish(self) -> dict[Cell, Compartment]:
        hull = self._hull
        for cell in sorted(self._rng.shuffled(hull.cells), key=lambda cell: not hull.is_end(cell)):
            if cell not in self._kinds:
                self._kinds[cell] = self._kind_for(cell)
        counts, numbered = Counter(self._kinds.values()), Counter[int]()
        compartments: dict[Cell, Compartment] = {}
        for cell in hull.cells:
            kind, code = self._kinds[cell], ""
            if counts[kind] > 1:
                numbered[cell.deck] += 1
                code = f"{_DECK_LETTERS[cell.deck - 1]}{numbered[cell.deck]}"
            compartments[cell] = Compartment(kind, self._rooms.get(kind) or tables().passages[kind], code)
        return compartments

    def spare(self, kinds: Sequence[str]) -> list[Cell]:
        """The unused rooms of these kinds."""
        return [cell for cell in self._rooms_of(None) if self._kinds[cell] in kinds and not self._uses[cell]]

    def share(self, section: int | None, kinds: Sequence[str] = (), away_from: Cell | None = None) -> Cell:
        """Picks an unused room of these `kinds`, or else the least used room of the section (None: of the ship)."""

        def penalty(cell: Cell) -> tuple[int, int]:
            return self._uses[cell], -min(_FAR, len(self._hull.route(away_from, cell))) if away_from else 0

        return self._use(min(self._rng.shuffled(self.spare(kinds) or self._rooms_of(section)), key=penalty))

    def share_passage(self, section: int | None) -> Cell:
        hull = self._hull
        passages = (cell for cell in hull.cells if section in (None, hull.section(cell)) and hull.is_passage(cell))
        return self._use(min(self._rng.shuffled(passages), key=self._uses.__getitem__))

    def share_farthest(self, section: int | None, start: Cell, avoided: Collection[Cell]) -> Cell:
        def merit(cell: Cell) -> tuple[bool, int, int]:
            return cell not in avoided, len(self._hull.route(start, cell)), -self._uses[cell]

        return self._use(max(self._rooms_of(section), key=merit))

    def _use(self, cell: Cell) -> Cell:
        self._uses[cell] += 1
        return cell

    def _rooms_of(self, section: int | None) -> list[Cell]:
        hull = self._hull
        return [cell for cell in hull.cells if section in (None, hull.section(cell)) and not hull.is_passage(cell)]

    def _kind_for(self, cell: Cell) -> str:
        """Picks a kind of room for a cell, preferring the least built kinds, then those that this ship needs."""
        hull, built = self._hull, Counter(self._kinds.values())
        stock = tables().passages if hull.is_passage(cell) else self._rooms
        allowed = [
            kind
            for kind, room in stock.items()
            if hull.region(cell) in room.where and not room.reserved and (room.many or not built[kind])
        ]

        def penalty(kind: str) -> tuple[int, bool, bool]:
            return built[kind], stock[kind].end != hull.is_end(cell), not (stock[kind].vital or stock[kind].hulls)

        return min(self._rng.shuffled(allowed), key=penalty)
