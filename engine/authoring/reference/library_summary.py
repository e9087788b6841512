"""Summarises a bundled library for the reference page."""

from collections.abc import Iterator, Mapping

from engine.authoring.reference.format import format_scalar
from engine.loading.toml.includes import bundled_library
from engine.loading.toml.merging import is_translated, overlay


def summarise_library(ruleset: str) -> Iterator[tuple[str, list[tuple[str, str, str]]]]:
    """For each top-level table, a row for each entry: its id, its English name and its values other than prose."""
    library: dict[str, object] = {}
    for source in bundled_library(ruleset):
        library = overlay(library, source.data)
    for section, entries in sorted(library.items()):
        if isinstance(entries, dict) and section == "rules":
            yield section, [(f"`{key}`", "", _brief(value)) for key, value in entries.items()]
        elif isinstance(entries, dict):
            yield section, [(f"`{id_}`", _name(entry.get("name")), _keys(entry)) for id_, entry in entries.items()]


def _name(name: object) -> str:
    return _name(name.get("en", name.get("text"))) if isinstance(name, dict) else str(name or "")


def _keys(table: Mapping[str, object]) -> str:
    briefs = ((key, _brief(value)) for key, value in table.items() if key != "name")
    return ", ".join(key if brief == "true" else f"{key} {brief}" for key, brief in briefs if brief)


def _brief(value: object) -> str:
    if isinstance(value, dict):
        return "" if is_translated(value) or not _keys(value) else f"({_keys(value)})"
    if isinstance(value, list):
        return " / ".join(filter(None, map(_brief, value)))
    return format_scalar(value)
