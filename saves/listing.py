"""Lists, names and deletes the player's saves. The title screen imports it, so it must stay quick to import."""

import os
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Struct

from engine.core import Phrase
from engine.loading import home
from saves import format
from saves.atomic_write import make_folder_for, write_over
from saves.backups import backup_of, is_redundant, is_save, migrated_in_memory, originals_of
from saves.errors import SaveError, failing_as, sqlite_code
from saves.format import SUFFIX, SaveSummary, connect, get, reading
from saves.paths import claim, unused

REPORTS = "reports"
"""The folder for bug reports."""


class Listed(Struct, frozen=True):
    path: Path
    saved_at: datetime
    summary: SaveSummary | None
    trouble: Phrase | None
    """Why the save cannot be read."""


def list_saves(most: int | None = None) -> list[Listed]:
    """The latest first, including those that `--save` put outside the player's folder."""
    return [_listed(path, written) for written, path in _by_age()[:most]]


def latest_save() -> Path | None:
    return next((path for _, path in _by_age()), None)


def delete_save(path: Path) -> None:
    """Deletes its copies too, unless they hold more: another game, or all that is left of a damaged save."""
    if _is_in_use(path):
        raise SaveError("save-in-use", path)
    with failing_as("file-error", path):
        for original in originals_of(path):
            if _is_spare_copy(original, path):
                original.unlink(missing_ok=True)
        if _is_spare_copy(backup_of(path), path):
            backup_of(path).unlink(missing_ok=True)
        elif is_save(backup_of(path)):
            set_aside(backup_of(path), path)
        path.unlink(missing_ok=True)
    with suppress(OSError):
        story_cache_file().unlink()


def story_cache_file() -> Path:
    """It quotes the latest game to be closed, secrets included, so it goes when any save is deleted."""
    return home() / "cache" / "story.msgpack"


def claim_path(name: str, folder: str = "saves") -> Path:
    """A new, empty file in the player's folder. Games that start in the same second each get their own."""
    stem = "".join(letter if letter.isalnum() else "-" for letter in name[:40])
    wanted = home() / folder / f"{stem}-{datetime.now():%Y%m%d-%H%M%S}{SUFFIX}"
    with failing_as("save-unwritable", wanted.parent):
        wanted.parent.mkdir(parents=True, exist_ok=True)
        return claim(wanted, _is_taken)


def set_aside(file: Path, beside: Path) -> Path:
    """Renames a save or a copy to the name of `beside` plus a number, and adds it to the list of saves."""
    aside = unused(beside, lambda name: name == beside or _is_taken(name))
    file.rename(aside)
    remember(aside)
    return aside


def remember(path: Path) -> None:
    """Adds a save in another folder to the list. Bug reports are left out, so that one never becomes the latest
    game."""
    path = path.absolute()
    folder = home().absolute()
    is_listed = path.parent == folder / "saves" and path.suffix == SUFFIX
    if not is_listed and path.parent != folder / REPORTS and path not in (known := _elsewhere()):
        with suppress(SaveError, ValueError):
            make_folder_for(_index())
            write_over(_index(), msgspec.json.encode([str(one) for one in (path, *known)]).decode())


def _is_taken(path: Path) -> bool:
    return os.path.lexists(path) or os.path.lexists(backup_of(path))


def _is_spare_copy(copy: Path, path: Path) -> bool:
    with suppress(sqlite3.Error), closing(connect(path)) as db:
        return is_redundant(copy, db)
    return False


def _is_in_use(path: Path) -> bool:
    try:
        with closing(connect(path)) as db:
            db.execute("BEGIN IMMEDIATE")
    except sqlite3.Error as error:
        return sqlite_code(error) == sqlite3.SQLITE_BUSY
    return False


def _index() -> Path:
    return home() / "saves-elsewhere.json"


def _elsewhere() -> list[Path]:
    try:
        return [Path(name) for name in msgspec.json.decode(_index().read_bytes(), type=list[str])]
    except (OSError, ValueError):
        return []


def _by_age() -> list[tuple[float, Path]]:
    """Skips an empty file, which is a game just starting, unless a backup shows that it has been truncated."""
    found = []
    for path in (*(home() / "saves").glob(f"*{SUFFIX}"), *_elsewhere()):
        with suppress(OSError, ValueError):
            if (status := path.stat()).st_size or backup_of(path).exists():
                found.append((status.st_mtime, path))
    return sorted(found, reverse=True)


def _listed(path: Path, written: float) -> Listed:
    saved_at = datetime.fromtimestamp(written)
    try:
        with reading(path):
            format.check_file(path)
            with closing(connect(path)) as file:
                version = format.version_of(file, path)
            with closing(connect(path) if version == format.FORMAT else migrated_in_memory(path)) as db:
                format.check_tables(db)
                return Listed(path, saved_at, get(db, "game", "card", SaveSummary), None)
    except SaveError as error:
        return Listed(path, saved_at, None, error.phrase)
