"""Describes the scenario format by inspecting the models and their docstrings, for the schema and the reference."""

import ast
import inspect
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import MISSING, dataclass, field, is_dataclass
from enum import Enum
from functools import cache
from itertools import pairwise
from types import NoneType, UnionType
from typing import Annotated, Literal, TypeAlias, Union, get_args, get_origin

from engine.core import LANGUAGES, Prose
from engine.loading.diagnostics.faults import shown
from engine.loading.toml.includes import bundled_library
from engine.model.conditions import Expression
from engine.model.effects import EFFECTS, Check, Effect
from engine.model.fields import NameForm, Reference, model
from engine.model.keys import defaults_of, keys_of
from engine.model.notes import After, Before, Limits
from engine.model.rule_numbers import Rules
from engine.world.ruleset import Rulebook

Schema: TypeAlias = dict[str, object]

FROM_LIBRARY = object()

_SCALARS = {bool: ("boolean", "true or false"), int: ("integer", "number"), float: ("number", "decimal")}
_BOUNDS = {"ge": "minimum", "le": "maximum"}


@model
class Files:
    """Top-level keys of the main file that control loading and checking."""

    include: tuple[str, ...] = ()
    """More files of this scenario, within its folder. The last part of a path may hold `*`."""
    libraries: tuple[str, ...] = ()
    """Libraries in the user's folder. They override the bundled library, and later ones override earlier ones."""
    silence: tuple[str, ...] = ()
    """Codes of warnings that `check` should not report."""


@dataclass(frozen=True, slots=True)
class ValueType:
    words: str
    """The type as the reference page describes it."""
    schema: Schema


@dataclass(frozen=True, slots=True)
class Key:
    name: str
    shape: ValueType
    default: object
    """`MISSING` if it must be given, and `FROM_LIBRARY` if the bundled library gives it."""
    meaning: str


@dataclass(slots=True)
class Format:
    """The tables of one rule set's scenarios. `keys` adds each table the first time that it is needed."""

    book: Rulebook
    tables: dict[type, list[Key]] = field(default_factory=dict)
    entries: set[type] = field(default_factory=set)
    """The models of top-level entries, which may have `like`."""

    @property
    def effects(self) -> Mapping[str, type]:
        return {**EFFECTS, **self.book.effects}

    def keys(self, kind: type) -> list[Key]:
        if kind not in self.tables:
            self.tables[kind] = []
            meanings, defaults = _meanings(kind), defaults_of(kind)
            for name, annotation in keys_of(kind).items():
                if kind is self.book.scenario and get_origin(annotation) is Mapping:
                    self.entries.add(get_args(annotation)[1])
                default = defaults[name]
                if default is MISSING and self._is_in_library(kind, name):
                    default = FROM_LIBRARY
                self.tables[kind].append(Key(name, self.shape(annotation), default, meanings.get(name, "")))
        return self.tables[kind]

    def _is_in_library(self, kind: type, key: str) -> bool:
        """Whether the bundled library supplies this key of `[rules]`."""
        rules = [one for source in bundled_library(self.book.id) if isinstance(one := source.data.get("rules"), dict)]
        if kind is self.book.scenario:
            return key == "rules" and bool(rules)
        return issubclass(kind, Rules) and any(key in table for table in rules)

    def shape(self, kind: object) -> ValueType:
        origin, arguments = get_origin(kind), [one for one in get_args(kind) if one is not NoneType]
        if origin is Annotated:
            shape, shorthand = self.shape(arguments[0]), getattr(arguments[1], "written", None)
            if isinstance(arguments[1], Before) and get_origin(shorthand):
                return ValueType(shape.words, _either(shape, self.shape(shorthand)).schema)
            return _annotated(shape, arguments[1:])
        if origin in (Union, UnionType):
            return _either(*map(self.shape, arguments))
        if origin is Literal or (isinstance(kind, type) and issubclass(kind, Enum) and (arguments := list(kind))):
            return ValueType(", ".join(f"`{shown(one)}`" for one in arguments), {"enum": arguments})
        if origin in (tuple, list, Sequence):
            return _list(self.shape(arguments[0]), len(arguments) if origin is tuple and ... not in arguments else 0)
        if origin in (dict, Mapping) and arguments[1] is NameForm:
            return _translatable("name", _either(self.shape(str), self.shape(NameForm)).schema)
        if origin in (dict, Mapping):
            return _mapping(self.shape(arguments[0]), self.shape(arguments[1]))
        return self._plain_shape(kind) if isinstance(kind, type) else ValueType("value", {})

    def _plain_shape(self, kind: type) -> ValueType:
        if kind is Prose:
            return _translatable("text", {"type": "string"})
        if kind is Expression:
            return ValueType("condition", {"type": ["string", "boolean"]})
        if kind is Effect:
            return ValueType("effect", {"$ref": f"#/definitions/{self.book.id}.effect"})
        if kind is Check:
            return ValueType("check", self._table_shape(self.book.check).schema)
        if is_dataclass(kind):
            return self._table_shape(kind)
        name, words = _SCALARS.get(kind, ("string", "string"))
        return ValueType(words, {"type": name})

    def _table_shape(self, kind: type) -> ValueType:
        self.keys(kind)
        return ValueType(f"[{kind.__name__}](#{kind.__name__.lower()})", {"$ref": f"#/definitions/{self.id_of(kind)}"})

    def id_of(self, kind: type) -> str:
        return f"{self.book.id}.{kind.__module__.rpartition('.')[2]}.{kind.__name__}"


