"""The ids, variables and facts that a scenario's values can refer to during validation."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import TypeAlias

from msgspec import Struct

from engine.core import Word
from engine.model.id_matching import fold

Value: TypeAlias = bool | int | str


class Fact(Struct, frozen=True):
    """A value that a condition can read: a function of ids from `sections`, or a bare name if there are none."""

    result: type[Value]
    sections: tuple[str, ...] = ()
    meaning: str = ""
    """For the reference page."""
    among: str | None = None
    """If its result is an id, the section that has it."""


@dataclass(frozen=True, eq=False)
class Scope:
    ids: Mapping[str, Collection[str]]
    """The ids in each top-level table, and under `actors` those of crew and NPCs together."""
    variables: Mapping[str, type[Value]]
    facts: Mapping[str, Fact]
    effects: Mapping[str, type]
    """The model of each effect, by the key that names it."""
    check: type
    """The rule set's model of a check."""
    reserved: Collection[str] = ()
    """The names that no variable may have."""
    saved: bool = False
    """True for a save's copy, which was checked when its game began and is exempt from the current limits."""
    conditions: dict[str, object] = field(default_factory=dict, init=False)
    """Those parsed so far, by their source."""
    _folded: dict[str, dict[str, str]] = field(default_factory=dict, init=False)

    @cached_property
    def names(self) -> dict[str, str]:
        """The names of variables and facts, keyed by folded spelling."""
        return {fold(name): name for name in (*self.facts, *self.variables)}

    @property
    def has_respelt(self) -> bool:
        """Whether `require` has been given an id in another spelling than its table's."""
        return bool(self._folded)

    def effect_key(self, table: Collection[str]) -> str | None:
        """The key that identifies a table's effect. One effect's option can have the same name as another effect."""
        keys = [key for key in table if key in self.effects]
        if len(keys) > 1:
            keys = [key for key in keys if {*keys} <= {option.name for option in fields(self.effects[key])}] or keys
        return keys[0] if keys else None

    def require(self, section: str, id_: str) -> str:
        """Returns the id as its own table spells it. Raises `FaultError` if there is none."""
        known = self.ids.get(section, ())
        if id_ in known:
            return id_
        if section not in self._folded:
            self._folded[section] = {fold(one): one for one in known}
        if fold(id_) not in self._folded[section]:
            raise FaultError("unknown-reference", known, value=id_, section=section)
        return self._folded[section][fold(id_)]


class FaultError(ValueError):
    """An invalid value. `code` is the diagnostic's code, and `expected` holds the choices to suggest from."""

    def __init__(self, code: str, expected: Collection[str] = (), /, **details: Word) -> None:
        super().__init__(code)
        self.code = code
        self.expected = expected
        self.details = details
