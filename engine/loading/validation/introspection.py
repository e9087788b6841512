"""Walks scenario models by introspection, so that tools handle whatever the format and the rule sets add."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import is_dataclass
from types import NoneType, UnionType
from typing import Annotated, TypeVar, Union, get_args, get_origin

from engine.core import Prose
from engine.loading.diagnostics.faults import KeyPath
from engine.model.effects import Check, Effect
from engine.model.fields import NameForm
from engine.model.keys import keys_of
from engine.model.scope import Scope

T = TypeVar("T")
_PLAIN = (str, int, float, NoneType)


def strings_in(value: object) -> Iterator[str]:
    """Every id and keyword within a model."""
    if isinstance(value, str):
        yield value
    for _, part in _within(value) if not isinstance(value, NameForm | Prose) else ():
        yield from strings_in(part)


def _within(value: object) -> Iterable[tuple[str | int, object]]:
    if isinstance(value, tuple):
        return enumerate(value)
    if isinstance(value, dict):
        return value.items()
    if not is_dataclass(value):
        return ()
    kind: type = type(value)
    return [(key, part) for key in keys_of(kind) if (part := getattr(value, key))]


class Parts:
    """The models, texts and conditions within a model, itself included, each with its path in the document."""

    def __init__(self, model: object) -> None:
        self._all: list[tuple[KeyPath, object]] = []
        self._gather((), model)

    def of(self, kind: type[T]) -> list[tuple[KeyPath, T]]:
        return [(path, part) for path, part in self._all if isinstance(part, kind)]

    def _gather(self, path: KeyPath, value: object) -> None:
        if not isinstance(value, tuple | dict):
            self._all.append((path, value))
        for step, part in _within(value):
            if not isinstance(part, _PLAIN):
                self._gather((*path, step), part)


def model_at(root: type, data: object, steps: KeyPath, scope: Scope) -> type | None:
    """The model of the table at pydantic's error location `steps`."""
    kind: object = root
    for step in (*steps, None):
        kind = bare(kind)
        if kind is Check:
            kind = scope.check
        elif kind is Effect and isinstance(data, dict):
            kind = scope.effects.get(scope.effect_key(data) or "")
        if step is None:
            break
        data = part_of(data, step)
        origin, arguments = get_origin(kind), get_args(kind)
        if isinstance(kind, type) and is_dataclass(kind):
            kind = keys_of(kind).get(str(step))
        elif origin in (Union, UnionType):
            kind = next((one for one in map(bare, arguments) if getattr(one, "__name__", "?") in str(step)), None)
        elif arguments:
            kind = arguments[-1] if origin in (dict, Mapping) else arguments[0]
    return kind if isinstance(kind, type) and is_dataclass(kind) else None


def part_of(data: object, step: str | int) -> object:
    """Follows one step. Pydantic adds steps that are not in the file, and those return `data` unchanged."""
    if isinstance(data, dict):
        return data.get(step, data)
    return data[step] if isinstance(data, list) and isinstance(step, int) and step < len(data) else data


def bare(kind: object) -> object:
    """Strips `Annotated` metadata and `| None` from an annotation."""
    origin = None if isinstance(kind, type) else get_origin(kind)
    if origin in (Annotated, Union, UnionType):
        arguments = [argument for argument in get_args(kind) if argument is not NoneType]
        return bare(arguments[0]) if origin is Annotated or len(arguments) == 1 else kind
    return kind
