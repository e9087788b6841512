"""Whatever a line has queued up is dropped as soon as anything new happens."""

import pytest

from engine.game.game import Game
from engine.loading.loader import load_text
from tests.engine.rulesets.year_zero.helpers import actor, fight, scene
from tests.harness import Play
from tests.ships import SHEETS, ship, trigger
from tests.ui.outpost import refusal, say
from ui.session import Session

CANCELLED = "The rest was not done. Something has happened since you gave that command."
TORCH = '[items.torch]\nname = "torch"\nwelds = true\n'


def aboard(text, language="en", **settings):
    return Session.around(Game.new(load_text(text), seed=1, **settings), language)


def in_a_fight(*fighters):
    play = fight(Play(scene()), *fighters)
    return play, Session.around(play.game, "en")


def test_a_door_is_opened_and_run_through_in_one_go():
    play, session = in_a_fight("ada", "dummy")
    assert CANCELLED not in say(session, "go:store")
    assert actor(play).zone == "store"


def test_a_run_through_a_door_is_not_carried_over_into_the_next_round():
    play, session = in_a_fight("ada", "dummy")
    say(session, "open:store", "shut:store", "open:store", "wait", "shut:store")
    assert CANCELLED in say(session, "go:store")
    assert (actor(play).zone, session.view.round) == ("hall", 4)


@pytest.mark.parametrize("ruleset", SHEETS)
def test_a_chain_goes_on_while_nothing_happens(ruleset):
    session = aboard(ship(ruleset=ruleset))
    assert CANCELLED not in say(session, "ping; go to spine; go to mess; go to hold")
    assert session.view.zone == "hold"


@pytest.mark.parametrize("ruleset", SHEETS)
@pytest.mark.parametrize(("language", "told"), [("en", CANCELLED), ("es", "Ha pasado algo")])
def test_a_chain_stops_at_a_sign_of_danger(ruleset, language, told):
    slam = trigger("slam", "entered", '{ door = ["spine", "store"], to = "open" }', 'zone = "spine"')
    session = aboard(ship(slam, ruleset=ruleset), language)
    assert told in say(session, "go:spine; go:store")
    assert session.view.zone == "spine"


@pytest.mark.parametrize("ruleset", SHEETS)
def test_a_chain_is_not_carried_out_by_another_character(ruleset):
    session = aboard(ship(ruleset=ruleset, crew=("ana", "bo")), players=[["ana", "bo"]])
    if "split:bo" in [choice.id for choice in session.ask.choices]:
        say(session, "split:bo")
    assert CANCELLED in say(session, "wait; go:spine")
    assert {mate.zone for mate in session.view.crew} == {"berth"}


@pytest.mark.parametrize("ruleset", SHEETS)
def test_a_companion_who_follows_stops_at_a_door_welded_in_between(ruleset):
    session = aboard(ship(TORCH, ruleset=ruleset, crew=("ana", "bo"), members={"ana": 'gear = ["torch"]'}))
    say(session, "stay:bo", "go:spine", "wait", "follow:bo", "weld:berth", "wait", "wait")
    assert [mate.zone for mate in session.view.crew] == ["spine", "berth"]


@pytest.mark.parametrize("ruleset", SHEETS)
@pytest.mark.parametrize(
    ("language", "line", "why"), [("en", "follow ana", "welded shut"), ("es", "sigue a ana", "está soldada")]
)
def test_a_player_who_follows_stops_at_a_door_welded_in_between(ruleset, language, line, why):
    text = ship(TORCH, ruleset=ruleset, crew=("ana", "bo"), start="mess", members={"ana": 'gear = ["torch"]'})
    session = aboard(text, language, players=2)
    say(session, "go:hold", "wait", "wait", "weld:mess")
    assert why in refusal(session, line)
    assert session.view.zone == "mess"
