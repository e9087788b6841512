"""The keys of a model's table."""

from collections.abc import Callable
from dataclasses import MISSING, fields
from functools import cache
from typing import get_type_hints


@cache
def keys_of(model: type) -> dict[str, object]:
    """The annotation of each key of a model's table."""
    written: dict[str, object] = {one.name: one.type for one in fields(model)}
    if any(isinstance(annotation, str) for annotation in written.values()):
        hints = get_type_hints(model, include_extras=True)
        return {key: hints[key] for key in written}
    return written


@cache
def required_keys(model: type) -> set[str]:
    return {one.name for one in fields(model) if one.default is MISSING and one.default_factory is MISSING}


def defaults_of(model: type) -> dict[str, object]:
    """For every key, in order. A required one has `MISSING`."""
    constants, factories = _defaults(model)
    defaults = constants.copy()
    for key, make in factories.items():
        defaults[key] = make()
    return defaults


@cache
def _defaults(model: type) -> tuple[dict[str, object], dict[str, Callable[[], object]]]:
    keys = fields(model)
    factories = {one.name: one.default_factory for one in keys if one.default_factory is not MISSING}
    return {one.name: one.default for one in keys}, dict(factories)
