"""Reads and writes an open save. Each write is atomic, and no other game can write the file while it is open."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from engine.core import Entry, Phrase, say
from engine.game import Game
from saves import format
from saves.backups import backup_of, copy, is_redundant, is_save, migrated_in_memory, original_of, originals_of
from saves.errors import SaveError, failing_as, sqlite_code
from saves.format import SaveSummary, Table, connect, get, get_all, put, reading
from saves.listing import claim_path, set_aside
from saves.records import Bookmark, Checkpoint, Note, SessionState, Snapshot

_WAIT_FOR_READERS_MS = 5000
_ROOM_FOR_CHECKPOINTS = 0.75
"""The share of the size limit that checkpoints may fill. The rest is left for the game to continue in."""


@dataclass(frozen=True, slots=True)
class Contents:
    document: Mapping[str, object]
    state: SessionState
    snapshot: Snapshot


class SaveFile:
    """Make one with `create` or `open`. Between writes it holds SQLite's reserved lock, which lets readers in."""

    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self.path = path
        self._db = db
        self._reader = db
        """For a save in an old format, a migrated copy in memory, until the first write migrates the file."""
        self._document: Mapping[str, object] | None = None
        self._written: dict[Table, Sequence[object]] = {"journal": (), "notes": ()}
        self._data_version: object = None
        self._owns_backup = False
        """Whether the file at the backup's path may be replaced."""

    @classmethod
    def create(cls, path: Path, contents: Contents) -> "SaveFile":
        """`path` must be free, or an empty file."""
        with failing_as("save-unwritable", path):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
            file = cls(path, connect(path))
            try:
                file._lock()
                format.lay_out(file._db)
                file.write(contents)
                file._owns_backup = is_redundant(backup_of(path), file._db)
            except BaseException:
                file.close()
                raise
        return file

    @classmethod
    def open(cls, path: Path) -> "SaveFile":
        """Changes nothing on disk. The first write migrates an old format, and keeps the original beside it."""
        with reading(path):
            format.check_file(path)
            file = cls(path, connect(path))
            try:
                version = format.version_of(file._db, path)
                file._lock()
                file._owns_backup = is_redundant(backup_of(path), file._db)
                if version < format.FORMAT:
                    file._reader = migrated_in_memory(path)
                format.check_tables(file._reader)
            except BaseException:
                file.close()
                raise
        return file

    def read(self) -> Contents:
        """Call it straight after `open`, and close the file if it fails."""
        db = self._reader
        with reading(self.path):
            format.check_rows(db)
            journal, notes = get_all(db, "journal", Entry), get_all(db, "notes", Note)
            bookmark = get(db, "game", "bookmark", Bookmark)
            if len(journal) != bookmark.settled:
                raise format.DamageError("the journal is not as long as the state says")
            snapshot = Snapshot(get(db, "game", "card", SaveSummary), bookmark, journal, notes)
            self._document = get(db, "game", "scenario", dict[str, object])
            self._written = {"journal": journal, "notes": notes}
            return Contents(self._document, get(db, "game", "desk", SessionState), snapshot)

    def write(self, contents: Contents) -> None:
        """Writes only the new rows, so that saving costs the same late in a game as early."""
        db, snapshot = self._db, contents.snapshot
        rows: dict[Table, Sequence[object]] = {"journal": snapshot.journal, "notes": snapshot.notes}
        with self._transaction():
            if contents.document is not self._document:
                put(db, "game", [("scenario", contents.document)])
            put(db, "game", [("card", snapshot.summary), ("bookmark", snapshot.bookmark), ("desk", contents.state)])
            for table, now in rows.items():
                kept = _common_prefix(self._written[table], now)
                db.execute(f"DELETE FROM {table} WHERE key >= ?", (kept,))
                put(db, table, enumerate(now[kept:], kept))
        self._document, self._written = contents.document, rows

    def checkpoints(self) -> list[Checkpoint]:
        with reading(self.path, locked=True):
            return get_all(self._reader, "checkpoints", Checkpoint)

    def snapshot_at(self, name: str) -> Snapshot:
        with reading(self.path, locked=True):
            return get(self._reader, "snapshots", name, Snapshot)

    def add_checkpoint(self, checkpoint: Checkpoint, snapshot: Snapshot, older: Checkpoint | None = None) -> None:
        """If `older` is given, the checkpoint that has this name now is renamed to it."""
        with self._transaction():
            (size,) = self._db.execute(
                "SELECT (page_count - freelist_count) * page_size"
                " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
            ).fetchone()
            if size > format.MAX_MEGABYTES * 2**20 * _ROOM_FOR_CHECKPOINTS:
                raise SaveError("checkpoint-no-room", self.path)
            if older:
                put(self._db, "checkpoints", [(older.name, older)])
                self._db.execute("UPDATE snapshots SET key = ? WHERE key = ?", (older.name, checkpoint.name))
            put(self._db, "checkpoints", [(checkpoint.name, checkpoint)])
            put(self._db, "snapshots", [(checkpoint.name, snapshot)])

    def delete_checkpoint(self, name: str) -> None:
        with self._transaction():
            for table in ("checkpoints", "snapshots"):
                self._db.execute(f"DELETE FROM {table} WHERE key = ?", (name,))

    def check(self) -> None:
        """Raises if the file was damaged while open. It connects afresh, because its own connection caches pages."""
        with reading(self.path, locked=True):
            format.check_file(self.path)
            with closing(connect(self.path)) as db:
                format.check_rows(db)

    @property
    def is_gone(self) -> bool:
        with suppress(OSError):
            return not self.path.exists()
        return False

    def back_up(self) -> None:
        """A failure is ignored: the old backup stays, and the game goes on."""
        if self._owns_backup:
            with suppress(SaveError):
                copy(self.path, backup_of(self.path))

    def claim_backup(self) -> Phrase | None:
        """Frees the backup's path of another game's backup, but of no other file. Returns a notice for the player."""
        backup = backup_of(self.path)
        if self._owns_backup:
            return None
        with suppress(OSError):
            if is_save(backup):
                aside = set_aside(backup, self.path)
                self._owns_backup = True
                return say("save-made-way", path=str(backup), aside=str(aside))
        return say("save-no-backup", path=str(backup))

    def close(self) -> None:
        self._reader.close()
        self._db.close()

    def _migrate(self) -> None:
        """Runs inside a write's transaction, so a write that fails leaves the file in its old format."""
        version = format.version_of(self._db, self.path)
        self._db.execute(f"PRAGMA user_version = {version}")  # a read-only file fails here, before it is copied
        original = original_of(self.path, version)
        if not is_redundant(original, self._db):
            set_aside(original, self.path)
        copy(self.path, original)
        format.migrate(self._db, version)

    def _lock(self) -> None:
        """A file that cannot be written needs no lock."""
        try:
            self._db.execute("BEGIN IMMEDIATE")
        except sqlite3.Error as error:
            if sqlite_code(error) != sqlite3.SQLITE_READONLY:
                raise
        data_version = self._db.execute("PRAGMA data_version").fetchone()
        if self._data_version not in (None, data_version):  # another game slipped in between a commit and this lock
            self._db.rollback()
            raise SaveError("save-in-use", self.path)
        self._data_version = data_version

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with failing_as("save-unwritable", self.path):
            if not self._db.in_transaction:
                self._lock()
            (usual_wait,) = self._db.execute("PRAGMA busy_timeout").fetchone()
            self._db.execute(f"PRAGMA busy_timeout = {_WAIT_FOR_READERS_MS}")  # a reader leaves; another game does not
            try:
                if self._reader is not self._db:
                    self._migrate()
                yield
                self._db.commit()
                if self._reader is not self._db:
                    self._reader.close()
                    self._reader = self._db
            finally:
                self._db.rollback()
                self._db.execute(f"PRAGMA busy_timeout = {usual_wait}")
                with suppress(sqlite3.Error, SaveError):  # the next write tries again, and reports it
                    self._lock()


