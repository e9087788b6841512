"""Builds a model from TOML data, accepting other spellings, and turns pydantic's errors into faults."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import MISSING, dataclass, fields, replace
from typing import Generic, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engine.core import say
from engine.loading.diagnostics.faults import Fault, KeyPath, fault, shown
from engine.loading.diagnostics.suggestions import near_misses, synonym
from engine.loading.validation.canonical_ids import with_canonical_ids
from engine.loading.validation.introspection import model_at, part_of
from engine.model.effects import Effect
from engine.model.fields import validate
from engine.model.id_matching import respell
from engine.model.keys import keys_of
from engine.model.limits import MAX_DIAGNOSTICS
from engine.model.scope import FaultError, Scope

T = TypeVar("T")

_PASSES = 8
"""A table is validated only once its key is respelled, so each level of nesting takes one pass."""
_RESPELT_ALREADY = ("unknown-reference", "unknown-name")
_WANTED = {"bool": "flag", "int": "number", "float": "fraction", "string": "text", "tuple": "list", "list": "list"}
_FOUND = {bool: "flag", int: "number", float: "fraction", str: "text", list: "list", dict: "table"}
_FLAGS = dict.fromkeys(("1", "yes", "on", "sí", "si"), "true") | dict.fromkeys(("0", "no", "off"), "false")
_LONGEST_EXAMPLE = 40
_BOUNDS = {
    "greater_than_equal": ("too-low", "ge"),
    "less_than_equal": ("too-high", "le"),
    "too_short": ("too-few", "min_length"),
    "too_long": ("too-many", "max_length"),
}


@dataclass(frozen=True, slots=True)
class Validated(Generic[T]):
    model: T | None
    faults: list[Fault]
    data: Mapping[str, object]
    """The data, with keys, keywords and, if it is valid, ids in their canonical spelling."""


def fill(kind: type[T], data: Mapping[str, object], scope: Scope) -> Validated[T]:
    faults: list[Fault] = []
    for attempt in range(_PASSES):
        try:
            model = validate(kind, data, scope)
            return Validated(model, [], with_canonical_ids(data, model) if scope.has_respelt else data)
        except ValidationError as error:
            errors = error.errors(include_url=False)[: 40 * MAX_DIAGNOSTICS]
        faults = [_translate(error, kind, data, scope) for error in errors]
        data = data if attempt else {key: _copy(value) for key, value in data.items()}
        if not [found for found in reversed(faults) if _respell(data, found)]:
            break
    return Validated(None, list(_root_causes(faults)), data)


def _translate(error: ErrorDetails, root: type, data: object, scope: Scope) -> Fault:
    kind, steps, given, context = error["type"], error["loc"], error["input"], error.get("ctx", {})
    path = _path(data, steps)
    key = next((step for step in reversed(path) if isinstance(step, str)), "")
    on_key = steps[-1:] == ("[key]",)
    if isinstance(cause := context.get("error"), FaultError):
        if cause.code == "unknown-language":
            path, on_key = (*path, str(cause.details["value"])), True
        return Fault(cause.code, path, cause.details, cause.expected, on_key)
    if kind == "missing":
        if isinstance(steps[-1], int):
            return fault("too-few", path, key=key, limit=steps[-1] + 1)
        return fault("missing-key", path, key=steps[-1], table=key, depth=len(path)).at_key()
    if kind in ("unexpected_keyword_argument", "extra_forbidden"):
        model = model_at(root, data, steps[:-1], scope)
        known = list(keys_of(model)) if model else []
        if model and issubclass(model, Effect) and key in scope.effects:
            return fault("two-effects", path, value=key).at_key()
        misplaced = len(path) > 1 and key in (*keys_of(root), "include", "libraries") and not respell(key, known)
        return fault("misplaced-key" if misplaced else "unknown-key", path, known, value=key).at_key()
    if kind in ("literal_error", "enum"):
        choices = [text or number for text, number in re.findall(r"'([^']*)'|(-?\d+)", context["expected"])]
        if not (isinstance(given, str) and given in choices):
            return Fault("unknown-word", path, {"value": shown(given)}, choices, on_key)
        kind = "int_type"
    if kind in _BOUNDS:
        code, bound = _BOUNDS[kind]
        limit = context[bound]
        return fault(code, path, key=key, value=shown(given), limit=int(limit) if limit == int(limit) else str(limit))
    if kind.endswith(("_type", "_parsing", "_from_float")):
        wanted = _WANTED.get(kind.partition("_")[0], "table")
        found = _wrong_type(wanted, given, path, key)
        example = found.code == "wrong-type" and _example(wanted, given, model_at(root, data, steps, scope))
        return replace(found, advice=say("hint-example", example=example)) if example else found
    return fault("invalid-value", path, reason=error["msg"].removeprefix("Value error, "))


def _wrong_type(wanted: str, given: object, path: KeyPath, key: str) -> Fault:
    text = given.strip().lower() if isinstance(given, str) else ""
    if wanted in ("number", "fraction") and re.fullmatch(r"[-+]?\d+,\d+", text):
        return fault("decimal-comma", path, value=text)
    quoted_number = wanted in ("number", "fraction") and re.fullmatch(r"[-+]?\d+(\.\d+)?", text)
    if quoted_number or (wanted == "flag" and text in ("true", "false")):
        return fault("needless-quotes", path, value=text, wanted=wanted)
    return fault("wrong-type", path, key=key, wanted=wanted, found=_FOUND.get(type(given), "date"))


def _example(wanted: str, given: object, model: type | None) -> str | None:
    """The given value rewritten as the right type, or `None` if that would take a guess."""
    is_plain = isinstance(given, str) and len(given) <= _LONGEST_EXAMPLE
    written = json.dumps(given, ensure_ascii=False) if is_plain else '"…"' if isinstance(given, str) else shown(given)
    if wanted == "list":
        return f"[{written}]"
    if wanted == "text":
        return f'"{written}"' if type(given) is int else '"…"'
    if wanted == "table" and model:
        needed = [one.name for one in fields(model) if one.default is MISSING and one.default_factory is MISSING]
        value = written if len(needed) == 1 and isinstance(given, str) else "…"
        return "{ " + ", ".join(f"{key} = {value}" for key in needed or list(keys_of(model))[:1]) + " }"
    if wanted == "number" and isinstance(given, float) and given.is_integer():
        return shown(int(given))
    return _FLAGS.get(shown(given).strip().lower()) if wanted == "flag" else None


def _path(data: object, steps: KeyPath) -> KeyPath:
    path: list[str | int] = []
    for step in steps:
        if (part := part_of(data, step)) is not data:
            path.append(step)
            data = part
    return tuple(path)


def _respell(data: object, found: Fault) -> bool:
    """Fixes the data in place if the fault is only another spelling of a valid word. Returns whether it did."""
    written = found.details.get("value")
    if not isinstance(written, str) or not found.path or found.code in _RESPELT_ALREADY:
        return False
    if (proper := respell(written, found.expected)) in (None, written):
        return False
    for step in found.path[:-1]:
        data = part_of(data, step)
    last = found.path[-1]
    value = part_of(data, last)
    table = data if found.on_key else value
    if isinstance(table, dict) and written in table and proper not in table:
        renamed = {proper if key == written else key: part for key, part in table.items()}
        table.clear()
        table.update(renamed)
    elif value == written and isinstance(data, dict):
        data.update({last: proper})
    elif value == written and isinstance(data, list) and isinstance(last, int):
        data[last] = proper
    else:
        return False
    return True


def _root_causes(faults: list[Fault]) -> Iterator[Fault]:
    """Drops faults that only follow from another.

    Those are a key missing because it is misspelt, a list too short because its values are invalid, and the further
    branches of a union.
    """
    unknown_keys: dict[KeyPath, list[str]] = {}
    mistyped: dict[KeyPath, list[Fault]] = {}
    for found in faults:
        if found.code == "unknown-key":
            unknown_keys.setdefault(found.path[:-1], []).append(str(found.path[-1]))
        elif found.code == "wrong-type":
            mistyped.setdefault(found.path, []).append(found)
    explained = {found.path for found in faults if found.code != "wrong-type"}
    holders = {found.path[:depth] for found in faults for depth in range(len(found.path))}
    for found in faults:
        if found.code == "too-few" and found.path in holders:
            continue
        if found.code == "wrong-type":
            branches = mistyped[found.path]
            if found is branches[0] and found.path not in explained:
                vague = replace(found, details={**found.details, "wanted": "other"}, advice=None)
                yield found if len(branches) == 1 else vague
        elif found.code != "missing-key" or not _is_misspelt(
            str(found.details["key"]), unknown_keys.get(found.path, [])
        ):
            yield found


def _is_misspelt(key: str, unknown_keys: list[str]) -> bool:
    return bool(near_misses(key, unknown_keys)) or any(synonym(unknown, [key]) for unknown in unknown_keys)


def _copy(value: object) -> object:
    """Unlike `deepcopy`, it gives each entry its own copy of the values shared through `like`."""
    if isinstance(value, dict):
        return {key: _copy(part) for key, part in value.items()}
    return [_copy(part) for part in value] if isinstance(value, list) else value
