"""The careful bot weighs an optional objective against the walk, the countdown and the danger."""

import pytest

from engine.ai.bots.strategies import BOTS
from tests.ships import foe, ship


def plot(worth, turns):
    """The store is a move off the way to the lever, so the jewel costs two moves and a Turn's work."""
    return f"""
endings.won.outcome = "win"
endings.late.outcome = "loss"
timers.air = {{ label = "Air", turns = {turns}, running = true, do = [{{ end = "late" }}] }}
things.lever = {{ name = "lever", zone = "hold", success = [{{ end = "won" }}] }}
things.jewel = {{ name = "jewel", zone = "store", success = [{{ say = "It comes loose." }}] }}
triggers.plan = {{ on = "started", repeat = "once", do = [{{ reveal = ["spine", "store", "mess", "hold"] }}] }}
objectives.pull = {{ text = "Pull the lever.", use = "lever" }}
objectives.jewel = {{ text = "Take the jewel.", use = "jewel", optional = true, worth = {worth} }}
"""


@pytest.mark.parametrize(
    ("worth", "turns", "guard", "taken"),
    [(6, 40, "", True), (3, 40, "", False), (6, 9, "", False), (6, 40, foe("store", "pace = 0"), False)],
    ids=["worth it", "too far", "too late", "guarded"],
)
def test_it_makes_a_detour_only_if_it_is_worth_it(start, worth, turns, guard, taken):
    doors = {"store": 'state = "open"'}
    game, bot = start(ship(plot(worth, turns) + guard, doors=doors)).game, BOTS["careful"](0)
    while game.question:
        game.answer(*bot.choose(game.question, game.view))
    assert (game.truth.state.story.objectives["jewel"] == "done") == taken
    assert guard or game.result.ending == "won"
