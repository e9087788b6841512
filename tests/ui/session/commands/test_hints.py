import pytest

from engine.core.ids import LANGUAGES
from engine.game.game import Game
from engine.loading.loader import load, load_text
from tests.engine.story.test_ways import plot
from tests.ui.outpost import FILE, begin, say
from tests.ui.phrasings.situations import SITUATIONS, playing_from
from ui.session import Session


def cold_start():
    return Session.around(Game.new(load("cold-start"), seed=1), "en")


def test_each_hint_says_more_and_the_last_is_the_next_step():
    session = cold_start()
    before = session.game.progress
    hints = [say(session, "hint") for _ in range(4)]
    assert len(set(hints)) == 3
    assert ["again for more" in hint for hint in hints] == [True, True, False, False]
    assert session.game.progress == before


@pytest.mark.parametrize(("language", "word"), list(zip(LANGUAGES, ["hint", "pista"], strict=True)))
@pytest.mark.parametrize("situation", sorted(SITUATIONS))
def test_there_is_a_hint_at_every_kind_of_question(language, word, situation):
    session = playing_from(situation, language)
    assert all(say(session, word) for _ in range(3))


def test_an_authors_hints_come_first():
    own = (
        "[objectives.",
        '[objectives.mend]\ntext = "Mend it."\nuse = "breaker"\nhints = ["Aft.", "Tripped."]\n[objectives.',
    )
    text = FILE.read_text("utf-8").replace(*own, 1)
    session = begin(load_text(text))
    assert [say(session, "hint").splitlines()[0] for _ in range(2)] == ["Aft.", "Tripped."]


@pytest.mark.parametrize(("language", "word"), list(zip(LANGUAGES, ["hint", "pista"], strict=True)))
def test_hints_name_every_way_and_then_lead_down_one(language, word):
    session = Session.around(Game.new(load_text(plot()), seed=1), language)
    hints = [say(session, word) for _ in range(6)]
    assert all(way in hints[0] for way in ("Talk.", "Burn.", "Work."))
    assert "Talk." in hints[1]
