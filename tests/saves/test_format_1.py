"""Migrating a save from format 1."""

import errno
import gzip
import sqlite3
from contextlib import closing

import pytest

from saves import format, store
from saves.backups import original_of
from saves.errors import SaveError
from saves.listing import delete_save, list_saves
from saves.store import SaveFile
from tests.saves.make_fixtures import FIXTURES
from tests.ui.outpost import bulkhead
from ui.session import Session

RELEASED = gzip.decompress((FIXTURES / "format-1" / "cold-start-stealth.bulkhead.gz").read_bytes())


@pytest.fixture
def old(home):
    (home / "saves").mkdir(parents=True)
    (path := home / "saves" / "old.bulkhead").write_bytes(RELEASED)
    return path


def version(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def test_playing_migrates_it_and_keeps_the_original_until_the_game_is_deleted(old):
    assert bulkhead("resume", old, "--plain", typed=["save here"]).exit_code == 0
    assert (version(old), version(original_of(old, 1))) == (2, 1)
    before = Session.review(original_of(old, 1)).game.journal
    assert Session.review(old).game.journal[: len(before)] == before
    delete_save(old)
    assert list(old.parent.iterdir()) == []


def test_listing_and_reviewing_write_nothing(old):
    assert list_saves()[0].summary.scenario == Session.review(old).game.adventure.scenario.id == "cold-start"
    assert (list(old.parent.iterdir()), old.read_bytes()) == ([old], RELEASED)


def test_a_read_only_one_goes_on_in_a_new_file_with_its_checkpoints(old, monkeypatch):
    with closing(SaveFile.open(old)) as file:
        checkpoints = file.checkpoints()
    uri_of = format.uri_of  # permissions would not stop a superuser
    monkeypatch.setattr(format, "uri_of", lambda path: uri_of(path).replace("=rw", "=ro" if path == old else "=rw"))
    result = bulkhead("resume", old, "--plain", typed=["look"])
    assert (result.exit_code, "read-only" in result.stderr) == (0, True)
    assert (old.read_bytes(), original_of(old, 1).exists()) == (RELEASED, False)
    (new,) = {save.path for save in list_saves()} - {old}
    with closing(SaveFile.open(new)) as file:
        assert (version(new), file.checkpoints()) == (2, checkpoints)


def test_a_write_that_fails_leaves_the_migration_to_the_next(old, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "full")

    with closing(SaveFile.open(old)) as file:
        contents = file.read()
        with monkeypatch.context() as patch:
            patch.setattr(store, "put", full)
            with pytest.raises(SaveError):
                file.write(contents)
        assert version(old) == 1
        file.write(contents)
    assert version(old) == 2
