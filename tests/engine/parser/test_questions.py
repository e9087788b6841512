"""A question spends nothing, unless to ask it is the deed."""

from contextlib import suppress

import pytest

from engine.core.errors import BulkheadError
from engine.parser.intents import Answers, Command, Travel
from tests.ui.outpost import begin, refusal, say
from tests.ui.parsing import understand
from tests.ui.phrasings.situations import HAULER, TO_HOLD, Situation, playing_from, reach, session_at
from ui.session import Session

ASKING = {
    "en": ["should I {}", "{}?", "wait, what happens if I {} then"],
    "es": ["¿{}?", "que pasa si {}", "debería {}"],
}


@pytest.mark.parametrize(
    ("language", "question"),
    [
        ("en", "what happens if I push?"),
        ("en", "is pushing risky"),
        ("en", "if I push then what?"),
        ("es", "¿debería forzar?"),
        ("es", "si fuerzo que pasa"),
    ],
)
def test_a_question_about_a_push_is_told_the_option_and_its_rule(language, question):
    session = playing_from("push", language)
    before, push = session.game.progress, next(choice for choice in session.ask.choices if choice.id == "push")
    told = say(session, question)
    assert session.game.progress == before
    assert push.in_words in told
    assert "dice.push" in told


@pytest.mark.parametrize("language", ASKING)
@pytest.mark.parametrize("name", ["galley", "melee", "block", "buy-dice", "momentum"])
def test_no_option_is_taken_by_asking_about_it(name, language):
    session, read = session_at(name, language), []
    for number, choice in enumerate({choice.verb: choice for choice in session.ask.choices}.values()):
        question = ASKING[language][number % 3].format(choice.label.replace("?", "").replace("¿", ""))
        if choice.verb not in ("ask", "examine") or number % 3 != 1:
            with suppress(BulkheadError):
                read.append(understand(session, question))
    assert read
    assert [intent for intent in read if isinstance(intent, Answers | Travel)] == []


@pytest.mark.parametrize(
    "question", ["should I restart?", "can I undo", "again?", "should I look then go east", "is it 4471?"]
)
def test_nor_is_a_command_or_the_rest_of_a_chain_carried_out(question):
    session = begin()
    say(session, "take flare", "use locker" if "4471" in question else "drop flare")
    before = session.game.progress
    assert say(session, question)
    assert session.game.progress == before


def test_a_question_does_not_pass_over_the_swapping_of_cards():
    assert refusal(Session.around(reach(Situation(HAULER, TO_HOLD, "swap")), "en"), "aim at him?")


@pytest.mark.parametrize(
    ("name", "question", "intent"),
    [
        ("galley", "What was that noise?", Answers.singly("ask:noise")),
        ("galley", "cook, what was that?", Answers.singly("ask:noise")),
        ("galley", "osei, can you wait here?", Answers.singly("stay:medic")),
        ("mess", "what's on the terminal?", Answers.singly("examine:terminal")),
        ("mess", "where can I go?", Command("exits")),
    ],
)
def test_asking_may_be_the_deed(name, question, intent):
    assert understand(session_at(name, "en"), question) == intent


@pytest.mark.parametrize("question", ["should I ask the cook about the noise?", "is the cook dangerous?"])
def test_a_question_about_someone_is_not_put_to_them(question):
    session = playing_from("galley")
    before = session.game.progress
    with suppress(BulkheadError):
        session.command(question)
    assert session.game.progress == before


def test_a_question_with_no_answer_is_told_what_to_try():
    assert "no answer to that question" in refusal(begin(), "how much is left?")
