"""The copies that are kept beside a save: one backup, and the file as it was before each migration.

All access goes through SQLite, because closing any other handle on a save would drop an open game's lock.
"""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

from saves.atomic_write import replacing
from saves.errors import failing_as, sqlite_code
from saves.format import APPLICATION_ID, FORMAT, connect, migrate, version_of

BACKUP_SUFFIX = ".bak"


def copy(source: Path, target: Path) -> None:
    """Copies the last committed state. `target` is replaced only once the copy is complete."""
    with failing_as("save-unwritable", target):
        target.parent.mkdir(parents=True, exist_ok=True)
        with replacing(target) as draft, closing(connect(source)) as original, closing(connect(draft)) as duplicate:
            duplicate.execute("PRAGMA journal_mode = OFF")
            copy_pages(original, duplicate)


def migrated_in_memory(path: Path) -> sqlite3.Connection:
    """A copy of an old save in the current format, so that reading it does not change the file."""
    db = sqlite3.connect(":memory:", check_same_thread=False)
    db.text_factory = bytes
    try:
        with closing(connect(path)) as file:
            copy_pages(file, db)
        migrate(db, version_of(db, path))
    except BaseException:
        db.close()
        raise
    return db


def copy_pages(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Raises if the file is locked. `Connection.backup` alone would retry for ever, whatever the busy timeout."""

    def give_up_if_busy(status: int, _remaining: int, _total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            error = sqlite3.OperationalError("database is locked")
            error.sqlite_errorcode = sqlite3.SQLITE_BUSY
            raise error

    source.backup(target, progress=give_up_if_busy)


def is_save(path: Path) -> bool:
    """True for a damaged save too."""
    try:
        with closing(connect(path)) as db:
            return bool(db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID)
    except sqlite3.Error as error:
        return sqlite_code(error) == sqlite3.SQLITE_CORRUPT


def is_redundant(old_copy: Path, save: sqlite3.Connection) -> bool:
    """Whether `old_copy` is missing, empty, or an earlier state of the same game, all of which `save` still holds."""
    try:
        if not old_copy.exists() or (old_copy.is_file() and not old_copy.stat().st_size):
            return True
        with closing(connect(old_copy)) as db:
            return _history(db) <= _history(save)
    except (OSError, sqlite3.Error):
        return False


def _history(db: sqlite3.Connection) -> set[object]:
    """A checkpoint can be renamed, so only its checksum counts."""
    return set(db.execute("SELECT key, crc FROM journal UNION SELECT NULL, crc FROM snapshots"))


def backup_of(path: Path) -> Path:
    return path.with_name(path.name + BACKUP_SUFFIX)


def original_of(path: Path, version: int) -> Path:
    """Where a save is kept as it was before it was migrated from that format."""
    return path.with_name(f"{path.name}.format-{version}")


def originals_of(path: Path) -> list[Path]:
    """The newest format first. They need not exist."""
    return [original_of(path, version) for version in range(FORMAT, 0, -1)]


def is_copy(path: Path) -> bool:
    """Whether its name is that of a backup, or of a save as it was before a migration."""
    return path.suffix.lower() == BACKUP_SUFFIX or bool(re.fullmatch(r"\.format-\d+", path.suffix))