def new_save(contents: Contents, folder: str = "saves") -> SaveFile:
    """Creates a save with a unique name in the player's folder."""
    with claiming(contents.snapshot.summary.scenario, folder) as path:
        return SaveFile.create(path, contents)


def duplicate(path: Path) -> Path:
    """Copies a save, with its checkpoints, into the player's folder."""
    with claiming(f"{path.stem[:30]}-kept") as target:
        copy(path, target)
    return target


def make_way(path: Path) -> Path | None:
    """Frees `path` for a new game. A valid save there is renamed, and any other file is refused."""
    with reading(path):
        for name in (f"{path}-journal", f"{path}-wal"):  # SQLite deletes these when it makes a database
            if not path.exists() and Path(name).exists():
                raise SaveError("save-in-the-way", path, other=name)
        if not path.exists() or (path.is_file() and not path.stat().st_size and not backup_of(path).exists()):
            return None
    with closing(SaveFile.open(path)) as file:
        file.read()
        owns_backup = file._owns_backup
    with failing_as("save-unwritable", path):
        aside = set_aside(path, path)
        if owns_backup and backup_of(path).exists():
            backup_of(path).rename(backup_of(aside))
        for original, moved in zip(originals_of(path), originals_of(aside), strict=True):
            if is_save(original) and not moved.exists():
                original.rename(moved)
    return aside


def write_game(path: Path, game: Game) -> None:
    """Save a game that nobody is playing, such as a simulation's, so that `bulkhead resume` can open it."""
    make_way(path)
    SaveFile.create(path, Contents(game.adventure.document, SessionState(), Snapshot.of(game, game.view()))).close()


def _common_prefix(old: Sequence[object], new: Sequence[object]) -> int:
    """The length of the common prefix. Rows change only at the end, so it searches backwards for the last match."""
    length = min(len(old), len(new))
    while length and old[length - 1] is not new[length - 1]:
        length -= 1
    return length


@contextmanager
def claiming(name: str, folder: str = "saves") -> Iterator[Path]:
    """Claims a new path, and deletes the file on failure so that a full disk does not collect empty files."""
    path = claim_path(name, folder)
    try:
        yield path
    except SaveError:
        with suppress(OSError):
            path.unlink()
        raise
