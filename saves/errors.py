"""Errors about the player's files, and their causes."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.core import BulkheadError, Phrase, Word, say

_BY_ERRNO = {
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.EFBIG: "full",
    errno.EACCES: "read-only",
    errno.EPERM: "read-only",
    errno.EROFS: "read-only",
    errno.ENOENT: "no-folder",
    errno.ENOTDIR: "no-folder",
    errno.EEXIST: "no-folder",
    errno.EISDIR: "folder",
}
_BY_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_READONLY: "read-only",
    sqlite3.SQLITE_CANTOPEN: "read-only",
    sqlite3.SQLITE_PERM: "read-only",
    sqlite3.SQLITE_BUSY: "busy",
    sqlite3.SQLITE_IOERR: "disk",
}


class SaveError(BulkheadError):
    """A save cannot be read or written. The file's contents are unchanged."""

    def __init__(self, key: str, path: Path, /, **args: Word) -> None:
        super().__init__(key, path=str(path), **args)
        self.path = path
        self.backup: Path | None = None
        """The last good copy, if the file is unusable and has one."""


def sqlite_code(error: Exception) -> int:
    """The primary result code, or 0 for an error that did not come from SQLite."""
    code: int = getattr(error, "sqlite_errorcode", 0)
    return code & 0xFF


def cause_of(error: OSError | sqlite3.Error) -> Phrase:
    if isinstance(error, OSError):
        return say("file-cause", cause=_BY_ERRNO.get(error.errno or 0, "other"), detail=error.strerror or str(error))
    gone = getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_READONLY_DBMOVED
    known = "gone" if gone else _BY_SQLITE_CODE.get(sqlite_code(error), "other")
    return say("file-cause", cause=known, detail=str(error))


@contextmanager
def failing_as(key: str, path: Path) -> Iterator[None]:
    """Turns a disk or SQLite error into a `SaveError` with the message `key` and the cause."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise SaveError(key, path, cause=cause_of(error)) from error
