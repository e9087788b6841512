"""Default values of scenario keys, which a save stores so that a later change to one cannot alter its game.

A kind of table is identified by its place in a scenario (`items.weapon`, `effect.say`), never by its model's name.
"""

from collections.abc import Iterator, Mapping
from dataclasses import MISSING
from functools import cache
from typing import TypeAlias, TypeGuard, Union, get_args, get_origin

import msgspec

from engine.loading.validation.introspection import bare
from engine.model.effects import EFFECTS, Check, Effect
from engine.model.fields import NameForm
from engine.model.keys import defaults_of, keys_of
from engine.model.notes import Before
from engine.model.scope import Scope
from engine.rulesets.registry import rulebook
from engine.world.ruleset import Rulebook

Defaults: TypeAlias = Mapping[str, Mapping[str, object]]
"""For each kind of table, the value of each key that may be left out."""


@cache
def current_defaults(ruleset: str) -> Defaults:
    return {place: _defaults_of(model) for place, model in tables_of(rulebook(ruleset))}


def tables_of(book: Rulebook) -> Iterator[tuple[str, type]]:
    """Every kind of table that a scenario can have, with its model."""
    effects = {f"effect.{key}": model for key, model in {**EFFECTS, **book.effects}.items()}
    for place, model in {"scenario": book.scenario, "check": book.check, **effects}.items():
        yield from _tables_within(place, model)


def with_defaults(
    document: Mapping[str, object], defaults: Defaults, book: Rulebook, scope: Scope
) -> dict[str, object]:
    """Writes into the document each stored default that differs from the current one."""
    current = current_defaults(book.id)
    outdated = {
        place: {key: value for key, value in table.items() if current.get(place, {}).get(key, MISSING) != value}
        for place, table in defaults.items()
    }

    def table(place: str, model: type, data: Mapping[str, object]) -> dict[str, object]:
        keys, whole = keys_of(model), dict(data)
        whole |= {key: value for key, value in outdated.get(place, {}).items() if key in keys and key not in data}
        return {key: part(_at(place, key), keys[key], one) if key in keys else one for key, one in whole.items()}

    def part(place: str, annotation: object, data: object) -> object:
        kind = bare(annotation)
        if not _is_table(_entry_kind(kind)) and _entry_kind(kind) not in (Effect, Check):
            return data
        data = _without_shorthand(annotation, data, scope)
        if isinstance(data, list):
            return [part(place, kind, one) for one in data]
        if not isinstance(data, dict):
            return data
        if get_origin(kind) is tuple:
            return part(place, get_args(kind)[0], data)
        if get_origin(kind) is Mapping:
            return {id_: part(place, get_args(kind)[1], one) for id_, one in data.items()}
        if kind is Effect and (key := scope.effect_key(data)):
            return table(f"effect.{key}", scope.effects[key], data)
        if kind is Check:
            return table("check", book.check, data)
        return table(place, kind, data) if _is_table(kind) else data

    return table("scenario", book.scenario, document) if any(outdated.values()) else dict(document)


def _at(place: str, key: str) -> str:
    return key if place == "scenario" else f"{place}.{key}"


def _tables_within(place: str, model: type) -> Iterator[tuple[str, type]]:
    yield place, model
    for key, kind in _inner_tables(model):
        yield from _tables_within(_at(place, key), kind)


@cache
def _inner_tables(model: type) -> list[tuple[str, type]]:
    return [(key, kind) for key, annotation in keys_of(model).items() if _is_table(kind := _entry_kind(annotation))]


def _entry_kind(annotation: object) -> object:
    """The type within any lists and tables by id."""
    kind = bare(annotation)
    while get_origin(kind) in (tuple, Mapping):
        kind = bare(get_args(kind)[0 if get_origin(kind) is tuple else 1])
    return kind


def _is_table(kind: object) -> TypeGuard[type]:
    return isinstance(kind, type) and hasattr(kind, "__pydantic_config__") and kind not in (Effect, Check, NameForm)


def _without_shorthand(annotation: object, data: object, scope: Scope) -> object:
    """A text that stands for a table becomes that table, so that it can take the table's defaults."""
    for option in (annotation, *get_args(annotation)) if get_origin(annotation) is Union else (annotation,):
        for note in getattr(option, "__metadata__", ()):
            if isinstance(note, Before):
                data = note.apply(data, scope)
    return data


@cache
def _defaults_of(model: type) -> dict[str, object]:
    """The values go through JSON, so that they compare equal to stored ones."""
    optional = {key: value for key, value in defaults_of(model).items() if value is not MISSING}
    return msgspec.json.decode(msgspec.json.encode(optional), type=dict[str, object])
