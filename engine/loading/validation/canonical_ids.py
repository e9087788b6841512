"""Rewrites the ids in validated data as their own tables spell them, for the code that reads data and not models."""

from collections.abc import Mapping
from dataclasses import is_dataclass

from engine.model.id_matching import fold, respell


def with_canonical_ids(data: Mapping[str, object], model: object) -> dict[str, object]:
    """`model` is what the data was validated into, and so has each id in its canonical spelling."""
    parts = model if isinstance(model, dict) else vars(model)
    words = [key for key in parts if isinstance(key, str)]
    keys = (key if key in parts else respell(key, words) or key for key in data)
    return {key: _canonical(value, parts.get(key)) for key, value in zip(keys, data.values(), strict=True)}


def _canonical(data: object, built: object) -> object:
    match data, built:
        case str(written), str(id_) if written != id_ and fold(written) == fold(id_):
            return id_
        case list(values), tuple(parts) if len(values) == len(parts):
            return list(map(_canonical, values, parts))
        case _, (only,):  # a single value written in place of a list
            return _canonical(data, only)
        case dict(table), _ if isinstance(built, dict) or is_dataclass(built):
            return with_canonical_ids(table, built)
    return data
