"""The bundled lines, which are catalogue messages whose keys list their criteria.

`remark_died_buddy_warm_then-grief_2` is said on `died`, given `buddy`, by a warm speaker, and cues `grief`.
`stock-limits.toml` holds the circumstances that a line needs or cannot bear, but that make it no more apt than another.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from itertools import accumulate

from msgspec import Struct, toml

from engine.dialogue.temperaments import TEMPERAMENTS
from engine.text.catalogues import SHARED, catalogue

_CUES = "then-"


class StockLine(Struct, frozen=True):
    key: str
    given: frozenset[str]
    temperament: str | None
    cue: str | None
    variables: frozenset[str]
    only: frozenset[str]
    never: frozenset[str]

    def fits(self, circumstances: Collection[str], temperament: str) -> bool:
        is_possible = (self.given | self.only).issubset(circumstances) and self.never.isdisjoint(circumstances)
        return is_possible and self.temperament in (None, temperament)


class Limits(Struct, frozen=True, forbid_unknown_fields=True):
    """For each circumstance, keys or their first parts."""

    only: Mapping[str, Sequence[str]]
    never: Mapping[str, Sequence[str]]


@cache
def limits() -> Limits:
    return toml.decode((SHARED / "stock-limits.toml").read_bytes(), type=Limits)


def stock_lines(kind: str, occasion: str) -> Sequence[StockLine]:
    """`kind` is `remark` or `epilogue`. An epilogue's occasion is a fate."""
    return _index(kind).get(occasion, ())


@cache
def _index(kind: str) -> Mapping[str, Sequence[StockLine]]:
    lines: dict[str, list[StockLine]] = {}
    for key, source in catalogue("en").sources.items():
        if key.startswith(f"{kind}_"):
            _, occasion, *criteria, _ = key.split("_")
            temperament = next((one for one in criteria if one in TEMPERAMENTS), None)
            cue = next((one.removeprefix(_CUES) for one in criteria if one.startswith(_CUES)), None)
            given = frozenset(one for one in criteria if one != temperament and not one.startswith(_CUES))
            variables = frozenset(re.findall(r"\$([a-z]+)", source))
            only, never = _naming(key, limits().only), _naming(key, limits().never)
            lines.setdefault(occasion, []).append(StockLine(key, given, temperament, cue, variables, only, never))
    return lines


def _naming(key: str, table: Mapping[str, Sequence[str]]) -> frozenset[str]:
    starts = set(accumulate(key.split("_"), "{}_{}".format))
    return frozenset(circumstance for circumstance, keys in table.items() if not starts.isdisjoint(keys))
