"""The save file: one SQLite database whose every row is a key, some JSON and a checksum."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import Literal, TypeVar, get_args
from urllib.parse import quote
from zlib import crc32

import msgspec

from engine.core import BulkheadError, Outcome, Prose
from saves.errors import SaveError, cause_of, sqlite_code

T = TypeVar("T")

FORMAT = 2
APPLICATION_ID = int.from_bytes(b"BLKH")
SUFFIX = ".bulkhead"
MAX_MEGABYTES = 256

MIGRATIONS: dict[int, Callable[[sqlite3.Connection], None]] = {
    1: lambda _: None,  # Format 2 only adds events, fields and scenario keys, so every old row is still valid.
}
"""For each old format, the function that rewrites its rows for the next one, using `get` and `put`."""

Table = Literal["game", "journal", "notes", "checkpoints", "snapshots"]
_SCHEMA = [f"CREATE TABLE {name} (key PRIMARY KEY, body TEXT, crc INTEGER)" for name in get_args(Table)]
_ACCESS_ERRORS = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_FULL)
_HEADER = b"SQLite format 3\0"


class DamageError(ValueError):
    """A save holds something that no version of Bulkhead wrote."""


_SIGNS_OF_DAMAGE = (sqlite3.Error, DamageError, UnicodeError, MemoryError)
"""SQLite raises the last two on some damaged pages. An error in a row with a good checksum is a bug, not damage."""


class SaveSummary(msgspec.Struct, frozen=True):
    """The facts about a save that a list of saves shows."""

    scenario: str
    title: Prose
    turn: int
    act: int
    seats: int
    one_life: bool
    outcome: Outcome | None


def connect(path: Path) -> sqlite3.Connection:
    """Never creates the file. The caller begins any transaction."""
    db = sqlite3.connect(uri_of(path.absolute()), uri=True, timeout=0.25, isolation_level=None, check_same_thread=False)
    db.text_factory = bytes
    return db


def uri_of(path: PurePath) -> str:
    """SQLite refuses a URI with a host, so the server of a Windows network path goes in the URI's path."""
    rooted = path.as_posix() if path.as_posix().startswith("/") else f"/{path.as_posix()}"
    return f"file://{quote(os.fsencode(rooted), safe='/:')}?mode=rw"


def lay_out(db: sqlite3.Connection) -> None:
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {FORMAT}")
    for statement in _SCHEMA:
        db.execute(statement)


def check_file(path: Path) -> None:
    """Checks the file's type and size without opening it."""
    size = path.stat().st_size
    if not path.is_file():
        raise SaveError("save-foreign", path)
    if not size:
        raise SaveError("save-truncated", path)
    if size > MAX_MEGABYTES * 2**20:
        raise SaveError("save-oversized", path, limit=MAX_MEGABYTES)


def version_of(db: sqlite3.Connection, path: Path) -> int:
    """The save's format. Raises unless this version can read or migrate it."""
    if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise SaveError("save-foreign", path)
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        raise SaveError("save-newer", path, found=version, known=FORMAT)
    if any(older not in MIGRATIONS for older in range(version, FORMAT)):
        raise SaveError("save-damaged", path)
    return version


def migrate(db: sqlite3.Connection, version: int) -> None:
    for older in range(version, FORMAT):
        MIGRATIONS[older](db)
        db.execute(f"PRAGMA user_version = {older + 1}")


def check_tables(db: sqlite3.Connection) -> None:
    """Refuses any other schema, because a view or a trigger could run arbitrary SQL."""
    found = db.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL").fetchall()
    if found != [(statement.encode(),) for statement in _SCHEMA]:
        raise DamageError("these are not the tables of a save")


def check_rows(db: sqlite3.Connection) -> None:
    """Checks every page and row, including those that are read only when a checkpoint is loaded."""
    if db.execute("PRAGMA integrity_check(1)").fetchone() != (b"ok",):
        raise DamageError("SQLite finds its pages damaged")
    for table in get_args(Table):
        for body, crc in db.execute(f"SELECT body, crc FROM {table}"):
            _checked(body, crc)


def put(db: sqlite3.Connection, table: Table, rows: Iterable[tuple[str | int, object]]) -> None:
    bodies = ((key, msgspec.json.encode(value)) for key, value in rows)
    checked = ((key, body.decode(), crc32(body)) for key, body in bodies)
    db.executemany(f"INSERT OR REPLACE INTO {table} VALUES (?, ?, ?)", checked)


def get(db: sqlite3.Connection, table: Table, key: str, kind: type[T]) -> T:
    row = db.execute(f"SELECT body, crc FROM {table} WHERE key = ?", (key,)).fetchone()
    if row is None:
        raise DamageError(f"{table} has no {key}")
    return msgspec.json.decode(_checked(*row), type=kind)


def get_all(db: sqlite3.Connection, table: Table, kind: type[T]) -> list[T]:
    """In the order that they were written."""
    rows = db.execute(f"SELECT body, crc FROM {table} ORDER BY rowid")
    return [msgspec.json.decode(_checked(*row), type=kind) for row in rows]


def _checked(body: object, crc: object) -> bytes:
    if not isinstance(body, bytes) or crc32(body) != crc:
        raise DamageError("a row does not match its checksum")
    return body


@contextmanager
def reading(path: Path, *, locked: bool = False) -> Iterator[None]:
    """Turns any error into a `SaveError` that names the cause.

    The header of a `locked` file is not inspected, because closing a plain handle on it would drop SQLite's lock.
    """
    try:
        yield
    except FileNotFoundError as error:
        raise SaveError("save-missing", path) from error
    except OSError as error:
        raise SaveError("file-error", path, cause=cause_of(error)) from error
    except _SIGNS_OF_DAMAGE as error:
        if sqlite_code(error) == sqlite3.SQLITE_BUSY:
            raise SaveError("save-in-use", path) from error
        if isinstance(error, sqlite3.Error) and sqlite_code(error) in _ACCESS_ERRORS:
            raise SaveError("file-error", path, cause=cause_of(error)) from error
        raise SaveError("save-damaged" if locked else _diagnose(path), path) from error
    except BulkheadError:
        raise
    except Exception as fault:
        raise SaveError("save-our-fault", path, fault=repr(fault)) from fault


def _diagnose(path: Path) -> str:
    with path.open("rb") as file:
        header = file.read(100)
    if not _HEADER.startswith(header[: len(_HEADER)]):
        return "save-foreign"
    page_size, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
    return "save-truncated" if path.stat().st_size < max(100, page_size * pages) else "save-damaged"
