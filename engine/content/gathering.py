"""Collects a scenario's files: those that it includes, and the libraries under it."""

from collections.abc import Iterator
from fnmatch import fnmatch
from functools import cache
from pathlib import Path

from engine.content.diagnostics import Diagnostic, Fault, ScenarioError, fault
from engine.content.folders import BUNDLED, as_saved, home
from engine.content.limits import MAX_BYTES, MAX_FILES
from engine.content.sources import Source


@cache
def bundled_library(ruleset: str) -> tuple[Source, ...]:
    return tuple(Source.read(file) for file in sorted((BUNDLED / "library" / ruleset).glob("*.toml")))


class Gathering:
    """Raises `ScenarioError` with the faults of every file that cannot be read."""

    def __init__(self, main: Source) -> None:
        self.libraries: list[list[Source]] = []
        """The files of each named library, each library after those that it builds on."""
        self._seen = {main.path.resolve()} if main.path else set()
        self._size = len(main.text)
        self._errors: list[Diagnostic] = []
        self.own = self._with_includes(main, main.path.parent if main.path else None)
        """The main file, and then those that it includes."""
        if self._errors:
            raise ScenarioError(self._errors)

    def _with_includes(self, source: Source, root: Path | None) -> list[Source]:
        for index, name in self._names(source, "libraries"):
            self._add_library(source, index, name)
        gathered = [source]
        for index, pattern in self._names(source, "include"):
            files = _matches(source.path.parent, pattern) if source.path else []
            if not files:
                self._report(source, fault("no-such-file", ("include", index), _nearby(source), value=pattern))
            for file in files:
                if root is None or not file.resolve().is_relative_to(root.resolve()):
                    self._report(source, fault("include-outside", ("include", index), value=pattern))
                else:
                    gathered += self._read(file, root, source)
        return gathered

    def _add_library(self, source: Source, index: int, name: str) -> None:
        shelf = home() / "libraries"
        known = {entry.stem if entry.is_file() else entry.name: entry for entry in sorted(shelf.glob("[!.]*"))}
        if name not in known:
            self._report(source, fault("no-such-library", ("libraries", index), known, value=name, folder=str(shelf)))
            return
        entry = known[name]
        root, files = (entry, sorted(entry.glob("*.toml"))) if entry.is_dir() else (shelf, [entry])
        self.libraries.append([part for file in files for part in self._read(file, root, source)])

    def _read(self, file: Path, root: Path, wanted_by: Source) -> list[Source]:
        """Each file is read once, however often it is asked for."""
        if file.resolve() in self._seen:
            return []
        self._seen.add(file.resolve())
        self._size += file.stat().st_size if file.exists() else 0
        if len(self._seen) > MAX_FILES or self._size > MAX_BYTES:
            excess = ("too-large", MAX_BYTES) if self._size > MAX_BYTES else ("too-many-files", MAX_FILES)
            self._report(wanted_by, fault(excess[0], ("include",), limit=excess[1]))
            raise ScenarioError(self._errors)
        try:
            source = Source.read(file)
        except ScenarioError as error:
            self._errors += error.diagnostics
            return []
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


def _matches(folder: Path, pattern: str) -> list[Path]:
    """Only the last part of a pattern may hold `*`, and it never matches a file of tests."""
    wanted = folder / pattern.replace("\\", "/")
    if "*" not in wanted.name:
        return [file] if (file := as_saved(wanted)) else []
    parent = as_saved(wanted.parent)
    files = sorted(parent.glob("[!.]*.toml")) if parent else []
    return [file for file in files if fnmatch(file.name, wanted.name) and not file.name.endswith("tests.toml")]


def _nearby(source: Source) -> list[str]:
    return [file.name for file in source.path.parent.glob("*.toml") if file != source.path] if source.path else []
