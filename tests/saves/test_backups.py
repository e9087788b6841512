"""A save's neighbours, and other programs, cost no game."""

import shutil
import sqlite3
from contextlib import closing
from threading import Timer

import pytest

from saves.backups import backup_of, copy
from saves.errors import SaveError
from saves.listing import delete_save, list_saves
from tests.ui.outpost import FILE, begin, bulkhead, process, refusal, say
from ui.session import Session


def played(path, *commands):
    with begin(save=path) as session:
        say(session, *commands)
    return path


@pytest.fixture
def save(tmp_path):
    return played(tmp_path / "game.bulkhead", "go east")


def listed_zones():
    return sorted(Session.review(listed.path).view.zone for listed in list_saves() if listed.summary)


def test_the_backup_of_a_deleted_save_is_set_aside_and_listed(save):
    save.unlink()
    aside = save.with_stem("game-2")
    assert f"has been kept as {aside}" in bulkhead("play", FILE, "--save", save, "--seed", 1).stderr
    assert listed_zones() == ["corridor", "dock"]
    assert Session.review(backup_of(save)).view.zone == "dock"


def test_a_backup_that_is_further_on_than_its_save_is_set_aside(save, tmp_path):
    shutil.copy(save, tmp_path / "early")
    with Session.resume(save) as session:
        say(session, "go north")
    shutil.copy(tmp_path / "early", save)
    Session.resume(save).close()
    assert listed_zones() == ["corridor", "galley"]


def test_a_games_own_backup_is_simply_renewed(save):
    for commands in (["save a", "go north", "save a"], ["load act 1", "restart"], ["load previous"], []):
        with Session.resume(save) as session:
            say(session, *commands)
    assert sorted(file.name for file in save.parent.glob("game*")) == ["game.bulkhead", "game.bulkhead.bak"]


def test_any_other_file_in_the_place_of_a_backup_is_left_alone(tmp_path):
    (notes := tmp_path / "notes.bak").write_text("mine")
    assert (
        f"{notes} is in the place of this game's backup" in bulkhead("play", FILE, "--save", tmp_path / "notes").stderr
    )
    bulkhead("play", FILE, "--save", tmp_path / "notes")
    delete_save(tmp_path / "notes")
    assert notes.read_text() == "mine"


def test_a_save_that_is_set_aside_is_listed_and_takes_no_other_backups_place(save):
    played(save.with_stem("game-2"), "go east", "go north").unlink()
    bulkhead("play", FILE, "--save", save)
    assert str(save.with_stem("game-3")) in bulkhead("list", "--saves").stdout
    assert Session.review(backup_of(save.with_stem("game-2"))).view.zone == "galley"


def test_no_save_drops_off_the_list(tmp_path, home):
    paths = [home / "saves" / "no-suffix", *(tmp_path / str(number) for number in range(21))]
    for path in paths:
        played(path)
    assert {listed.path for listed in list_saves()} == set(paths)


def test_deleting_a_damaged_save_keeps_its_last_good_copy(save):
    save.write_bytes(save.read_bytes()[:9000])
    delete_save(save)
    assert (save.exists(), listed_zones()) == (False, ["corridor"])


def test_a_checkpoint_that_cannot_be_read_does_not_unlock_the_save(save):
    with Session.resume(save) as session:
        session._autosave.file._db.execute("UPDATE snapshots SET crc = 0")
        say(session, "look")
        assert "is damaged" in refusal(session, "load act 1")
        _, complaint = process("resume", save).communicate(b"")
        assert b"is open in another game" in complaint


def test_a_game_waits_for_a_program_that_is_reading_its_save(save):
    with Session.resume(save) as session, closing(sqlite3.connect(save, check_same_thread=False)) as reader:
        reader.executescript("BEGIN; SELECT * FROM game")
        (done := Timer(1, reader.rollback)).start()
        say(session, "go north")
        done.join()
        assert (session.path, session.warning, Session.review(backup_of(save)).view.zone) == (save, None, "corridor")
    assert Session.review(save).view.zone == "galley"


def test_a_copy_of_a_locked_save_gives_up(save):
    with closing(sqlite3.connect(save)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(SaveError, match="busy"):
            copy(save, save.with_name("copy"))
    assert not save.with_name("copy").exists()


def test_a_file_with_a_name_that_sqlite_would_take_is_left_alone(tmp_path):
    (diary := tmp_path / "captain-journal").write_text("mine")
    assert f"needs the name {diary}" in bulkhead("play", FILE, "--save", tmp_path / "captain").stderr
    assert diary.read_text() == "mine"


def test_a_new_game_may_take_an_empty_file_unless_a_backup_shows_that_it_was_a_save(save):
    save.write_bytes(b"")
    with pytest.raises(SaveError):
        played(save)
    assert Session.review(backup_of(save)).view.zone == "corridor"
    backup_of(save).unlink()
    assert Session.review(played(save)).view.zone == "dock"
