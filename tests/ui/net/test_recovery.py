"""Dropped connections and killed hosts lose nothing, and count nothing twice."""

import random
import socket
from contextlib import ExitStack, closing, suppress
from threading import Timer

import pytest

from engine.ai.bots.strategies import BOTS
from tests.ui.net.hosts import PATIENCE, hear, hosting, running, twin_of
from ui.net.remote import join
from ui.session import Session
from ui.settings import Settings, save_settings

SCENARIO = "dead-weight"


def play(seats, twin, bot, answers, mishap):
    """`twin` is the same game with no network. `mishap` strikes before, during or just after each answer."""
    for _ in range(answers):
        if not (question := twin.game.question):
            return
        seat, picks = seats[question.seat], bot.choose(question, twin.game.view)
        seat.do("report", "look")  # so that every update before it has arrived
        seat.poll()
        assert {choice.id for choice in seat.ask.choices} == {option.id for option in question.options}
        with ExitStack() as afterwards:
            mishap(seat, afterwards)
            assert seat.pick(*picks).acted
        twin.pick(*picks)


def drop(seat):
    with suppress(OSError, AttributeError):  # it is between connections
        seat.link._socket.socket.shutdown(socket.SHUT_RDWR)


@pytest.mark.parametrize("drops", [10, pytest.param(200, marks=pytest.mark.soak)])
def test_random_disconnections_lose_nothing(drops):
    dice, done = random.Random(drops), []

    def mishap(seat, afterwards):
        timer = Timer(dice.uniform(0, 0.02), drop, [dice.choice([seat, seat, *seats.values()])])
        timer.start()
        afterwards.callback(timer.join)
        done.append(timer)

    while len(done) < drops:
        twin, bot = twin_of(SCENARIO, 3, len(done)), BOTS["careful"](1)
        with hosting(SCENARIO, players=3, seed=len(done)) as night, ExitStack() as stack:
            seats = {one: stack.enter_context(closing(join(night.links[one], "en", PATIENCE))) for one in twin.seats}
            play(seats, twin, bot, drops - len(done), mishap)
            assert night.host.game.journal == twin.game.journal


def test_a_terminal_is_told_the_story_in_its_own_style_again_after_a_dropped_connection():
    with hosting(players=1) as night:
        save_settings(Settings(person="second"))
        with closing(join(night.links["p1"], "en", PATIENCE)) as seat:
            assert seat.ask.text.startswith("What do you do?")
            drop(seat)
            seat.command("look")
            assert seat.ask.text.startswith("What do you do?")


@pytest.mark.parametrize("kills", [1, pytest.param(20, marks=pytest.mark.soak)])
def test_a_killed_host_resumes_with_the_same_links_and_loses_nothing(kills, tmp_path):
    save, dice = tmp_path / "night.bulkhead", random.Random(kills)
    twin, bot = twin_of("cold-start", 2, 4), BOTS["careful"](1)
    with ExitStack() as stack:
        new = ("cold-start", "--players", 2, "--seed", 4, "--port", 0, "--save", save)
        hosts = [stack.enter_context(running("host", *new, "--json"))]
        announced = [hear(hosts[0])]
        links = announced[0]["seats"]
        seats = {one: stack.enter_context(closing(join(link, "en", PATIENCE))) for one, link in links.items()}

        def restart():
            hosts[-1].kill()
            hosts[-1].wait()
            hosts.append(stack.enter_context(running("host", "--resume", save, "--json")))
            announced.append(hear(hosts[-1]))

        def mishap(seat, afterwards):
            timer = Timer(dice.uniform(0, 0.03), restart)
            timer.start()
            afterwards.callback(timer.join)

        play(seats, twin, bot, kills, mishap)
        assert announced == [announced[0]] * (kills + 1)
    assert Session.review(save).game.journal == twin.game.journal
