"""No typed line but `delete save` loses a position for good."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies as st

from saves import format
from tests.ui.outpost import WIN, begin, refusal, say
from ui.session import Session

LONG = "before the door with the keypad in the hold, "


def turn_of(session, command):
    say(session, command)
    return session.view.turn


@pytest.mark.parametrize(
    ("language", "commands"),
    [
        ("en", ["save a", "wait", "wait", "wait", "load a", "load act 1"]),
        ("en", ["wait", "wait", "wait", "restart", "restart"]),
        ("en", ["wait", "wait", "wait", "restart"]),
        ("en", ["wait", "wait", "wait", "save a", "load act 1", "save a"]),
        ("es", ["guardar b", "esperar", "esperar", "esperar", "cargar b", "reiniciar"]),
        ("es", ["esperar", "esperar", "esperar", "guardar b", "reiniciar", "guardar b"]),
    ],
)
def test_the_reply_says_how_to_have_the_furthest_position_back(language, commands):
    with begin(language=language) as session:
        offered = re.findall(r'["«]((?:load|cargar) [^"»]+)', say(session, *commands))
    with Session.resume(session.path) as session:
        assert turn_of(session, offered[-1]) == 4


@settings(max_examples=8)
@given(st.lists(st.sampled_from(["wait", "save a", "load a", "load previous", "load act 1", "restart"]), max_size=10))
def test_every_position_that_is_saved_or_left_can_be_loaded(commands):
    with begin() as session:
        say(session, "wait", "save a", "restart")
        wanted = []
        for command in commands:
            wanted += [session.game.progress] if command != "wait" else []
            say(session, command)
        kept = []
        for name in re.findall(r'^"(.*)":', say(session, "saves"), re.MULTILINE):
            kept.append(session._autosave.file.snapshot_at(name).bookmark.progress)
        assert [position for position in wanted if position not in kept] == []


@pytest.mark.parametrize(
    "names", [(f"{LONG}first try", f"{LONG}second try"), ("A+", "A-"), ("ano", "año"), ("1.5", "1-5"), ("b", "B")]
)
def test_names_that_differ_are_kept_apart(names):
    with begin() as session:
        assert "in use" not in say(session, f"save {names[0]}", "wait", f"save {names[1]}")
        assert [turn_of(session, f"load {name}") for name in names] == [1, 2]


def test_a_name_is_found_without_its_accents_or_quotes_unless_it_could_be_another():
    with begin() as session:
        say(session, 'save "Año 1"', "wait")
        assert turn_of(session, "load ano 1") == 1
        say(session, "save ano 1")
        assert '"Año 1" and "ano 1"' in refusal(session, "load áno 1")


def test_a_name_used_twice_at_one_moment_says_so_and_adds_nothing():
    with begin() as session:
        assert "in use already" in say(session, "save a", "save a")
        assert [point.name for point in session.checkpoints] == ["act 1", "a"]


@pytest.mark.parametrize("name", ["previous (2)", "Anterior", "acto 7", "act 2 (1)"])
def test_the_games_own_names_are_reserved_in_both_languages(name):
    with begin() as session:
        assert "Choose another" in refusal(session, f"save {name}")


def test_the_start_of_an_act_is_kept_from_an_earlier_try():
    with begin() as session:
        say(session, *WIN[:3])
        first = session.game.progress
        assert "Start of Act 2, on an earlier try" in say(session, "load act 1", "wait", *WIN[:3], "saves")
        say(session, "load act 2 (1)")
        assert session.game.progress == first


def test_going_to_and_fro_does_not_fill_the_save():
    with begin() as session:
        say(session, "wait", "load act 1", *["load previous"] * 8)
        assert len(session.checkpoints) == 4


def test_a_position_that_cannot_be_kept_is_not_left(monkeypatch):
    with begin() as session:
        say(session, "wait")
        monkeypatch.setattr(format, "MAX_MEGABYTES", session.path.stat().st_size / 2**20)
        for command in ("load act 1", "restart", "save a"):
            assert "no room for another checkpoint" in refusal(session, command)


def test_a_finished_one_life_game_is_kept_when_it_is_begun_again():
    with begin(one_life=True) as session:
        say(session, *WIN, "restart")
        (told,) = (line.text for line in session.log if line.kind == "save-copy-kept")
        assert session.ending is None
    assert Session.review(Path(shlex.split(told)[-1])).ending


@pytest.mark.parametrize(
    ("language", "commands", "left"),
    [
        ("en", ["save a", "save A", "delete save a"], ["act 1", "A"]),
        ("en", ['save "the door"', 'delete save "the door"', "delete checkpoint act 1"], []),
        ("es", ["esperar", "cargar acto 1", "borrar partida anterior"], ["act 1"]),
    ],
)
def test_a_deleted_checkpoint_is_gone_and_the_others_load(language, commands, left):
    with begin(language=language) as session:
        say(session, *commands)
    with Session.resume(session.path) as session:
        assert ([point.name for point in session.checkpoints], session.warning) == (left, None)
        for name in left:
            session.do("load", name)


def test_nothing_is_deleted_by_a_near_name_by_no_name_or_by_again():
    with begin() as session:
        say(session, "save Año", "save b", "delete save b", "save b")
        assert "exact name: delete save Año" in refusal(session, "delete save ano")
        assert "Nothing is saved" in refusal(session, "delete save c")
        assert '"Año"' in say(session, "delete save")
        assert "never repeated" in refusal(session, "again")
        assert [point.name for point in session.checkpoints] == ["act 1", "Año", "b"]


def test_deleting_makes_room(monkeypatch):
    with begin() as session:
        say(session, *(f"save mark {number}" for number in range(8)))
        monkeypatch.setattr(format, "MAX_MEGABYTES", (session.path.stat().st_size - 1) / 2**20 / 0.75)
        assert "no room" in refusal(session, "save b")
        say(session, *(f"delete save mark {number}" for number in range(8)))
        assert "Saved as" in say(session, "save b")


def test_a_crash_after_deleting_leaves_a_backup_that_is_still_the_games_own(tmp_path):
    with begin() as session:
        say(session, "wait", "save a")
    with Session.resume(session.path) as session:
        say(session, "delete save a")
        crashed = shutil.copytree(session.path.parent, tmp_path / "crashed") / session.path.name
    with Session.resume(crashed) as session:
        assert session.warning is None
