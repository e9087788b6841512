"""Which orders are on offer, and to whom."""

import pytest

from engine.core.prompts import Purpose
from engine.world.actors import kill, knock_out
from tests.ships import ship

VALVE = '[vars]\nopen = false\n[things.valve]\nname = "valve"\nzone = "spine"\nsuccess = [{ set = "open", to = true }]'


def orders(play, whom="ben"):
    return {
        option.verb for option in play.question.options if option.purpose is Purpose.ORDER and option.target == whom
    }


@pytest.mark.parametrize(
    ("given", "offered"),
    [((), {"stay", "post"}), (("stay:ben",), {"follow", "post"}), (("post:ben",), {"follow", "stay"})],
)
def test_the_order_that_a_companion_already_has_is_not_offered(start, given, offered):
    play = start(ship(crew=("ana", "ben"))).pick(*given)
    assert orders(play) == offered | {"send", "control"}
    assert (play.view.turn, play.world.actors["ana"].moves) == (1, 2)


@pytest.mark.parametrize("radio", [True, False])
def test_an_order_at_a_distance_takes_a_radio(start, radio):
    play = start(ship(f"[rules]\nradio = {str(radio).lower()}", crew=("ana", "ben"))).pick("stay:ben", "go:spine")
    assert bool(orders(play)) == radio


def test_only_a_thing_in_a_zone_that_has_been_visited_can_be_assigned(start):
    play = start(ship(VALVE, crew=("ana", "ben")))
    assert "assign" not in orders(play)
    assert play.pick("go:spine", "assign:ben").options == ["use:valve", "cancel"]


@pytest.mark.parametrize("order", ["send", "assign", "lend"])
def test_a_cancelled_order_changes_nothing(start, order):
    play = start(ship(VALVE, crew=("ana", "ben", "cho"), start="spine")).pick("stay:cho")
    play.pick(f"{order}:ben", "cancel")
    ben = play.world.actors["ben"]
    assert (play.kinds(), ben.post, ben.job, ben.leader) == ([], None, None, "ana")


def test_help_can_be_sent_only_to_someone_who_is_on_their_own(start):
    play = start(ship(crew=("ana", "ben", "cho", "dev")))
    assert "lend" not in orders(play)
    assert play.pick("stay:cho", "lend:ben").options == ["aid:cho", "cancel"]


def test_a_companion_who_is_taken_over_drops_their_orders_and_can_be_handed_back(start):
    play = start(ship(crew=("ana", "ben"))).pick("post:ben", "control:ben")
    ben = play.world.actors["ben"]
    assert (set(play.game.plays("p1")), ben.post, ben.job) == ({"ana", "ben"}, None, None)
    play.pick("release:ben")
    assert (play.game.plays("p1"), ben.leader) == (["ana"], "ana")


def test_a_player_whose_character_dies_takes_over_a_companion_who_is_up(start):
    play = start(ship(crew=("ana", "ben", "cy")))
    with play.editing() as world:
        knock_out(world, world.actors["ben"])
        kill(world, world.actors["ana"], "fall")
    assert play.game.plays("p1") == ["cy"]


def test_only_a_player_who_is_here_can_be_accompanied(start):
    play = start(ship(crew=("ana", "ben")), players=2)
    with play.editing() as world:
        world.actors["ben"].zone = "hold"
    assert orders(play) == set()


def test_another_player_takes_no_orders(start):
    assert orders(start(ship(crew=("ana", "ben")), players=2)) == {"accompany"}
