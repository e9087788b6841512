"""No way of running keeps a fight going for ever."""

import pytest

from engine.ai.enemies.combat import LONGEST_CHASE, choose_action
from engine.world.doors import set_door, work_door
from engine.world.state import Fight
from tests.engine.ai.options import option
from tests.harness import Play
from tests.ships import foe, ship


@pytest.fixture(params=["year-zero", "2d20"])
def world(request):
    ruleset = request.param
    world = Play(ship(foe("store", ruleset=ruleset, behaviour="hunt"), ruleset=ruleset, start="keel")).world
    world.actors["ana"].zone, world.actors["ana"].hidden = "spine", False
    world.actors["beast"].mind.heralded = True
    world.state.fight = Fight(["ana", "beast"])
    return world


def test_a_door_that_it_has_to_open_twice_in_a_fight_is_broken(world):
    border, states = world.zone_map.borders["store"]["spine"], []
    for _ in range(2):
        set_door(world, border, "shut")
        work_door(world, world.actors["beast"], "spine", "open")
        states.append(world.door(border).state)
    assert states == ["open", "broken"]


@pytest.mark.parametrize(("attacks", "gives_up"), [(False, True), (True, False)])
def test_it_gives_up_a_long_chase_without_a_blow(world, attacks, gives_up):
    beast, run = world.actors["beast"], [option("move", zone="spine"), option("wait")]
    beast.zone = "mess"
    for world.state.fight.round in range(1, LONGEST_CHASE + 1):
        blow = [option("attack", "ana")] if attacks and world.state.fight.round == 5 else []
        assert choose_action(world, beast, beast.mind, blow + run).id == ("attack:ana" if blow else "move:spine")
    world.state.fight.round += 1
    choose_action(world, beast, beast.mind, run)
    assert (beast.mind.reason == "outrun") == gives_up
