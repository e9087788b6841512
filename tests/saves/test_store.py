import errno
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from engine.game.game import Game
from saves import atomic_write, format, paths, recovery, store
from saves.backups import backup_of
from saves.errors import SaveError
from saves.listing import delete_save, latest_save, list_saves
from tests.ui.outpost import FILE, begin, bulkhead, carried, json_lines, outpost, say
from ui.session import Session


@pytest.fixture
def save(tmp_path):
    with begin(save=tmp_path / "game.bulkhead") as session:
        say(session, "take flare", "go east")
    return session.path


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


def grow(path):
    with path.open("r+b") as file:
        file.truncate((format.MAX_MEGABYTES + 1) * 2**20)


HARMS = {
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "the end of the file is missing": lambda path: path.write_bytes(path.read_bytes()[:10]),
    "has been cut short": lambda path: path.write_bytes(b""),
    "not a Bulkhead save": lambda path: path.write_text("Dear diary, " * 20),
    "is not a Bulkhead": lambda path: run_sql(path, "PRAGMA application_id = 7"),
    "damaged": lambda path: path.write_bytes(path.read_bytes().replace(b'"turn":1', b'"turn":2')),
    "is damaged": lambda path: run_sql(path, "DELETE FROM journal WHERE key = 2"),
    "is damaged.": lambda path: run_sql(path, "CREATE TRIGGER t AFTER INSERT ON game BEGIN DELETE FROM notes; END"),
    "damaged. It": lambda path: run_sql(path, "UPDATE snapshots SET body = replace(body, 'dock', 'duck')"),
    "newer Bulkhead, in format 3": lambda path: run_sql(path, "PRAGMA user_version = 3"),
}


@pytest.mark.parametrize("cause", HARMS)
def test_an_unfit_save_is_refused_with_its_cause_left_alone_and_its_backup_offered(save, cause):
    waiting = json_lines("resume", save)
    HARMS[cause](save)
    harmed = save.read_bytes()
    for arguments in (("resume", save), ("replay", save), ("play", FILE, "--save", save)):
        result = bulkhead(*arguments, "--plain")
        assert (result.exit_code, result.stdout) == (1, "")
        assert cause in result.stderr
    assert f"bulkhead resume {backup_of(save)}" in bulkhead("resume").stderr
    assert json_lines("resume", backup_of(save)) == waiting
    assert save.read_bytes() == harmed


def test_an_oversized_save_is_refused_unread(save):
    grow(save)
    assert "far more than any save" in bulkhead("resume", save).stderr


def test_a_missing_save_and_a_folder_are_named(tmp_path):
    assert "There is no saved game yet" in bulkhead("resume").stderr
    assert "There is no save at" in bulkhead("resume", tmp_path / "nothing").stderr
    assert "not a Bulkhead save" in bulkhead("resume", tmp_path).stderr
    assert not (tmp_path / "nothing").exists()


