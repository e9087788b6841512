"""Builds models from data that has been validated before. It checks types and references, but no limits.

Importing pydantic and building its schemas takes five times as long as this does.
"""

from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from functools import cache, partial, reduce
from types import NoneType, UnionType
from typing import Annotated, Literal, TypeAlias, TypeVar, Union, get_args, get_origin

from engine.model.keys import defaults_of, keys_of, required_keys
from engine.model.notes import After, Before, Instead
from engine.model.scope import Scope

T = TypeVar("T")
Reader: TypeAlias = Callable[[object, Scope], object]


class MismatchError(Exception):
    """The data does not fit its type. Validation will say where and why."""


def rebuild(kind: type[T], data: object, scope: Scope) -> T:
    try:
        built = _table(kind, data, scope)
    except ValueError as error:
        raise MismatchError from error
    assert isinstance(built, kind)
    return built


def _table(model: type, data: object, scope: Scope) -> object:
    values = defaults_of(model)
    if not isinstance(data, dict) or not required_keys(model) <= data.keys() <= values.keys():
        raise MismatchError
    for key, value in data.items():
        values[key] = _key_reader(model, key)(value, scope)
    built: object = object.__new__(model)
    vars(built).update(values)
    return built


@cache
def _key_reader(model: type, key: str) -> Reader:
    return _reader(keys_of(model)[key])


def _reader(kind: object) -> Reader:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return reduce(_noted, arguments[1:], _reader(arguments[0]))
    if origin in (Union, UnionType) and arguments[1:] == (NoneType,):
        return partial(_optional, _reader(arguments[0]))
    if origin in (Union, UnionType):
        return partial(_either, [_reader(one) for one in arguments])
    if origin is Literal:
        return partial(_word, [(type(one), one) for one in arguments])
    if origin is tuple and arguments[-1] is Ellipsis:
        return partial(_list, _reader(arguments[0]))
    if origin is tuple:
        return partial(_fixed_list, [_reader(one) for one in arguments])
    if origin in (dict, Mapping):
        return partial(_mapping, _number_key if arguments[0] is int else _reader(arguments[0]), _reader(arguments[1]))
    if kind is float:
        return _fraction
    if isinstance(kind, type) and is_dataclass(kind):
        return partial(_table, kind)
    return partial(_scalar, kind if kind in (str, int, bool, NoneType) else None)


def _noted(read: Reader, note: object) -> Reader:
    if isinstance(note, Instead):
        return note.apply
    if isinstance(note, Before):
        return lambda value, scope: read(note.apply(value, scope), scope)
    if isinstance(note, After):
        return lambda value, scope: note.apply(read(value, scope), scope)
    return read


def _optional(read: Reader, value: object, scope: Scope) -> object:
    return None if value is None else read(value, scope)


def _either(readers: list[Reader], value: object, scope: Scope) -> object:
    for read in readers:
        try:
            return read(value, scope)
        except MismatchError:
            continue
    raise MismatchError


def _word(words: list[tuple[type, object]], value: object, _: Scope) -> object:
    if (type(value), value) not in words:
        raise MismatchError
    return value


def _list(read: Reader, values: object, scope: Scope) -> object:
    if not isinstance(values, list | tuple):
        raise MismatchError
    return tuple([read(value, scope) for value in values])


def _fixed_list(readers: list[Reader], values: object, scope: Scope) -> object:
    if not isinstance(values, list | tuple) or len(values) != len(readers):
        raise MismatchError
    return tuple([read(value, scope) for read, value in zip(readers, values, strict=True)])


def _mapping(read_key: Reader, read: Reader, table: object, scope: Scope) -> object:
    if not isinstance(table, dict):
        raise MismatchError
    return {read_key(key, scope): read(value, scope) for key, value in table.items()}


def _number_key(key: object, _: Scope) -> object:
    return int(str(key))


def _fraction(value: object, _: Scope) -> object:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise MismatchError
    return float(value)


def _scalar(kind: object, value: object, _: Scope) -> object:
    if type(value) is not kind:
        raise MismatchError
    return value
