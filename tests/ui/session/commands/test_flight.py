"""`flee` runs until the fight is over, or there is something new to decide."""

import pytest

from engine.ai.bots.strategies import BOTS
from engine.game.game import Game
from engine.loading.loader import load_text
from tests.ships import foe, ship
from tests.ui.outpost import say
from ui.session import Session
from ui.session.commands.flight import next_step


def in_a_fight(language, seed):
    """With the beast next door, and Ana to act."""
    game = Game.new(load_text(ship(foe("mess", awareness="active", behaviour="guard"), start="spine")), seed=seed)
    while game.question and game.question.kind != "action":
        is_turn = game.question.kind == "turn"
        game.answer(*(["wait"] if is_turn else BOTS["careful"](seed).choose(game.question, game.view)))
    return Session.around(game, language)


def deeds(session):
    return [entry.phrase for entry in session.game.journal]


@pytest.mark.parametrize(("language", "line"), [("en", "flee"), ("es", "huye")])
def test_one_word_does_what_several_inputs_would(language, line):
    fleeing, by_hand = in_a_fight(language, 1), in_a_fight(language, 1)
    say(fleeing, line)
    inputs = 0
    while len(deeds(by_hand)) < len(deeds(fleeing)):
        by_hand.pick(next_step(by_hand.client).id)
        inputs += 1
    assert inputs > 1
    assert deeds(by_hand) == deeds(fleeing)


def test_to_wonder_about_it_is_not_to_do_it():
    session = in_a_fight("en", 1)
    before = deeds(session)
    say(session, "flee?")
    assert deeds(session) == before
