"""A journey that pauses, or goes round danger."""

import pytest

from engine.game.game import Game
from engine.loading.loader import load, load_text
from engine.parser.memory import Memory
from engine.world.charting import chart_zone
from engine.world.state import Sighting
from tests.ships import ship
from tests.ui.outpost import say
from ui.session import Session
from ui.session.commands.travel import _change_of_way


def test_again_goes_round_a_last_door_that_has_turned_out_to_be_barred():
    session = Session.around(Game.new(load("dead-weight"), seed=3), "en")
    say(session, "go to the tally office")
    assert session.view.zone == "stateroom"
    for _ in range(4):
        if session.view.zone != "tally":
            say(session, "again")
    assert session.view.zone == "tally"


def ring(blip):
    """A ship with a short and a long way to the hold, and a blip on the tracker."""
    ways = [("store", "cellar"), ("cellar", "keel"), ("keel", "hold")]
    loop = "".join(f'[[borders]]\nbetween = ["{one}", "{other}"]\nkind = "open"\n' for one, other in ways)
    game = Game.new(load_text(ship(loop, start="spine")), seed=1)
    with game.editing() as world:
        knows = world.state.seats["p1"].knows
        for zone in world.scenario.zones:
            chart_zone(world, knows, zone, from_plans=True)
        knows.blips = [Sighting(blip, world.state.turn)]
    return Session.around(game, "en")


@pytest.mark.parametrize(("blip", "times"), [("mess", 1), ("vault", 0)])
def test_a_journey_says_once_that_it_goes_round_danger(blip, times):
    session = ring(blip)
    say(session, "go to the hold")
    assert sum("the long way round" in line.text for line in session.log) == times


def test_a_journey_says_that_it_turns_back_from_a_detour():
    memory, session = Memory(), ring("mess")
    assert _change_of_way(memory, session.view, "hold").key == "travel-detour"
    say(session, "go to the store")
    with session.game.editing() as world:
        world.state.seats["p1"].knows.blips = [Sighting("keel", world.state.turn)]
    assert _change_of_way(memory, session.game.view("p1"), "hold").key == "travel-turned-back"
