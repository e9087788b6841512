import pytest

from tests.ui.outpost import say
from tests.ui.phrasings.situations import playing_from

MAX_TURNS = 2


@pytest.fixture(autouse=True)
def _short_limit(monkeypatch):
    monkeypatch.setattr("ui.session.commands.keep_trying.MAX_TURNS", MAX_TURNS)


@pytest.mark.parametrize(("language", "line"), [("en", "keep waiting"), ("es", "sigue esperando")])
def test_a_quiet_wait_goes_on_to_the_limit(language, line):
    session = playing_from("dock", language)
    turn = session.view.turn
    assert str(MAX_TURNS) in say(session, line)
    assert session.view.turn == turn + MAX_TURNS


def test_keep_trying_repeats_the_last_action():
    session = playing_from("dock", "en")
    turn = session.view.turn
    say(session, "wait", "keep trying")
    assert session.view.turn == turn + 1 + MAX_TURNS


def test_a_rest_that_nobody_needs_is_taken_once():
    session = playing_from("mess", "en")
    turn = session.view.turn
    say(session, "keep resting")
    assert session.view.turn == turn + 1


def test_a_question_does_nothing():
    session = playing_from("dock", "en")
    before = session.game.progress
    say(session, "keep waiting?")
    assert session.game.progress == before


def test_a_wait_is_broken_off_by_danger(monkeypatch):
    monkeypatch.setattr("ui.session.commands.keep_trying.MAX_TURNS", 40)
    session = playing_from("dock", "en")
    assert "keep trying" not in say(session, "keep waiting")
    assert 2 < session.view.turn < 20
