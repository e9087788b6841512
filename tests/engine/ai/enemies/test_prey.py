"""Whom an enemy goes for in a fight, and what it does when it cannot strike."""

from functools import cache

import pytest

from engine.ai.enemies.combat import choose_action
from engine.game.game import Game
from engine.loading.loader import load_text
from engine.world.actors import knock_out
from engine.world.movement import engage
from tests.engine.ai.options import option
from tests.ships import foe, ship

CREW = ("ana", "ben", "cho")


@cache
def adventure(nature):
    """The ship with no door on its berth."""
    return load_text(ship(foe("vault", nature), crew=CREW).replace('kind = "door"', 'kind = "open"', 1))


def scene(*zones, nature=""):
    """The beast is in the spine, and sees into the berth and the mess. `zones` are those of the crew."""
    world = Game.new(adventure(nature), saveable=False).truth
    for id_, zone in zip((*CREW, "beast"), (*zones, "spine"), strict=True):
        world.actors[id_].zone = zone
    return world


ATTACKS = [option("attack", id_) for id_ in CREW]
MOVES = [option("move", zone=zone) for zone in ("berth", "store", "mess")]
APPROACHES = [option("approach", id_) for id_ in CREW]


def choices(world, options, times=30):
    """All that it picks when asked many times, since it rolls between equals."""
    beast = world.actors["beast"]
    return {choose_action(world, beast, beast.mind, [*options, option("wait")]).id for _ in range(times)}


def test_of_those_equally_far_it_attacks_whoever_is_alone():
    assert choices(scene("mess", "berth", "mess"), ATTACKS) == {"attack:ben"}


def test_it_attacks_either_of_a_near_pair_before_someone_alone_further_off():
    assert choices(scene("mess", "spine", "spine"), ATTACKS) == {"attack:ben", "attack:cho"}


def test_it_attacks_whoever_is_in_reach_before_anyone_else():
    world = scene("spine", "spine", "mess")
    engage(world.actors["beast"], world.actors["ben"])
    assert choices(world, ATTACKS) == {"attack:ben"}


def test_it_passes_over_the_fallen_and_the_hidden():
    world = scene("spine", "spine", "mess")
    knock_out(world, world.actors["ana"])
    world.actors["ben"].hidden = True
    assert choices(world, ATTACKS) == {"attack:cho"}


def test_it_attacks_someone_else_if_it_cannot_attack_its_prey():
    assert choices(scene("spine", "mess", "mess"), [ATTACKS[2], *APPROACHES]) == {"attack:cho"}


@pytest.mark.parametrize(
    ("zones", "step"),
    [(("mess", "spine", "mess"), "approach:ben"), (("berth", "mess", "berth"), "move:mess")],
)
def test_with_nobody_to_attack_it_closes_on_its_prey(zones, step):
    assert choices(scene(*zones), [*MOVES, *APPROACHES]) == {step}


@pytest.mark.parametrize("purpose", ["ready", "treat", "prepare"])
def test_it_puts_off_an_attack_only_for_what_the_rules_advise(purpose):
    world = scene("spine", "vault", "vault")
    assert choices(world, [*ATTACKS, option(purpose, merit=1)]) == {purpose}
    assert choices(world, [*ATTACKS, option(purpose)]) == {"attack:ana"}


def test_it_holds_good_cover_rather_than_close_in():
    assert choices(scene("mess", "mess", "mess"), [*MOVES, option("defend", merit=1)]) == {"defend"}


def test_one_that_has_yielded_or_takes_no_side_attacks_nobody():
    yielded, neutral = scene("spine", "spine", "spine"), scene("spine", "spine", "spine")
    yielded.actors["beast"].mind.yielded = True
    neutral.actors["beast"].side = "neutral"
    options = [*ATTACKS, option("ready", merit=1)]
    assert choices(yielded, options) == choices(neutral, options) == {"wait"}


@pytest.mark.parametrize(("tenacity", "then"), [(1, "move:mess"), (0, "wait")])
def test_it_pauses_where_it_last_saw_its_prey_and_follows_on_if_tenacious(tenacity, then):
    world = scene("vault", "vault", "vault", nature=f"tenacity = {tenacity}")
    beast = world.actors["beast"]
    beast.mind.last_saw, beast.mind.lead = "store", "hold"
    assert choices(world, MOVES) == {"move:store"}
    beast.mind.last_saw = "spine"
    assert choices(world, MOVES, times=1) == {"wait"}
    assert choices(world, MOVES) == {then}


@pytest.mark.parametrize(("devours", "step"), [(1, "wait"), (0, "move:mess")])
def test_one_that_devours_stays_with_the_fallen_and_lets_the_rest_run(devours, step):
    world = scene("spine", "vault", "vault", nature=f"devours = {devours}")
    knock_out(world, world.actors["ana"])
    world.actors["beast"].mind.last_saw = "mess"
    assert choices(world, MOVES) == {step}


def test_it_flees_out_of_sight_if_it_can_and_never_back_or_toward_the_crew():
    world = scene("berth", "berth", "berth")
    mind = world.actors["beast"].mind
    mind.withdrawing = 2
    options = [*ATTACKS, *reversed(MOVES)]
    assert choices(world, options) == {"move:store"}
    mind.fled.append("store")
    assert choices(world, options) == {"move:mess"}
    mind.fled.append("mess")
    assert choices(world, options) == {"attack:ana", "attack:ben", "attack:cho"}
