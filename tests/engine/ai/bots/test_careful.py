"""The careful bot finds its way through what authors write, from the objectives alone."""

import pytest

from engine.ai.bots.strategies import BOTS
from engine.world.actors import knock_out
from engine.world.state import Fight
from tests.ships import DEADLINE, foe, ship

WIN = '[endings.won]\noutcome = "win"\n'
LEVER = '[things.lever]\nname = "lever"\nzone = "mess"\nsuccess = [{ end = "won" }]\n'
PULL = '[objectives.pull]\ntext = "Pull the lever."\nuse = "lever"\n'
PLOTS = {
    "a thing that needs what is in a container": LEVER
    + 'needs = "hand-lamp"\n[things.locker]\nname = "locker"\nzone = "hold"\ncontains = ["hand-lamp"]\n',
    "a code that is in a log": LEVER
    + 'keypad = { code = "417", known_when = "read(\'note\')" }\n[things.desk]\nname = "desk"\nzone = "hold"\n'
    + '[logs.note]\nthing = "desk"\ntitle = "Note"\ntext = "417"\n[objectives.code]\ntext = "Read."\nread = "note"\n',
    "a thing that must wait for a later objective": LEVER
    + 'when = "visited(\'plant\')"\n[objectives.look]\ntext = "Look."\nreach = "plant"\nwhen = "turn > 1"\n',
}


@pytest.mark.parametrize("plot", PLOTS)
def test_it_wins(start, plot):
    game, bot = start(ship(DEADLINE + WIN + PULL + PLOTS[plot])).game, BOTS["careful"](0)
    while game.question:
        game.answer(*bot.choose(game.question, game.view))
    assert game.result.ending == "won"
    assert {objective.state for objective in game.view().objectives} == {"done"}


def test_it_does_not_shoot_a_person_who_is_down(start):
    play = start(ship(foe("vault", "creature = false", id_="thug") + foe("cellar")))
    with play.editing() as world:
        world.actors["thug"].zone, world.actors["ana"].gear[-1].held = "berth", True
        knock_out(world, world.actors["thug"])
        world.state.fight = Fight(["ana", "thug", "beast"])
    assert "shoot:thug" in play.options
    assert not BOTS["careful"](0).choose(play.question, play.game.view)[0].endswith(":thug")


@pytest.mark.parametrize(("zone", "first"), [("mess", "use:lever"), ("berth", "ping")])
def test_with_nothing_near_it_sweeps_before_a_walk_and_not_before_work(start, zone, first):
    game = start(ship(DEADLINE + WIN + PULL + LEVER, start=zone)).game
    assert BOTS["careful"](0).choose(game.question, game.view) == [first]
