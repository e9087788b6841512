"""A story that is told on from a mark is the one that is told from the start."""

import shutil

import pytest

from engine.ai.bots.strategies import BOTS
from engine.loading.loader import load
from engine.narration import Storyteller
from saves.listing import delete_save
from ui.session import Session
from ui.session.host.log_paragraphs import Story


def played(scenario, language, answers=70, players=1):
    session, bot = Session.new(load(scenario), language=language, seed=3, players=players), BOTS["careful"](3)
    for _ in range(answers):
        if session.hand_over:
            session.take_over()
        if session.ask:
            session.pick(*bot.choose(session.game.question, session.game.view))
    return session


def told_afresh(client):
    story = Story(client.narrator, client.live.game.adventure, client.style)
    story.follow(client.hot_seat.log)
    return list(story.lines(0))


@pytest.fixture
def told(monkeypatch):
    """The entries that any storyteller is given from now on."""
    entries, tell = [], Storyteller.tell
    monkeypatch.setattr(Storyteller, "tell", lambda teller, given: entries.extend(given) or tell(teller, given))
    return entries


@pytest.mark.parametrize(("scenario", "language"), [("dead-weight", "en"), ("second-signal", "es")])
def test_a_storytellers_memory_is_all_that_it_carries(scenario, language):
    with played(scenario, language) as session:
        client, memory, lines = session.client, b"", []
        for line in (whole := told_afresh(client)):
            if line.events:
                start = sum(len(one.events) for one in whole[: len(lines)])
                entries = [one.entry for one in client.hot_seat.log[start : start + len(line.events)]]
                teller = Storyteller(client.narrator, session.game.adventure, client.style, memory)
                lines += [one.text for one in teller.tell(entries)] or [line.text]
                memory = teller.memory
    assert lines == [line.text for line in whole]


@pytest.mark.parametrize(("scenario", "language", "players"), [("dead-weight", "es", 1), ("second-signal", "en", 2)])
def test_resuming_tells_only_the_end_until_the_rest_is_asked_for(scenario, language, players, told):
    (closed := played(scenario, language, players=players)).close()
    told.clear()
    with Session.resume(closed.path) as session:
        log = session.log
        first_screen = [log[at] for at in reversed(range(session.fresh - 20, len(log)))][::-1]
        assert 0 < len(told) < len(session.client.hot_seat.log) * 0.7
        assert list(session.log) == told_afresh(session.client)
        assert list(session.log[-len(first_screen) :]) == first_screen


@pytest.mark.parametrize("change", ["deleted", "damaged", "another language", "another game"])
def test_a_cache_that_does_not_fit_changes_nothing(change, home):
    (session := played("dead-weight", "en", 30)).close()
    cached = home / "cache" / "story.msgpack"
    assert cached.exists()
    if change == "deleted":
        shutil.rmtree(cached.parent)
    elif change == "damaged":
        cached.write_bytes(cached.read_bytes()[:-1] + b"\xff")
    elif change == "another game":
        played("second-signal", "en", 40).close()
    with Session.resume(session.path, "es" if change == "another language" else None) as resumed:
        assert list(resumed.log) == told_afresh(resumed.client)


def test_nothing_of_a_game_outlives_its_deleted_save(home):
    (session := played("dead-weight", "en", 30)).close()
    assert list((home / "cache").iterdir())
    delete_save(session.path)
    assert [file for file in home.rglob("*") if file.is_file() and file.suffix != ".json"] == []


def test_an_undo_tells_only_the_end_again(told):
    with played("dead-weight", "en", 30) as session:
        bot = BOTS["careful"](3)
        while not session.client.live.state.undo:
            session.pick(*bot.choose(session.game.question, session.game.view))
        assert session.log
        told.clear()
        session.command("undo")
        lines = list(session.log)
        assert 0 < len(told) < len(session.client.hot_seat.log) / 3
        assert lines == told_afresh(session.client)
