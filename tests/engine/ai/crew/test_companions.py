"""Companions take orders, and act on what their seat knows."""

import pytest

from engine.rulesets.registry import RULESETS
from engine.world.actors import kill, knock_out
from tests.ships import foe, ship, trigger

pytestmark = pytest.mark.parametrize("ruleset", RULESETS)

VALVE = '[vars]\nopen = false\n[things.valve]\nname = "valve"\nzone = "berth"\nsuccess = [{ set = "open", to = true }]'


def zones(play):
    return [mate.zone for mate in play.world.crew()]


def test_one_who_is_told_to_stay_hides_and_one_who_is_told_to_guard_does_not(start, ruleset):
    play = start(ship(ruleset=ruleset, crew=("ana", "ben", "cy")))
    play.pick("stay:ben", "post:cy", "go:spine", "go:mess")
    assert zones(play) == ["mess", "berth", "berth"]
    assert [mate.hidden for mate in play.world.crew()] == [False, True, False]


def test_one_who_is_sent_goes_there_and_comes_back_when_called(start, ruleset):
    play = start(ship(ruleset=ruleset, crew=("ana", "ben")))
    play.pick("send:ben", "go:spine", "wait")
    assert zones(play) == ["berth", "spine"]
    play.pick("follow:ben", "wait")
    assert zones(play) == ["berth", "berth"]


def test_one_who_is_told_to_use_a_thing_goes_back_for_it_and_then_rejoins(start, ruleset):
    play = start(ship(VALVE, ruleset=ruleset, crew=("ana", "ben")))
    play.pick("go:spine", "go:mess", "assign:ben", "use:valve", "wait")
    assert zones(play) == ["mess", "berth"]
    play.pick("wait")
    assert play.world.state.story.vars["open"]
    play.pick("wait")
    assert zones(play) == ["mess", "mess"]
    assert "assign:ben" not in play.options


def test_one_who_is_sent_to_help_another_keeps_with_them(start, ruleset):
    play = start(ship(ruleset=ruleset, crew=("ana", "ben", "cy")))
    assert "lend:cy" not in play.options
    play.pick("send:ben", "go:spine", "lend:cy", "aid:ben", "wait")
    assert zones(play) == ["berth", "spine", "spine"]


def test_one_who_is_sent_to_the_fallen_goes_to_them(start, ruleset):
    play = start(ship(ruleset=ruleset, crew=("ana", "ben", "cy")))
    play.pick("stay:ben", "go:spine", "go:mess")
    with play.editing() as world:
        knock_out(world, world.actors["ben"])
    play.pick("lend:cy", "aid:ben", "wait")
    assert zones(play) == ["mess", "berth", "berth"]


def test_a_companion_does_not_walk_into_a_known_enemy(start, ruleset):
    play = start(ship(foe("vault", ruleset=ruleset), ruleset=ruleset, crew=("ana", "ben"), start="store"))
    play.pick("go:spine", "go:berth", "send:ben", "go:store")
    with play.editing() as world:
        beast = world.actors["beast"]
        beast.zone, beast.moved, beast.mind.home = "spine", True, "spine"
    play.pick("ping")
    while play.question.kind != "turn":
        play.pick(max(play.question.options, key=lambda option: option.merit).id)
    play.pick("wait")
    assert zones(play) == ["berth", "berth"]


def test_a_player_carries_on_as_a_survivor_and_later_as_a_newcomer(start, ruleset):
    joins = trigger("joins", "entered", '{ direct = "beast", side = "crew" }', 'zone = "spine"')
    play = start(ship(foe("vault", ruleset=ruleset) + joins, ruleset=ruleset, crew=("ana", "ben", "cy")), players=2)
    with play.editing() as world:
        kill(world, world.actors["ana"], "fall")
    assert play.game.plays("p1") == ["cy"]
    with play.editing() as world:
        kill(world, world.actors["cy"], "fall")
    assert play.game.plays("p1") == []
    play.pick("go:spine")
    assert play.game.plays("p1") == ["beast"]
