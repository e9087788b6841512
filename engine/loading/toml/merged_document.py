"""Merges a scenario's files into one document, and traces each value back to its file and line."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path

from engine.loading.diagnostics.faults import Diagnostic, Fault, KeyPath, ScenarioError, Spot, dotted, fault
from engine.loading.released import released
from engine.loading.toml.includes import Includes, bundled_library
from engine.loading.toml.merging import Lineage, is_translated, overlay
from engine.loading.toml.sources import Source, follow
from engine.model.id_matching import fold
from engine.model.limits import MAX_ACTORS, MAX_DIAGNOSTICS, MAX_ENTRIES, MAX_VALUES, MAX_ZONES

FILE_KEYS = ("include", "libraries", "silence")
"""Keys that apply to the files, and are left out of the merged scenario."""


class Draft:
    def __init__(self, main: Source, ruleset: str | None) -> None:
        gathering = Includes(main)
        bundled = bundled_library(ruleset) if ruleset else ()
        self.main = main
        self.own = gathering.own
        self.named_libraries = [source for library in gathering.libraries for source in library]
        self.faults: list[Fault] = []
        self.orphans: set[KeyPath] = set()
        self._sources = [*bundled, *self.named_libraries, *self.own]
        self._listed: dict[str, list[tuple[Source, int]]] = {}
        self._parents: dict[str | int, dict[str, str]] = {}
        under, *layers = [self._join(files) for files in (bundled, *gathering.libraries, self.own)]
        self.written = layers[-1]
        """What the scenario's own files say, with nothing inherited."""
        if excess := _size_fault(self.written):  # before the work of merging it
            raise ScenarioError(self.diagnose([excess]))
        under = _without_shadowed(under, layers, released(ruleset).library) if ruleset else under
        for library in layers[:-1]:
            under = overlay(under, library)
        self.document = overlay(under, self.written)
        if excess := _size_fault(self.document) or self._inherit(under):
            raise ScenarioError(self.diagnose([excess]))
        self._put_own_people_first()
        self.templates: set[KeyPath] = {(name, id_) for name, likes in self._parents.items() for id_ in likes.values()}
        """The entries that others are `like`, and those of the libraries."""
        self.templates |= {(name, id_) for name, table in under.items() if isinstance(table, dict) for id_ in table}

    def diagnose(self, faults: Iterable[Fault], words: tuple[Path, ...] = ()) -> list[Diagnostic]:
        """Locates faults and sorts them by file and line. A fault that several entries inherit is reported once."""
        found: dict[tuple[Spot, str, str], Diagnostic] = {}
        for _, one in zip(range(4 * MAX_DIAGNOSTICS), faults, strict=False):
            spot = self.locate(one)
            found.setdefault((spot, one.code, repr(one.details)), Diagnostic(one, spot, words))
        rank = {source.name: index for index, source in enumerate(self._sources)}
        ordered = sorted(found.values(), key=lambda one: (rank[one.spot.file], one.spot.line, one.spot.column))
        return ordered[:MAX_DIAGNOSTICS]

    def locate(self, found: Fault) -> Spot:
        source, path = self._origin(found.path)
        return source.locate(found, path)

    def is_own(self, path: KeyPath) -> bool:
        """Whether the path is in an entry that the scenario's own files define or change."""
        section = self.written.get(str(path[0]))
        if isinstance(section, dict) and len(path) > 1:
            return path[1] in section
        return section is not None or str(path[0]) not in self.document

    def wrote(self, path: KeyPath) -> bool:
        """Whether the scenario's own files set this exact value, rather than inherit it."""
        if not self.is_own(path):
            return False
        held = follow(self.written, path)
        return sum(isinstance(step, str) for step in held) == sum(isinstance(step, str) for step in path)

    def _origin(self, path: KeyPath) -> tuple[Source, KeyPath]:
        """The file that supplied this value, or else its nearest enclosing table, and the path within that file."""
        match path:
            case (str(section), int(index), *rest) if index < len(self._listed.get(section, ())):
                source, position = self._listed[section][index]
                return source, (section, position, *rest)
        best: tuple[Source, KeyPath] = self.main, follow(self.main.data, path[:1])
        while True:
            for source in reversed(self._sources):
                if len(held := follow(source.data, path)) > len(best[1]):
                    best = source, held
            parent = self._parents.get(path[0], {}).get(str(path[1])) if len(path) > 2 else None
            if parent is None:
                return best
            path = (path[0], parent, *path[2:])

    def _join(self, sources: Sequence[Source]) -> dict[str, object]:
        """Combines the files of one layer. A key that two of them set is a fault."""
        joined: dict[str, object] = {}
        listed: dict[str, list[tuple[Source, int]]] = {}
        for source in sources:
            for key, value in source.data.items():
                if key in FILE_KEYS:
                    continue
                old = joined.get(key, [])
                if isinstance(value, list) and isinstance(old, list):
                    listed.setdefault(key, []).extend((source, index) for index in range(len(value)))
                    joined[key] = [*old, *value]
                else:
                    joined[key] = self._add(old, value, (key,), sources) if key in joined else value
        self._listed |= listed
        return joined

    def _add(self, old: object, new: object, path: KeyPath, sources: Sequence[Source]) -> object:
        language = fold(str(self.main.data.get("language", "en")))
        if isinstance(old, str) and is_translated(new):
            old = {language: old}
        if isinstance(old, dict) and isinstance(new, dict):
            both = {key: self._add(old[key], new[key], (*path, key), sources) for key in new if key in old}
            return old | new | both
        first = next((source for source in sources if follow(source.data, path) == path), self.main)
        self.faults.append(fault("set-twice", path, key=dotted(path), file=first.name).at_key())
        return new

    def _inherit(self, library: Mapping[str, object]) -> Fault | None:
        """Resolves every `like`. Returns a fault if the result exceeds a limit."""
        room = MAX_VALUES - max(source.weight for source in self._sources)
        for name, section in self.document.items():
            if isinstance(section, dict):
                lineage = Lineage(name, section, library.get(name), room)
                self.document[name], self._parents[name], room = lineage.entries, lineage.parents, lineage.room
                self.faults += lineage.faults
                self.orphans |= {(name, id_) for id_ in lineage.orphans}
        too_deep = next((found for found in self.faults if found.code == "like-too-deep"), None)
        return fault("too-many-values", limit=MAX_VALUES) if room < 0 else too_deep

    def _put_own_people_first(self) -> None:
        """Seats take the crew in the scenario's order. Its crew ids also hide a library's NPCs, and vice versa."""
        for side, other in (("crew", "npcs"), ("npcs", "crew")):
            people, own, other_side = self.document.get(side), self.written.get(side, {}), self.written.get(other, {})
            if isinstance(people, dict) and isinstance(own, dict) and isinstance(other_side, dict):
                order = [*(id_ for id_ in own if id_ in people), *(id_ for id_ in people if id_ not in other_side)]
                self.document[side] = {id_: people[id_] for id_ in order}


