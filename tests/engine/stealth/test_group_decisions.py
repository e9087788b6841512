"""An exclusive choice, made with other players in the zone."""

import pytest

from engine.rulesets.registry import RULESETS
from engine.world.facts import answer
from tests.harness import Play
from tests.ships import DEADLINE, ship, trigger

LEVERS = "".join(
    f'[things.{id_}]\nname = "{id_} lever"\nzone = "berth"\nsuccess = [{{ say = "Clunk." }}]\n{more}\n'
    for id_, more in (("red", 'choice = "tow"'), ("blue", 'choice = "tow"'), ("grey", ""))
)


def table(players=3, extra="", ruleset="year-zero"):
    return Play(ship(LEVERS + extra + DEADLINE, ruleset=ruleset, crew=("ana", "ben", "cy")), players=players)


def pulled(play):
    return [id_ for id_ in ("red", "blue", "grey") if answer(play.world, "used", (id_,))]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_others_can_outvote_whoever_chose(ruleset):
    play = table(ruleset=ruleset).pick("use:red")
    assert (play.question.seat, play.question.kind) == ("p2", "vote")
    assert [option.id for option in play.question.options] == ["use:red", "use:blue", "not-yet"]
    assert {option.label.key for option in play.question.options} == {"option-use", "option-put-off"}
    assert pulled(play.pick("use:blue", "use:blue")) == ["blue"]


def test_putting_it_off_costs_a_move_and_closes_nothing():
    play = table().pick("use:red", "not-yet", "not-yet")
    assert (pulled(play), play.world.actors["ana"].moves) == ([], 1)


def test_a_job_planned_for_the_next_turn_is_not_voted_on_again():
    play = table().pick("use:red", "not-yet", "not-yet", "use:blue", "use:blue", "use:blue", "wait", "wait")
    assert (pulled(play), play.question.kind) == (["blue"], "turn")


def test_the_storys_triggers_come_before_the_way_that_won():
    play = table(extra=trigger("stuck", "before", '{ refuse = "It is stuck." }', 'action = "use:blue"'))
    play.pick("use:red", "use:blue", "use:blue")
    assert (pulled(play), "It is stuck." in play.text()) == ([], True)


@pytest.mark.parametrize(("players", "lever"), [(1, "red"), (3, "grey")])
def test_there_is_no_vote_for_a_lone_player_or_on_an_ordinary_job(players, lever):
    assert pulled(table(players).pick(f"use:{lever}")) == [lever]


def test_whoever_is_elsewhere_has_no_vote_and_without_a_radio_hears_of_none():
    play = Play(ship("[rules]\nradio = false\n" + LEVERS + DEADLINE, crew=("ana", "ben", "cy")), players=3)
    play.pick("go:spine", "go:store", "use:red", "use:red")
    assert pulled(play) == ["red"]
    assert ["vote-carried" in play.kinds(seat) for seat in ("p1", "p2", "p3")] == [False, True, True]
