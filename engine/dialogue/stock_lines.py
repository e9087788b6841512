"""The bundled lines, which are catalogue messages whose keys list their criteria.

`remark_died_buddy_warm_then-grief_2` is said on `died`, given `buddy`, by a warm speaker, and cues `grief`.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from msgspec import Struct

from engine.dialogue.temperaments import TEMPERAMENTS
from engine.text.catalogues import catalogue

_CUES = "then-"


class StockLine(Struct, frozen=True):
    key: str
    given: frozenset[str]
    temperament: str | None
    cue: str | None
    variables: frozenset[str]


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
            lines.setdefault(occasion, []).append(StockLine(key, given, temperament, cue, variables))
    return lines
