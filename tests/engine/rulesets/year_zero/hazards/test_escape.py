"""Leaving a deadly zone without those who cannot follow."""

import pytest

from engine.rulesets.year_zero.hazards.breach import breach
from engine.rulesets.year_zero.state import PanicState
from engine.world.state import Status
from tests.engine.rulesets.year_zero.helpers import WITH_BO, actor, context, fight, scene, sheet, stance


def holed(play, *, panic=True):
    with play.editing():
        breach(context(play), "hall")
        if panic:
            sheet(play, "bo").panic, actor(play, "bo").moves = PanicState(15, "catatonic", 1), 0
    return play


@pytest.mark.parametrize("way", ["escape", "go:aft", "go:store"])
def test_a_player_is_told_who_would_be_left_and_loses_nothing_by_staying(start, way):
    play = holed(start(scene(WITH_BO))).pick(way)
    assert play.narrator.say(play.question.text) == "Bo cannot follow, and will not last long in the hall. Go anyway?"
    play.pick("cancel")
    assert (actor(play).zone, actor(play).moves) == ("hall", 2)


def test_they_may_go_anyway(start):
    play = holed(start(scene(WITH_BO))).pick("escape", "abandon")
    assert (actor(play).zone, actor(play, "bo").zone) == ("aft", "hall")


def test_in_a_fight_the_warning_comes_before_the_action_is_spent(start):
    play = holed(fight(start(scene(WITH_BO)), "ada", "bo", "dummy"), panic=False)
    with play.editing():
        actor(play, "bo").status, sheet(play, "bo").health = Status.DOWN, 0
    assert play.pick("escape").question.kind == "abandon"
    play.pick("cancel")
    assert (actor(play).zone, stance(play).actions) == ("hall", 2)


def test_nobody_is_asked_about_a_companion_who_can_follow(start):
    assert holed(start(scene(WITH_BO)), panic=False).pick("escape").question.kind != "abandon"
