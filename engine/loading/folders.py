"""Finds scenarios on disk."""

import os
import unicodedata
from contextlib import suppress
from pathlib import Path

import scenarios
from engine.core import home as home
from engine.loading.diagnostics.faults import refusal
from engine.loading.file_names import MAIN_FILE, holds_tests, zip_of

BUNDLED = Path(scenarios.__file__).parent


def main_files(folder: Path) -> dict[str, Path]:
    """The main file or zip of each scenario in a folder, keyed by the name of the scenario's own folder or file."""
    found = {file.stem: file for file in sorted(folder.glob("[!.]*.[zZ][iI][pP]")) if file.is_file()}
    found |= {file.stem: file for file in toml_files(folder) if not holds_tests(file)}
    found |= {inner.name: main for inner in folder.glob("[!.]*/") if (main := as_saved(inner / MAIN_FILE))}
    return dict(sorted(found.items()))


def toml_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.[tT][oO][mM][lL]"))


def find_scenario(source: str | Path) -> Path:
    """The main file of a scenario, given as a file, a folder, a zip, or the name of a bundled or user scenario."""
    path = _find(source)
    if not _is_zip(path):
        return path
    from engine.loading.zips import unpack  # slow to import

    return unpack(path)


def _is_zip(file: Path) -> bool:
    """A zip that has lost its suffix is known by its first bytes."""
    with suppress(OSError):
        if file.suffix.lower() != ".toml" and file.is_file():
            with file.open("rb") as opened:
                return file.suffix.lower() == ".zip" or opened.read(4) == b"PK\x03\x04"
    return False


def _find(source: str | Path) -> Path:
    path = as_saved(Path(source))
    if path and not path.is_dir():
        return path
    if path and (main := as_saved(path / MAIN_FILE)):
        return main
    installed = main_files(home() / "scenarios") | main_files(BUNDLED)
    if name := next((name for name in installed if _folded(name) == _folded(str(source))), None):
        return installed[name]
    if path:
        raise refusal("no-main-file", source)
    folder = as_saved(Path(source).parent)
    beside = (
        [str(main.parent if main.parent != folder else main) for main in main_files(folder).values()] if folder else []
    )
    raise refusal("no-such-scenario", source, [*beside, *installed], value=str(source))


def main_file_of(part: Path) -> Path | None:
    """The main file of the scenario that this file seems to belong to."""
    if zip_of(part):
        return None
    lone = [part.with_name(part.name[: -len("tests.toml")] + "toml")] if holds_tests(part) else []
    folders = (part.parent / up for up in (".", "..", "../.."))
    mains = (as_saved(Path(os.path.normpath(main))) for main in (*lone, *(folder / MAIN_FILE for folder in folders)))
    return next(filter(None, mains), None) if part.name.lower() != MAIN_FILE else None


def as_saved(path: Path) -> Path | None:
    """Finds a path on disk, ignoring letter case and the Unicode form of accents, on which systems differ."""
    try:
        if path.exists():
            return path
        folder = as_saved(path.parent) if path.parent != path and len(path.parts) < 100 else None
        alike = [other for other in folder.iterdir() if _folded(other.name) == _folded(path.name)] if folder else []
    except (OSError, ValueError):
        return None
    return alike[0] if len(alike) == 1 else None


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
