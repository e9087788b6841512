"""Builds the zone and border entries for a hull whose rooms have been assigned."""

from collections import Counter
from collections.abc import Mapping

from engine.authoring.generator.dealer import Dealer, description_marks
from engine.authoring.generator.hull import Cell, Connection, Hull
from engine.authoring.generator.rooms import Compartment
from engine.authoring.generator.scenery import scenery_for, share_a_keyword
from engine.authoring.generator.tables import Data, Description, Rules, Threat, Translations, tables
from engine.core import SeededRandom

_TRACE, _STOCKED, _STASHED, _AJAR, _DIM = 0.35, 0.6, 0.4, 0.15, 0.12
"""Probabilities, for each zone or door."""
_BORDERS: dict[Connection, Data] = {
    "open": {"kind": "open"},
    "bend": {"kind": "open", "bend": True},
    "door": {"kind": "door"},
    "ladder": {"kind": "hatch"},
    "duct": {"kind": "duct"},
}


class ZoneWriter:
    def __init__(self, hull: Hull, compartments: Mapping[Cell, Compartment], rng: SeededRandom, dealer: Dealer) -> None:
        self._hull, self._compartments, self._rng, self._dealer = hull, compartments, rng, dealer
        self._described: Counter[str] = Counter()

    def zones(self, threat: Threat, rules: Rules) -> dict[Cell, Data]:
        rng, hull = self._rng, self._hull
        traced = rng.shuffled(cell for cell in hull.cells if hull.depth(cell))[: round(_TRACE * len(hull.cells))]
        traces = dict(zip(traced, rng.shuffled(filter(self._is_new, threat.traces)), strict=False))
        return {cell: self._zone(cell, traces.get(cell), rules) for cell in hull.cells}

    def border(self, pair: tuple[Cell, Cell]) -> Data:
        way = self._hull.ways[pair]
        ajar = {"state": "open"} if way == "door" and self._rng.chance(_AJAR) else {}
        return {"between": [self._compartments[cell].id for cell in pair], **_BORDERS[way], **ajar}

    def _is_new(self, description: Description) -> bool:
        return not self._dealer.last_seen(description_marks(description))

    def _detail(self) -> Description:
        return self._dealer.deal("details", tables().ships.details, description_marks)

    def _zone(self, cell: Cell, trace: Description | None, rules: Rules) -> Data:
        rng, ships, compartment = self._rng, tables().ships, self._compartments[cell]
        kind, room = compartment.kind, compartment.room
        self._described[kind] += 1
        stale = self._described[kind] > len(room.texts)
        extra = trace or (self._detail() if stale else None)
        own = self._dealer.deal(f"texts/{kind}", room.texts, description_marks)
        is_new = self._is_new(own)  # two ships cannot have one history, so a detail stands in for it
        descriptions = [own if is_new else self._detail()]
        if extra and (stale or not share_a_keyword(descriptions[0].scenery, extra.scenery)):
            descriptions.append(extra)  # two accounts of the same boots would be at odds
        text = join_texts(*(one.text for one in descriptions))
        again = room.again if is_new and self._described[kind] == 1 else rng.deal("again", ships.revisits)
        zone: Data = {
            "name": compartment.name,
            "text": text,
            "again": again,
            **({"features": ["dim"]} if rng.chance(_DIM) else {}),
            **room.zone,
        }
        if room.stock and rng.chance(_STOCKED):
            zone["stashed" if rng.chance(_STASHED) else "items"] = [rng.deal(room.stock, rules.supplies[room.stock])]
        scenery = scenery_for(join_texts(text, again), [*(one.scenery for one in descriptions), room.scenery])
        return zone | {"deck": cell.deck, "at": [cell.column, cell.row + self._hull.side_rows], "scenery": scenery}


def join_texts(*texts: Translations) -> Translations:
    return {language: " ".join(text[language] for text in texts) for language in texts[0]}
