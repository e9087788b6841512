"""Enemies taking the crew captive."""

import pytest

from engine.core.driver import advance
from engine.rulesets.two_d20.stealth.captives import take_captives
from engine.world.actors import knock_out
from engine.world.hunt_state import Captive
from tests.engine.rulesets.two_d20.helpers import HIT, INJURY, MISS, WIDE, lever

pytestmark = pytest.mark.rule("injury.captives")

BARE = {"used": ["avoid"], "determination": 0}


@pytest.fixture
def beaten(fight):
    """The foe stuns Ana from the next zone. Bo is out of sight in the closet, and it is his Turn."""

    def begin(*later_dice, stress=12, **terms):
        terms = {"foe": {"zone": "b"}, "bo": {"zone": "closet"}, **terms}
        play = fight(given={"ana": {**BARE, "stress": stress}}, **terms)
        return play.dice("foe", *HIT, *INJURY, *later_dice).do("wait", "stay")

    return begin


def conditions(play):
    return [play.narrator.say(condition).lower() for condition in play.view.crew[0].sheet.conditions]


def test_an_enemy_walks_over_and_ties_up_and_disarms_the_fallen(beaten):
    play = beaten(*HIT)
    assert (play.actor("foe").zone, play.actor("ana").up, play.actor("ana").gear) == ("a", False, [])
    assert [gear.kind for gear in play.world.floor("a")] == ["gun"]
    assert ("tied up" in conditions(play), play.world.rules.fact("captured", ("ana",))) == (True, True)


def test_a_creature_takes_no_captives(beaten):
    assert not beaten(foe={"zone": "b", "creature": True}).sheet("ana").bound


@pytest.mark.parametrize(("is_carried", "is_bound"), [(False, True), (True, False)])
def test_nobody_is_tied_up_while_they_are_being_carried_off(task, is_carried, is_bound):
    play = task(foe={"zone": "a"})
    world = play.world
    for mate in world.crew():
        knock_out(world, mate)
    if is_carried:
        world.state.captives["ana"] = Captive("foe")
    advance(take_captives(world.rules.ctx))
    assert play.sheet("ana").bound == is_bound


def test_nobody_is_taken_while_a_friend_stands_in_sight(task):
    play = task(bo={}, foe={"zone": "b", "side": "neutral"}, given={"bo": BARE}, things=lever({"harm": 4, "who": "bo"}))
    play.dice("hazard", *INJURY).do("use:lever")
    with play.editing():
        play.actor("foe").side = "hostile"
        play.actor("foe").mind.withdrawing = 5  # so that it starts no fight
    assert not play.do("wait").sheet("bo").bound


def test_a_friend_unties_a_captive(beaten):
    play = beaten(*HIT)
    with play.editing():
        play.actor("foe").zone, play.actor("foe").side = "e", "neutral"
    play.do("go:a", "untie:ana")
    assert (play.actor("ana").up, "tied up" in conditions(play)) == (True, False)


def test_in_a_fight_untying_is_a_task_within_reach(fight):
    play = fight(bo={}, foe={"zone": "c"})
    with play.editing():
        play.sheet("bo").bound = True
        knock_out(play.world, play.actor("bo"))
    assert "not within Reach" in play.refusal("untie:bo")
    assert play.dice("foe", *WIDE).do("approach:bo", "untie:bo").question.actor == "bo"


@pytest.mark.parametrize(("faces", "free"), [(HIT, True), ((12, 19), False)])
def test_after_six_turns_a_captive_can_work_free(beaten, faces, free):
    play = beaten(*HIT)
    with play.editing():
        play.actor("foe").side = "neutral"
    assert not play.wait_until(6).actor("ana").up
    assert play.dice("ana", *faces).wait_until(7).actor("ana").up == free


@pytest.mark.rule("weapon.qualities")
@pytest.mark.parametrize(("watching", "gear"), [(MISS, ["needler"]), (HIT, [])])
def test_a_guard_watches_a_captive_for_the_weapon_that_the_search_missed(beaten, watching, gear):
    play = beaten(*MISS, *watching, ana={"gear": ["gun", "needler"]}).wait_until(2)
    assert [one.kind for one in play.actor("ana").gear] == gear


def test_a_weapon_that_nobody_found_cuts_the_bonds(beaten):
    play = beaten(*MISS, ana={"gear": ["gun", "needler"]})
    with play.editing():
        play.actor("foe").side = "neutral"
    assert play.wait_until(7).actor("ana").up


@pytest.mark.parametrize(("lethal", "faces", "status"), [(False, (10, 19, *MISS), "down"), (True, (), "dead")])
def test_only_an_enemy_who_does_not_kill_saves_the_dying(beaten, lethal, faces, status):
    play = beaten(*faces, foe={"zone": "b", "lethal": lethal}, stress=5)
    assert (play.actor("ana").status, play.sheet("ana").bound) == (status, not lethal)
