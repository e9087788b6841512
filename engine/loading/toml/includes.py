"""Reads the files that a scenario includes, and the libraries that it names."""

import os
from collections.abc import Iterator
from fnmatch import fnmatch
from functools import cache
from itertools import islice
from pathlib import Path
from unicodedata import normalize

from engine.loading.diagnostics.faults import Diagnostic, Fault, KeyPath, ScenarioError, fault
from engine.loading.file_names import PACKED_LIBRARIES, holds_tests
from engine.loading.folders import BUNDLED, as_saved, home, toml_files
from engine.loading.toml.sources import Source
from engine.model.id_matching import respell
from engine.model.limits import MAX_BYTES, MAX_DIAGNOSTICS, MAX_FILES


@cache
def bundled_library(ruleset: str) -> tuple[Source, ...]:
    """The rule set's own files, and then those that all rule sets share."""
    folders = (BUNDLED / "library" / ruleset, BUNDLED / "library")
    return tuple(Source.read(file) for folder in folders for file in sorted(folder.glob("*.toml")))


class Includes:
    """Raises `ScenarioError` with the faults of every file that cannot be read."""

    def __init__(self, main: Source) -> None:
        self.libraries: list[list[Source]] = []
        """The files of each named library, each library after those that it builds on."""
        self._seen = {_real(main.path)} if main.path else set()
        self._size = len(main.text)
        self._weight = main.weight
        self._errors: list[Diagnostic] = []
        self._packed = _packed_libraries(main.path.parent) if main.path else {}
        self.own = self._with_includes(main, main.path.parent if main.path else None)
        """The main file, and then those that it includes."""
        if self._errors:
            raise ScenarioError(self._errors)

    def _with_includes(self, source: Source, root: Path | None) -> list[Source]:
        for found in islice(_misplaced(source), 1):
            self._report(source, found)
        for index, name in self._names(source, "libraries"):
            self._add_library(source, index, name)
        gathered = [source]
        for index, pattern in self._names(source, "include"):
            files = _matches(source.path.parent, pattern, root) if source.path and root else []
            if files is None:
                self._report(source, fault("include-outside", ("include", index), value=pattern))
            elif not files or root is None:
                self._report(source, fault("no-such-file", ("include", index), _nearby(source, pattern), value=pattern))
            else:
                gathered += [part for file in files for part in self._read(file, root, source)]
        return gathered

    def _add_library(self, source: Source, index: int, name: str) -> None:
        folder = home() / "libraries"
        known = _libraries_in(folder) | self._packed
        entry = self._packed.get(respell(name, self._packed) or "") or known.get(name)
        entry = entry or known.get(respell(name, known) or "")
        if entry is None:
            self._report(source, fault("no-such-library", ("libraries", index), known, value=name, folder=str(folder)))
            return
        root, files = (entry, toml_files(entry)) if entry.is_dir() else (entry.parent, [entry])
        self.libraries.append([part for file in files for part in self._read(file, root, source)])

    def _read(self, file: Path, root: Path, included_by: Source) -> list[Source]:
        """Reads a file and those that it includes. Returns nothing for a file that has been read already."""
        if _real(file) in self._seen:
            return []
        self._seen.add(_real(file))
        self._size += file.stat().st_size if file.exists() else 0
        if len(self._seen) > MAX_FILES or self._size > MAX_BYTES:
            excess = ("too-large", MAX_BYTES) if self._size > MAX_BYTES else ("too-many-files", MAX_FILES)
            self._report(included_by, fault(excess[0], ("include",), limit=excess[1]))
            raise ScenarioError(self._errors)
        try:
            source = Source.read(file, self._weight)
        except ScenarioError as error:
            self._errors += error.diagnostics
            if error.diagnostics[0].code == "too-many-values" or len(self._errors) > MAX_DIAGNOSTICS:
                raise ScenarioError(self._errors[:MAX_DIAGNOSTICS]) from None
            return []
        self._weight = source.weight
        return self._with_includes(source, root)

    def _names(self, source: Source, key: str) -> Iterator[tuple[int, str]]:
        names = source.data.get(key, [])
        if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
            self._report(source, fault("not-a-list-of-text", (key,), key=key))
        elif len(names) > MAX_FILES:
            self._report(source, fault("too-many-files", (key,), limit=MAX_FILES))
        else:
            yield from enumerate(names)

    def _report(self, source: Source, found: Fault) -> None:
        self._errors.append(Diagnostic(found, source.locate(found)))


def _libraries_in(folder: Path) -> dict[str, Path]:
    entries = [*toml_files(folder), *sorted(folder.glob("[!.]*/"))]
    return {normalize("NFC", entry.name if entry.is_dir() else entry.stem): entry for entry in entries}


def _packed_libraries(root: Path) -> dict[str, Path]:
    """Those that came with the scenario, which win over the user's. None may be a link that leads outside."""
    return {
        name: entry
        for name, entry in _libraries_in(root / PACKED_LIBRARIES).items()
        if all(_real(path).is_relative_to(_real(root)) for path in (entry, *toml_files(entry)))
    }


def _matches(folder: Path, pattern: str, root: Path) -> list[Path] | None:
    """The files that `pattern` names, or `None` if it leaves `root`.

    Only its last part may hold `*`, which never matches a test file.
    """
    wanted = folder / pattern.replace("\\", "/").replace("\x00", "\ufffd")
    if not _real(wanted).is_relative_to(_real(root)):  # checked first, to reveal nothing about outside files
        return None
    if "*" in wanted.name:
        parent = as_saved(wanted.parent)
        beside = toml_files(parent) if parent else []
        files = [file for file in beside if fnmatch(file.name.lower(), wanted.name.lower()) and not holds_tests(file)]
    else:
        files = [file] if (file := as_saved(wanted)) else []
    return files if all(_real(file).is_relative_to(_real(root)) for file in files) else None


def _real(path: Path) -> Path:
    """Unlike `Path.resolve`, it does not raise on a loop of links."""
    return Path(os.path.realpath(path))


def files_near(file: Path) -> dict[str, Path]:
    """The files that `file` could include from its folder and direct subfolders, keyed as `include` names them."""
    root = file.parent
    folders = [root, *sorted(root.glob("[!.]*/"))[:MAX_FILES]]
    files = (one for folder in folders if folder.name != "tests" or folder == root for one in toml_files(folder))
    own = (one for one in files if one != file and not holds_tests(one) and _real(one).is_relative_to(_real(root)))
    return {one.relative_to(root).as_posix(): one for one in islice(own, MAX_FILES)}


def _nearby(source: Source, pattern: str) -> list[str]:
    names = files_near(source.path) if source.path else {}
    patterns = (f"{name.rpartition('/')[0]}/*.toml" if "/" in name and "*" in pattern else name for name in names)
    return list(dict.fromkeys(patterns))


def _misplaced(source: Source) -> Iterator[Fault]:
    """Finds `include` or `libraries` below a table header, which would otherwise be reported as missing entries."""
    if not any(key in source.text for key in ("include", "libraries")):
        return
    for section, table in source.data.items():
        entries = table.items() if isinstance(table, dict) else enumerate(table) if isinstance(table, list) else ()
        tables: list[tuple[KeyPath, object]] = [((section,), table), *(((section, id_), one) for id_, one in entries)]
        for path, keys in tables:
            for key in ("include", "libraries"):
                if isinstance(keys, dict) and isinstance(keys.get(key), list):
                    yield fault("misplaced-key", (*path, key), value=key).at_key()
