"""What format 1 had when it was first released. `released.json` is frozen: scenarios and saves were made against it."""

from functools import cache
from pathlib import Path

import msgspec


class Released(msgspec.Struct, frozen=True):
    reserved: frozenset[str] = frozenset()
    """The names that no variable may have. Any fact or word added since gives way to a variable."""
    library: dict[str, frozenset[str]] = {}
    """The ids in each table of the bundled library. An entry added since gives way to a scenario's own."""
    defaults: dict[str, dict[str, object]] = {}
    """For the saves that do not hold their own."""


@cache
def released(ruleset: str) -> Released:
    """A rule set that came later has only the shared reserved names."""
    by_ruleset = msgspec.json.decode(Path(__file__).with_suffix(".json").read_bytes(), type=dict[str, Released])
    return by_ruleset.get(ruleset, by_ruleset["shared"])
