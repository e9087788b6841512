"""Facts about the first release of the scenario format. Scenarios and saves rely on `released.json`: never edit it."""

from functools import cache
from pathlib import Path

import msgspec


class Released(msgspec.Struct, frozen=True):
    reserved: frozenset[str] = frozenset()
    """The names that no variable may have. A variable may hide any fact or keyword added since."""
    library: dict[str, frozenset[str]] = {}
    """The ids in each table of the bundled library. A scenario's own entry replaces any added since."""
    defaults: dict[str, dict[str, object]] = {}
    """The defaults for saves that do not store their own."""


@cache
def released(ruleset: str) -> Released:
    """A rule set that came later has only the shared reserved names."""
    by_ruleset = msgspec.json.decode(Path(__file__).with_suffix(".json").read_bytes(), type=dict[str, Released])
    return by_ruleset.get(ruleset, by_ruleset["shared"])
