"""Follow-ups with one sensible answer, `always sweep` and `always shut doors`."""

import pytest
from msgspec.structs import replace

from engine.game.game import Game
from engine.loading.loader import load, load_text
from saves.records import SeatState, Standing
from tests.bench.inputs import play
from tests.ships import foe, ship
from tests.ui.outpost import say
from tests.ui.phrasings.situations import playing_from
from ui.session import Session
from ui.session.host.automatic_answers import standing_sweep
from ui.session.seat.reports import verbatim


def sweeps(session):
    return sum(entry.phrase.key == "ping" for entry in session.game.journal)


def with_a_tracker():
    session = Session.around(Game.new(load("dead-weight"), seed=9001), "en")
    for _ in range(6):
        if session.view.zone != "shop":
            session.travel("shop")
    session.pick("take:motion-tracker")
    return session


def test_always_sweep_sweeps_every_turn_while_there_is_a_blip_until_it_is_withdrawn():
    session = with_a_tracker()
    say(session, "always sweep")
    assert (sweeps(session), len(session.view.blips)) == (1, 1)
    say(session, "wait")
    assert sweeps(session) == 2
    say(session, "ask me", "wait", "wait")
    assert sweeps(session) == 2


def test_while_all_is_quiet_it_sweeps_every_other_turn():
    game, seat = with_a_tracker().game, SeatState(standing={"turn": Standing("ping", verbatim("sweep"))})
    due = [standing_sweep(seat, game.question, replace(game.view(), last_ping=age)) for age in (0, 1, 2, None)]
    assert [option is not None for option in due] == [False, False, True, True]


def shoot(session, *faces):
    session.game.queue_dice(session.view.actor, *faces)
    session.pick("shoot:raider")
    return session.ask.kind


def test_a_shot_that_hits_is_one_decision_unless_the_player_asks_for_more():
    plain, asking = playing_from("firefight", "en"), playing_from("firefight", "en")
    say(asking, "ask me")
    hit = (6, *[2] * 12)
    assert shoot(asking, *hit) == "improve"
    assert shoot(plain, *hit) != "improve"


def test_a_shot_that_misses_is_a_real_choice():
    assert shoot(playing_from("firefight", "en"), *[2] * 13) == "push"


def test_the_measure_counts_a_journey_as_one_input():
    inputs, turns, _ = play(load("cold-start"), 1, by_hand=False)
    assert inputs["travel"] >= 1
    assert inputs["turn:ping"] <= 1 < turns


def doors_after_work(language, *lines, beast):
    """Ana opens two doors of the spine, sweeps, and spends a Turn at a console there."""
    console = '[things.console]\nname = "console"\nzone = "spine"\ntext = "It hums."\n'
    adventure = load_text(ship(console + foe(beast, behaviour="wander"), start="spine"))
    session = Session.around(Game.new(adventure, seed=1), language)
    say(session, *lines, "open:berth", "open:store")
    session.game.truth.actors["beast"].moved = True
    say(session, "ping", "use:console")
    return [entry.phrase.args["change"] for entry in session.game.journal if entry.phrase.key == "door-changed"]


@pytest.mark.parametrize(("language", "order"), [("en", "always shut doors"), ("es", "siempre cerrar las puertas")])
def test_always_shut_doors_shuts_them_before_a_long_job_only_while_something_is_about(language, order):
    assert doors_after_work(language, order, beast="hold") == ["open", "open", "shut", "shut"]
    assert doors_after_work(language, order, beast="vault") == ["open", "open"]
    assert doors_after_work(language, beast="hold") == ["open", "open"]
