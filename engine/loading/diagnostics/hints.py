"""Hints for faults that depend on the whole scenario or on the other files in its folder."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from engine.core import Phrase, say
from engine.loading.diagnostics.faults import Fault, KeyPath, ScenarioError, did_you_mean
from engine.loading.diagnostics.suggestions import ids_by_name, near_misses
from engine.loading.file_names import MAIN_FILE
from engine.loading.toml.includes import files_near
from engine.loading.toml.merged_document import Draft
from engine.loading.toml.sources import Source, follow
from engine.model.id_matching import fold
from engine.model.limits import MAX_DIAGNOSTICS

_MAX_HINT_BYTES = 300_000
"""The most that is read from files that are not included, just to give a hint."""


def with_hints(faults: Sequence[Fault], draft: Draft) -> list[Fault]:
    reported, rest = faults[:MAX_DIAGNOSTICS], faults[MAX_DIAGNOSTICS:]
    tables = {path[0] for found in reported for path in _missing_paths(found)}
    named = {table: ids_by_name(draft.document.get(str(table))) for table in tables}
    left_out = dict(_files_not_included(draft)) if tables else {}

    def advice(paths: list[KeyPath]) -> Phrase | None:
        for name, source in left_out.items():
            if any(len(follow(source.data, path)) == len(path) for path in paths):
                return say("hint-not-included", file=name)
        entries = (path for path in paths if len(path) == 2)
        return did_you_mean([id_ for table, word in entries for id_ in named[table].get(fold(str(word)), ())])

    hints = (found.advice or advice(_missing_paths(found)) or _in_another_table(found, draft) for found in reported)
    return [*(replace(found, advice=hint) for found, hint in zip(reported, hints, strict=True)), *rest]


def _in_another_table(found: Fault, draft: Draft) -> Phrase | None:
    """For an id of the wrong kind, such as that of a use where a thing is needed. A likely typo comes first."""
    if found.code != "unknown-reference":
        return None
    value, searched = str(found.details.get("value")), {path[0] for path in _missing_paths(found)}
    tables = (table for table, entries in draft.document.items() if isinstance(entries, dict) and value in entries)
    table = next((table for table in tables if table not in searched), None)
    if table is None or near_misses(value, found.expected):
        return None
    return say("hint-another-table", value=value, table=table)


def _missing_paths(found: Fault) -> list[KeyPath]:
    """The paths at which the missing entry or key could have been defined."""
    value, section = str(found.details.get("value")), str(found.details.get("section", "vars"))
    if found.code in ("unknown-reference", "unknown-parent", "unknown-name"):
        return [(table, value) for table in (("crew", "npcs") if section == "actors" else (section,))]
    return [(str(found.details["key"]),)] if found.code == "missing-key" and not found.path else []


def _files_not_included(draft: Draft) -> Iterator[tuple[str, Source]]:
    main, included, room = draft.main.path, {source.path for source in draft.own}, _MAX_HINT_BYTES
    for name, file in files_near(main).items() if main and main.name.lower() == MAIN_FILE else ():
        with suppress(ScenarioError, OSError):
            if file not in included and (room := room - file.stat().st_size) >= 0:
                yield name, Source.read(file)
