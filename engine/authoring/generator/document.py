"""Collects a generated scenario's entries under chapter headings, and formats them as TOML."""

from collections.abc import Iterator, Mapping

from engine.authoring.generator.tables import Data
from engine.loading.toml.merging import is_translated
from engine.loading.toml.writer import toml_comment, toml_table

_NOTE = "note"
"""An entry's value for this key is written as a comment above it."""
_FLAT = ("air", "director", "power", "rules", "vars")
"""Tables that hold plain values instead of entries."""


class ScenarioDocument:
    def __init__(self) -> None:
        self._head: Data = {}
        self._entries: dict[tuple[str, ...], Data] = {}
        self._chapters: dict[str, list[tuple[tuple[str, ...], Data]]] = {}

    def open_chapter(self, title: str) -> None:
        """Chapters are printed in the order that they are opened. Writing to a chapter also opens it."""
        self._chapters.setdefault(title, [])

    def write(self, chapter: str, data: Mapping[str, object]) -> None:
        """Adds entries to a chapter. An entry that already exists is extended, and stays in its first chapter."""
        self.open_chapter(chapter)
        for key, value in data.items():
            if isinstance(value, list):
                self._chapters[chapter] += [((key,), entry) for entry in value]
            elif not isinstance(value, dict) or is_translated(value):
                self._head[key] = value
            elif key in _FLAT:
                self._add(chapter, (key,), value)
            else:
                for id_, entry in value.items():
                    self._add(chapter, (key, id_), entry)

    def data(self) -> Data:
        """What a parser would make of `text`. Writing and parsing that takes ten times as long."""
        tables: dict[str, Data] = {}
        arrays: dict[str, list[Data]] = {}
        for path, entry in (one for entries in self._chapters.values() for one in entries):
            if path in self._entries:
                tables.setdefault(path[0], {}).update({path[1]: _keys(entry)} if path[1:] else _keys(entry))
            else:
                arrays.setdefault(path[0], []).append(_keys(entry))
        return {**self._head, **tables, **arrays}

    def text(self, preface: str) -> str:
        return "\n\n".join([toml_comment(preface), toml_table((), self._head), *self._paragraphs()]) + "\n"

    def _add(self, chapter: str, path: tuple[str, ...], entry: Data) -> None:
        if path not in self._entries:
            self._entries[path] = {}
            self._chapters[chapter].append((path, self._entries[path]))
        _extend(self._entries[path], entry)

    def _paragraphs(self) -> Iterator[str]:
        for title, entries in self._chapters.items():
            if entries:
                yield f"# {'-' * 8} {title} {'-' * 8}"
            for path, entry in entries:
                note = [toml_comment(str(entry[_NOTE]))] if _NOTE in entry else []
                yield "\n".join([*note, toml_table(path, _keys(entry), in_array=path not in self._entries)])


def _keys(entry: Data) -> Data:
    return {key: value for key, value in entry.items() if key != _NOTE}


def _extend(whole: Data, more: Data) -> None:
    for key, value in more.items():
        old = whole.get(key)
        if isinstance(old, dict) and isinstance(value, dict):
            _extend(old, value)
        elif isinstance(old, list) and isinstance(value, list):
            old += [one for one in value if one not in old]
        else:
            whole[key] = value
