"""Abstract story states, and formulas over them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import TypeAlias

from engine.model.scope import Value

Key: TypeAlias = tuple[str, ...]
"""One part of the state, such as `("var", "power")`, or an event."""
State: TypeAlias = Mapping[Key, frozenset[Value]]
"""The values that each key may have: several after something that may or may not have happened."""

POSITION: Key = ("position",)
OUTCOME: Key = ("outcome",)
ACT: Key = ("var", "act")
UNSET: frozenset[Value] = frozenset([False])
"""The value of a key that a state lacks."""


class Truth(IntEnum):
    """A win may rely on anything above `NEVER`. The deeds that lead to a dead end rely only on `FREE` and `ALWAYS`."""

    NEVER = 0
    UNUSUAL = 1
    """False in plain play, though a player or the dice could bring it about: the crew split up, or one dies."""
    UNKNOWN = 2
    FREE = 3
    """It does not depend on the story, so it holds in some games: the Turn, or where a creature is."""
    ALWAYS = 4


@dataclass(frozen=True, slots=True)
class Is:
    key: Key
    values: frozenset[Value]
    negated: bool = False


@dataclass(frozen=True, slots=True)
class AllOf:
    parts: tuple["Formula", ...]


@dataclass(frozen=True, slots=True)
class AnyOf:
    parts: tuple["Formula", ...]


Formula: TypeAlias = Truth | Is | AllOf | AnyOf


def is_(key: Key, *values: Value) -> Is:
    return Is(key, frozenset(values or [True]))


def is_not(key: Key, *values: Value) -> Is:
    return Is(key, frozenset(values or [True]), negated=True)


def all_of(*parts: Formula) -> Formula:
    flat = [one for part in parts for one in conjuncts(part) if one is not Truth.ALWAYS]
    if Truth.NEVER in flat or not flat:
        return Truth.NEVER if flat else Truth.ALWAYS
    return flat[0] if len(flat) == 1 else AllOf(tuple(flat))


def any_of(parts: Iterable[Formula]) -> Formula:
    kept = [part for part in dict.fromkeys(parts) if part is not Truth.NEVER]
    if Truth.ALWAYS in kept or not kept:
        return Truth.ALWAYS if kept else Truth.NEVER
    return kept[0] if len(kept) == 1 else AnyOf(tuple(kept))


def conjuncts(formula: Formula) -> tuple[Formula, ...]:
    return formula.parts if isinstance(formula, AllOf) else (formula,)


def truth(formula: Formula, state: State) -> Truth:
    if isinstance(formula, Is):
        held = state.get(formula.key, UNSET)
        if held <= formula.values:
            return Truth.NEVER if formula.negated else Truth.ALWAYS
        if held.isdisjoint(formula.values):
            return Truth.ALWAYS if formula.negated else Truth.NEVER
        return Truth.UNKNOWN
    if isinstance(formula, AllOf):
        least = Truth.ALWAYS
        for part in formula.parts:
            if not (least := min(least, truth(part, state))):
                break
        return least
    return max([truth(part, state) for part in formula.parts]) if isinstance(formula, AnyOf) else formula


def is_exact(formula: Formula) -> bool:
    if isinstance(formula, Truth):
        return formula in (Truth.NEVER, Truth.ALWAYS)
    return isinstance(formula, Is) or all(map(is_exact, formula.parts))


def keys_in(formula: Formula) -> Iterator[Key]:
    if isinstance(formula, Is):
        yield formula.key
    elif not isinstance(formula, Truth):
        for part in formula.parts:
            yield from keys_in(part)
