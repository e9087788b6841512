"""What is told of a job that must wait, is cut short, or is done beside an enemy."""

import pytest

from engine.world.sight import look_around
from tests.engine.stealth.staging import person
from tests.harness import Play
from tests.ships import ship


@pytest.mark.parametrize(
    ("turns", "label", "kind"),
    [(1, 'label = "Fuse"', "planned-late"), (2, 'label = "Fuse"', "planned"), (1, "", "planned")],
)
def test_a_job_for_next_turn_warns_of_a_known_countdown_that_ends_first(turns, label, kind):
    play = Play(ship(f'[timers.fuse]\nturns = {turns}\nrunning = true\n{label}\ndo = [{{ say = "Bang." }}]'))
    play.pick("go:spine")
    assert ("countdown" in play.narrator.say(play.option("search").cost)) == (kind == "planned-late")
    assert play.pick("search").kinds()[0] == kind


@pytest.mark.parametrize(("pick", "kind"), [("search", "searched"), ("listen:spine", "listened")])
def test_a_search_that_panic_cuts_short_has_no_result(pick, kind):
    play = Play(ship())
    with play.editing() as world:
        world.rules.ctx.sheet(world.actors["ana"]).stress = 9
    play.dice("ana", *[1] * 40).pick(pick)
    assert "panicked" in play.kinds()
    assert kind not in play.kinds()


@pytest.mark.parametrize(
    ("zone", "yielded", "said"), [("berth", False, True), ("berth", True, False), ("vault", False, False)]
)
def test_a_job_beside_an_enemy_that_has_missed_them_says_so(zone, yielded, said):
    play = Play(ship(person("tall", "vault")))
    with play.editing() as world:
        world.actors["tall"].zone, world.actors["tall"].mind.overlooked = zone, {"ana": (0, 1)}
        world.actors["tall"].mind.yielded = yielded
        look_around(world)
    assert ("worked-unseen" in play.pick("search").kinds()) == said


def test_a_crawl_that_must_wait_names_its_zone():
    play = Play(ship(start="mess")).pick("go:hold", "go:plant")
    assert "The crawl to the plant will take all of the next Turn." in play.text()


@pytest.mark.parametrize(("label", "left"), [('label = "Bomb"', [3, 2, 1]), ("", [])])
def test_the_last_turns_of_a_known_countdown_are_told(label, left):
    play = Play(ship(f'[timers.bomb]\nturns = 5\nrunning = true\n{label}\ndo = [{{ say = "Bang." }}]\n'))
    play.pick(*["wait"] * 6)
    assert [event.args["left"] for event in play.events("countdown-low")] == left