def description(kind: type) -> str:
    """A model's docstring, or else that of its base class."""
    docs = (" ".join((one.__doc__ or "").split()) for one in kind.__mro__[:2] if is_dataclass(one))
    return next(filter(None, docs), "")


def _annotated(shape: ValueType, notes: Sequence[object]) -> ValueType:
    for note in notes:
        if isinstance(note, After) and isinstance(note.function, Reference):
            shape = ValueType(f"id in `{note.function.section}`".replace("`actors`", "`crew` or `npcs`"), shape.schema)
        elif isinstance(note, Before) and shape.words != "name":
            lone = shape.schema.get("items", {"type": "string"})
            shape = ValueType(
                f"{shape.words} (or just one)" if "items" in shape.schema else shape.words,
                {"anyOf": [shape.schema, lone]},
            )
        limits = note.bounds if isinstance(note, Limits) else {}
        bounds = {
            _BOUNDS[name]: bound for name, bound in limits.items() if name in _BOUNDS and isinstance(bound, int | float)
        }
        if bounds:
            low, high = bounds.get("minimum"), bounds.get("maximum")
            span = f", {low} to {high}" if low is not None and high is not None and high <= 1_000 else ""
            shape = ValueType(shape.words + span, shape.schema | bounds)
    return shape


def _either(*shapes: ValueType) -> ValueType:
    if len(shapes) == 1:
        return shapes[0]
    return ValueType(" or ".join(shape.words for shape in shapes), {"anyOf": [shape.schema for shape in shapes]})


def _list(item: ValueType, length: int) -> ValueType:
    size = {"minItems": length, "maxItems": length} if length else {}
    return ValueType(
        f"list of {length}: {item.words}" if length else f"list: {item.words}",
        {"type": "array", "items": item.schema, **size},
    )


def _mapping(key: ValueType, value: ValueType) -> ValueType:
    if isinstance(names := key.schema.get("enum"), list):
        keys = {"properties": dict.fromkeys(names, value.schema), "additionalProperties": False}
        return ValueType(f"table of {key.words}: {value.words}", {"type": "object", **keys})
    return ValueType(f"table by id: {value.words}", {"type": "object", "additionalProperties": value.schema})


def _translatable(words: str, one: Schema) -> ValueType:
    codes = {
        "properties": dict.fromkeys(LANGUAGES, one),
        "patternProperties": {"^[a-z]{2,3}(-[A-Za-z0-9]{2,4})?$": one},
    }
    by_language = {"type": "object", **codes, "additionalProperties": False}
    return ValueType(words, {"anyOf": [one, by_language]})


def _meanings(kind: type) -> dict[str, str]:
    ancestors = kind.__mro__[-2::-1]
    return {name: text for one in ancestors for name, text in _docstrings(_classes(one.__module__)[one.__name__])}


@cache
def _classes(module: str) -> dict[str, ast.ClassDef]:
    definitions = ast.parse(inspect.getsource(sys.modules[module])).body
    return {definition.name: definition for definition in definitions if isinstance(definition, ast.ClassDef)}


def _docstrings(definition: ast.ClassDef) -> Iterator[tuple[str, str]]:
    for pair in pairwise(definition.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                yield name, " ".join(text.split())
