"""What a scenario's values may refer to while it is being validated, and how a value reports a fault."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from pydantic import ValidationInfo

from engine.core.phrases import Word

Value: TypeAlias = bool | int | str


@dataclass(frozen=True, slots=True)
class Fact:
    """Something that a condition may ask: a function over ids of `sections`, or a bare name if there are none."""

    result: type[Value]
    sections: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Scope:
    ids: Mapping[str, Collection[str]]
    """The ids in each top-level table, and under `actors` those of crew and NPCs together."""
    variables: Mapping[str, type[Value]]
    facts: Mapping[str, Fact]
    effects: Mapping[str, type]
    """The model of each effect, by the key that names it."""
    check: type
    """The rule set's model of a check."""

    def require(self, section: str, id_: str) -> str:
        known = self.ids.get(section, ())
        if id_ not in known:
            raise FaultError("unknown-reference", known, value=id_, section=section)
        return id_


def scope_of(info: ValidationInfo) -> Scope:
    if not isinstance(info.context, Scope):
        raise TypeError("a scenario is validated with a Scope as its context")
    return info.context


class FaultError(ValueError):
    """A bad value. `code` is the diagnostic's, and `expected` is what a near miss for `value` is sought among."""

    def __init__(self, code: str, expected: Collection[str] = (), /, **details: Word) -> None:
        super().__init__(code)
        self.code = code
        self.expected = expected
        self.details = details
