"""The names that saves get, what the list shows of them, and how a fault in one is told."""

import errno
import os
import re
import sqlite3
from contextlib import closing

import pytest

from engine.game.game import Game
from engine.loading.loader import load_text
from saves.backups import backup_of, is_copy
from saves.errors import SaveError, failing_as
from saves.listing import REPORTS, claim_path, delete_save, latest_save, list_saves, remember
from saves.paths import claim, unquoted
from saves.records import SessionState, Snapshot
from saves.store import Contents, SaveFile, duplicate, new_save
from tests.ships import DEADLINE, ship


@pytest.fixture(scope="module")
def contents():
    game = Game.new(load_text(ship(DEADLINE, crew=("ana", "ben"))), players=2)
    while game.question:
        game.answer("wait")
    return Contents(game.adventure.document, SessionState(language="es"), Snapshot.of(game, game.view(), one_life=True))


def saved(contents, folder="saves"):
    with closing(new_save(contents, folder)) as file:
        return file.path


def test_the_list_shows_a_games_card(contents):
    path = saved(contents)
    (listed,) = list_saves()
    summary = listed.summary
    assert (listed.path, listed.trouble) == (path, None)
    assert (summary.scenario, summary.turn, summary.act, summary.seats, summary.one_life, summary.outcome) == (
        "ship",
        12,
        1,
        2,
        True,
        "loss",
    )
    assert listed.saved_at.timestamp() == pytest.approx(path.stat().st_mtime, abs=1)


def test_the_list_can_be_cut_to_the_latest_few(contents):
    paths = [saved(contents) for _ in range(3)]
    for path, written in zip(paths, (200, 300, 100), strict=True):
        os.utime(path, (written, written))
    assert [listed.path for listed in list_saves(2)] == [paths[1], paths[0]]


def test_a_scenarios_id_cannot_lead_a_save_out_of_its_folder_or_make_its_name_too_long(home):
    path = claim_path("../" + "a" * 300)
    assert path.parent == home / "saves"
    assert re.fullmatch(r"---a{37}-\d{8}-\d{6}\.bulkhead", path.name)


def test_a_name_that_is_taken_gets_the_next_number(tmp_path):
    assert [claim(tmp_path / "a.md").name for _ in range(3)] == ["a.md", "a-2.md", "a-3.md"]


def test_an_empty_save_is_listed_only_if_it_has_a_backup():
    path = claim_path("ship")
    assert latest_save() is None
    backup_of(path).touch()
    assert [(listed.path, listed.trouble.key) for listed in list_saves()] == [(path, "save-truncated")]


def test_a_save_is_listed_once_wherever_it_lies_and_a_report_never(contents, tmp_path):
    own, report, elsewhere = saved(contents), saved(contents, REPORTS), tmp_path / "game.bulkhead"
    SaveFile.create(elsewhere, contents).close()
    for path in (own, report, elsewhere, elsewhere):
        remember(path)
    assert sorted(listed.path for listed in list_saves()) == sorted([own, elsewhere])


def test_a_duplicate_holds_the_same_game_and_outlives_the_original(contents):
    path = saved(contents)
    second = duplicate(path)
    delete_save(path)
    assert (latest_save(), "-kept-" in second.name) == (second, True)
    with closing(SaveFile.open(second)) as file:
        stored = file.read()
    assert (stored.state, stored.snapshot.summary) == (contents.state, contents.snapshot.summary)


def test_a_save_in_use_is_not_deleted(contents):
    with closing(new_save(contents)) as file, pytest.raises(SaveError) as caught:
        delete_save(file.path)
    assert (caught.value.phrase.key, caught.value.path, file.path.exists()) == ("save-in-use", file.path, True)


def test_a_copy_is_known_by_its_name(tmp_path):
    names = ["a.bulkhead.bak", "a.bulkhead.BAK", "a.bulkhead.format-12", "a.bulkhead", "a.format-", "a.bak.bulkhead"]
    assert [name for name in names if is_copy(tmp_path / name)] == names[:3]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [(' "a b" ', "a b"), ("« a »", "a"), ("“a”", "a"), ('""', ""), ('"', '"'), ("\"a'", "\"a'"), ("it's", "it's")],
)
def test_only_a_matching_pair_of_quotes_is_taken_off(typed, meant):
    assert unquoted(typed) == meant


def sqlite_error(code):
    error = sqlite3.OperationalError("in its own words")
    error.sqlite_errorcode = code
    return error


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (OSError(errno.EDQUOT, "in its own words"), "full"),
        (OSError(errno.EROFS, "in its own words"), "read-only"),
        (OSError(errno.EIO, "in its own words"), "other"),
        (OSError("in its own words"), "other"),
        (sqlite_error(sqlite3.SQLITE_IOERR_FSYNC), "disk"),
        (sqlite_error(sqlite3.SQLITE_READONLY_DBMOVED), "gone"),
        (sqlite3.Error("in its own words"), "other"),
    ],
)
def test_a_refusal_by_the_disk_is_told_with_the_file_and_the_cause(tmp_path, error, cause):
    with pytest.raises(SaveError) as caught, failing_as("file-error", tmp_path):
        raise error
    told = caught.value.phrase.args
    assert (told["path"], told["cause"].args) == (str(tmp_path), {"cause": cause, "detail": "in its own words"})
