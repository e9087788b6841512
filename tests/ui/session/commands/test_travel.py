"""A journey that has paused."""

from engine.game.game import Game
from engine.loading.loader import load
from tests.ui.outpost import say
from ui.session import Session


def test_again_goes_round_a_last_door_that_has_turned_out_to_be_barred():
    session = Session.around(Game.new(load("dead-weight"), seed=3), "en")
    say(session, "go to the tally office")
    assert session.view.zone == "stateroom"
    for _ in range(4):
        if session.view.zone != "tally":
            say(session, "again")
    assert session.view.zone == "tally"