def _without_shadowed(
    bundled: dict[str, object], layers: Sequence[Mapping[str, object]], original: Mapping[str, Collection[str]]
) -> dict[str, object]:
    """Drops each bundled entry added since the first release whose id an author uses for an entry of their own."""
    kept = dict(bundled)
    for name, ids in original.items():
        if isinstance(entries := bundled.get(name), dict):
            tables = [table for layer in layers if isinstance(table := layer.get(name), dict)]
            own = {fold(id_) for table in tables for id_, entry in table.items() if _is_new_entry(name, id_, entry)}
            kept[name] = {id_: entry for id_, entry in entries.items() if id_ in ids or fold(id_) not in own}
    return kept


def _is_new_entry(section: str, id_: str, entry: object) -> bool:
    """Whether it defines a new entry, rather than changing the library's. Attacks have a `text` and no `name`."""
    keys = {fold(key): value for key, value in entry.items()} if isinstance(entry, dict) else {}
    if "like" in keys:
        return fold(str(keys["like"])) != fold(id_)
    return ("text" if section == "attacks" else "name") in keys


def _size_fault(document: Mapping[str, object]) -> Fault | None:
    """Checks the size limits. The faults have no line, because finding one in so large a file would be slow."""
    sizes = {name: len(section) for name, section in document.items() if isinstance(section, dict | list)}
    if sizes.get("zones", 0) > MAX_ZONES:
        return fault("too-many-zones", limit=MAX_ZONES)
    if sizes.get("crew", 0) + sizes.get("npcs", 0) > MAX_ACTORS:
        return fault("too-many-actors", limit=MAX_ACTORS)
    crowded = (name for name, size in sizes.items() if size > MAX_ENTRIES)
    return next((fault("too-many-entries", key=name, limit=MAX_ENTRIES) for name in crowded), None)
