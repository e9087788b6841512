"""Detects changes to a scenario's files by polling."""

from collections.abc import Collection, Iterable
from pathlib import Path

from engine.loading import holds_tests, toml_files


class FileWatcher:
    """Detects when a watched file is saved, or a TOML file appears in or leaves its folder."""

    def __init__(self, files: Collection[Path]) -> None:
        self._folders = {file.parent: _toml_in(file.parent) for file in files}
        self._stamps = {file: _stamp(file) for file in files}

    def add(self, files: Iterable[Path]) -> None:
        for file in files:
            self._stamps.setdefault(file, _stamp(file))

    def has_changed(self) -> bool:
        """Whether anything has changed since the last call."""
        before = self._folders, self._stamps
        self._folders = {folder: _toml_in(folder) for folder in self._folders}
        self._stamps = {file: _stamp(file) for file in self._stamps}
        return (self._folders, self._stamps) != before


def _stamp(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:  # some editors save by deleting and renaming
        return None
    return status.st_mtime_ns, status.st_size


def _toml_in(folder: Path) -> set[str]:
    return {file.name for file in toml_files(folder) if not holds_tests(file)}