def test_the_name_of_a_file_is_not_given_a_capital(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("story.md").write_text("no")
    assert bulkhead("resume", "story.md").stderr.startswith("story.md is not")


def test_a_second_game_on_one_save_is_refused_and_the_first_plays_on(save):
    with Session.resume(save) as first:
        say(first, "look")
        for arguments in (("resume", save), ("play", FILE, "--save", save)):
            assert "is open in another game" in bulkhead(*arguments).stderr
        assert list_saves()[0].summary.turn == 1
        with pytest.raises(SaveError, match="save-in-use"):
            delete_save(save)
        say(first, "go north")
        assert first.warning is None
    assert json_lines("resume", save)[0]["view"]["zone"] == "galley"


def test_a_game_that_finds_its_save_written_by_another_does_not_write_over_it(save):
    with Session.resume(save) as first:
        first._autosave.file._db.rollback()  # the instant between a commit and the next lock
        json_lines("resume", save, commands=["go north"])
        say(first, "go west")
        assert "open in another game" in first.warning
    assert Session.review(save).view.zone == "galley"
    assert Session.review(first.path).view.zone == "dock"


def test_a_new_game_keeps_the_save_that_was_in_its_place(save):
    assert "has been kept as" in bulkhead("play", FILE, "--save", save).stderr
    assert Session.review(save).view.zone == "dock"
    assert Session.review(save.with_stem("game-2")).view.zone == "corridor"


def test_a_failure_part_way_through_a_write_leaves_the_game_one_answer_earlier(save, monkeypatch):
    def put(db, table, rows):
        format.put(db, table, rows)
        if table == "journal":
            raise sqlite3.OperationalError("disk I/O error")

    session = Session.resume(save)
    monkeypatch.setattr(store, "put", put)
    say(session, "drop flare")
    session.close()
    monkeypatch.setattr(store, "put", format.put)
    assert "flare" in carried(Session.resume(save))


def test_a_full_disk_is_told_play_goes_on_and_the_save_catches_up(save, home):
    (home / "saves").write_text("so that there is no room here either")
    with Session.resume(save) as session:
        db = session._autosave.file._db
        db.execute("PRAGMA max_page_count = 1")  # SQLite takes this as its present size
        say(session, *["help", "more"] * 5, "go north")
        assert "the disk is full" in session.warning
        db.execute("PRAGMA max_page_count = 100000")
        say(session, "go south")
        assert session.warning is None
        log = list(session.log)
    assert list(Session.resume(save).log) == log


@pytest.mark.parametrize("harm", [HARMS["cut short"], HARMS["damaged"], Path.unlink])
@pytest.mark.parametrize("commands", [[], ["look", "look"]])
def test_a_file_that_comes_to_harm_in_play_costs_neither_the_game_nor_its_backup(save, harm, commands):
    with Session.resume(save) as session:
        say(session, "go north")
        harm(save)
        say(session, *commands)
    assert Session.review(latest_save()).view.zone == "galley"
    assert Session.review(backup_of(save)).view.zone in ("corridor", "galley")


def test_a_deleted_file_is_left_for_another_at_once(save):
    with Session.resume(save) as session:
        save.unlink()
        say(session, "go north")
        assert f"it has been moved or deleted. It is saved to {session.path}" in session.warning
        assert [listed.path for listed in list_saves()] == [session.path]


def test_a_file_that_keeps_failing_is_left_for_another_before_a_closed_terminal_can_cost_the_game(save):
    with Session.resume(save) as session:
        save.rename(save.with_suffix(".old"))
        save.touch()
        say(session, "go north")
        assert session.path == save
        say(session, "go south")
        assert str(session.path) in session.warning
        assert [listed.summary.turn for listed in list_saves() if listed.path != save] == [2]


def test_the_backup_is_renewed_with_each_act(save):
    with Session.resume(save) as session:
        say(session, "go east", "use breaker")
        assert Session.review(backup_of(save)).view.act == 2


def test_a_disk_with_no_room_for_a_save_is_not_littered_with_empty_ones(home, monkeypatch):
    def lay_out(_):
        raise OSError(errno.ENOSPC, "")

    monkeypatch.setattr(format, "lay_out", lay_out)
    assert "the disk is full" in bulkhead("play", FILE, typed=["look", "look"]).stderr
    assert list((home / "saves").iterdir()) == []


def test_a_backup_in_a_folder_that_cannot_be_written_goes_on_in_the_players_own(save, home, monkeypatch):
    def claim(path):
        if path.parent == save.parent:
            raise PermissionError(errno.EACCES, "")
        return paths.claim(path)

    monkeypatch.setattr(atomic_write, "claim", claim)  # file modes would not stop root
    with Session.resume(backup_of(save)) as session:
        assert (session.path.parent, session.view.zone) == (home / "saves", "corridor")


def test_with_no_folder_to_save_in_a_game_says_so_and_still_plays(home):
    home.write_text("a file where the folder should be")
    result = bulkhead("play", FILE, "--plain", typed=["go east"])
    assert "Main corridor" in result.stdout
    assert "cannot be saved" in result.stderr
    assert result.exit_code == 1
    assert bulkhead("play", FILE, "--save", home / "game").stdout == ""


def test_a_save_that_cannot_be_written_goes_on_in_the_players_folder(save, home, monkeypatch):
    def connect(path):
        db = format.connect(path)
        db.execute(f"PRAGMA query_only = {path == save}")
        return db

    monkeypatch.setattr(store, "connect", connect)  # file modes would not stop a test that runs as root
    with Session.resume(save) as session:
        assert "read-only" in session.warning
        say(session, "go north")
        assert (session.path.parent, session.warning) == (home / "saves", None)
        assert [point.name for point in session.checkpoints] == ["act 1"]
    assert Session.review(latest_save()).view.zone == "galley"


def test_a_save_plays_on_whatever_becomes_of_its_scenario_file(tmp_path):
    copy = tmp_path / "copy.toml"
    copy.write_text(FILE.read_text("utf-8"), "utf-8")
    json_lines("play", copy, "--seed", 1)
    copy.write_text("ruined")
    assert json_lines("resume", commands=["go east"]) == json_lines("play", FILE, "--seed", 1, commands=["go east"])


def test_answers_that_no_longer_fit_go_back_to_the_start_of_the_action(tmp_path):
    with begin(save=tmp_path / "game") as session:
        say(session, "use locker", "4")
    with closing(format.connect(session.path)) as db:
        bookmark = format.get(db, "game", "bookmark", dict)
        bookmark["answers"][1]["picks"] = ["key:ten"]
        format.put(db, "game", [("bookmark", bookmark)])
    (prompt,) = json_lines("resume")
    assert prompt["kind"] == "turn"
    assert prompt["events"][-1]["kind"] == "save-rewound"


def test_an_older_format_is_migrated_and_the_original_kept(save, monkeypatch):
    def to_spanish(db):
        format.put(db, "game", [("desk", format.get(db, "game", "desk", dict) | {"language": "es"})])

    monkeypatch.setattr(format, "FORMAT", 3)
    monkeypatch.setitem(format.MIGRATIONS, 2, to_spanish)
    assert list_saves()[0].summary.scenario == "outpost"
    assert run_sql(save, "PRAGMA user_version") == [(2,)]
    assert json_lines("resume", save)[0]["view"]["here"]["name"] == "pasillo central"
    assert run_sql(save, "PRAGMA user_version") == [(3,)]
    assert run_sql(save.with_name("game.bulkhead.format-2"), "PRAGMA user_version") == [(2,)]
    monkeypatch.setattr(format, "FORMAT", 2)  # back to the older Bulkhead, to which the backup is too new as well
    assert f"bulkhead resume {save}.format-2" in bulkhead("resume", save).stderr
    assert Session.review(recovery.recover(save)).language == "en"


def test_an_answer_writes_only_its_own_rows_however_long_the_game(save):
    with Session.resume(save) as session:
        db, written = session._autosave.file._db, []
        for _ in range(2):
            say(session, *["look"] * 20)
            before = db.total_changes
            say(session, "drop flare", "take flare")
            written.append(db.total_changes - before)
    assert written == [10, 10]


def test_the_list_has_the_latest_first_and_says_what_is_wrong_with_a_bad_one(save, home):
    begin(one_life=True).close()
    (home / "saves" / "bad.bulkhead").write_text("no")
    cards = [
        (listed.summary and listed.summary.one_life, listed.trouble and listed.trouble.key) for listed in list_saves()
    ]
    assert cards == [(None, "save-foreign"), (True, None), (False, None)]
    delete_save(save)
    assert len(list_saves()) == 2
    assert not backup_of(save).exists()


def test_a_game_that_nobody_played_can_be_written_and_resumed(tmp_path):
    game = Game.new(outpost(), seed=1)
    game.answer("go:corridor")
    store.write_game(tmp_path / "crash", game)
    assert json_lines("resume", tmp_path / "crash")[0].items() >= {"id": 2, "kind": "turn"}.items()
