"""Players' words to each other, their names and their languages, at one keyboard."""

import pytest

from engine.core.errors import AnswerError
from engine.loading.loader import load_text
from tests.engine.stealth.test_covert import CREW, STORY
from tests.ships import ship
from ui.session import Session


@pytest.fixture
def session():
    with Session.new(load_text(ship(STORY, crew=CREW)), language="en", seed=1, players=3) as session:
        yield session


def screen(session):
    return "\n".join(line.text for line in session.log)


def test_a_note_is_written_and_read_under_covers_that_come_for_everyone(session):
    session.command("whisper")
    session.take_over()
    session.command("whisper to ben: don't; trust {cy}?")
    read = {}
    for seat in ("p2", "p3"):
        session.command("hide")
        assert (session.hand_over, "trust {cy}" in screen(session) and not session.alone) == (seat, False)
        session.take_over()
        read[seat] = "Player 1 (Ana), only to Player 2 (Ben): don't; trust {cy}?" in screen(session)
    assert read == {"p2": True, "p3": False}


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ("in secret", "pocket the key", "sabotage pump")),
        ("es", ("en secreto", "roba key", "sabotea pump")),
    ],
)
def test_a_deed_is_offered_only_under_a_cover(session, language, lines):
    session.set_language(language)
    for deed in lines[1:]:
        assert not any(choice.purpose == "covert" for choice in session.ask.choices)
        session.command(lines[0])
        session.take_over()
        session.command(deed)
    assert (len(session.game.truth.actors["ana"].stash), session.game.truth.state.story.tampered) == (1, ["pump"])


def test_a_name_is_shown_and_can_be_whispered_to(session):
    session.command("call me María José")
    session.command("say Wait for me.")
    session.command("hide")
    assert "María José (Ana): Wait for me." in screen(session)
    for name, error in (("maria jose", "taken"), ("Cy", "taken"), ("x" * 25, "unfit"), ("", "unfit")):
        with pytest.raises(AnswerError, match=error):
            session.command(f"call me {name}")
    session.command("whisper maría josé hello")
    assert session.news("p1")[-1].text.endswith("only to María José (Ana): hello")


def test_each_seat_keeps_its_own_language(session):
    session.command("my language es")
    languages = []
    for _ in range(4):
        languages.append(session.language)
        session.pick("wait")
    assert languages == ["es", "en", "en", "es"]
