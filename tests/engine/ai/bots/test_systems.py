"""`careful` and companions use the ship's systems."""

import pytest

from engine.ai.bots.strategies import BOTS
from engine.rulesets.registry import RULESETS
from tests.engine.world.systems.rigs import air, beast, desk, fitted

pytestmark = pytest.mark.parametrize("ruleset", RULESETS)

GOAL = '\n[objectives.go]\ntext = "Go."\nreach = "%s"\n'


def picks_until(play, is_done, most=80):
    bot, picks = BOTS["careful"](0), []
    while not is_done() and len(picks) < most:
        picks += (answer := bot.choose(play.question, play.game.view))
        play.game.answer(*answer)
    return picks


def test_it_lures_seals_and_vents_what_a_camera_shows_and_then_goes_through(ruleset):
    trap = desk('doors = "all", cameras = ["plant", "keel"], speakers = "keel", vents = "keel"')
    play = fitted(ruleset, trap + GOAL % "keel" + beast(ruleset, "plant"))
    picks = picks_until(play, lambda: play.view.zone == "keel")
    plan = [pick for pick in dict.fromkeys(picks) if pick.endswith(":keel")]
    assert (plan[:4], plan[-1]) == (["speaker:keel", "seal:keel", "vent:keel", "refill:keel"], "go:keel")
    assert not play.world.actors["beast"].alive


def test_it_disarms_a_turret_that_would_fire_at_it(ruleset):
    gun = '[things.gun]\nname = "gun"\nzone = "spine"\nturret = { targets = "crew" }'
    play = fitted(ruleset, gun + desk('turrets = ["gun"]') + GOAL % "mess")
    assert "disarm-turret:gun" in picks_until(play, lambda: play.view.zone == "mess")
    assert not play.events("turret-fired")


def test_it_goes_back_to_a_console_to_unlock_a_door(ruleset):
    play = fitted(ruleset, desk('doors = [["mess", "hold"]]') + GOAL % "hold", doors={"hold": 'state = "locked"'})
    picks = picks_until(play, lambda: play.view.zone == "hold")
    assert "remote-unlock:mess:hold" in picks
    assert "force:hold" not in picks
    assert play.view.zone == "hold"


def test_it_cranks_a_door_that_has_no_power(ruleset):
    play = fitted(ruleset, '[circuits.c]\nname = "c"\ndoors = "all"\non = false' + GOAL % "mess")
    assert "crank:spine" in picks_until(play, lambda: play.view.zone == "mess")


def test_a_companion_on_their_own_puts_out_a_fire(ruleset):
    extra = '[air]\nfire = ["cellar"]\n[items.foam]\nname = "foam"\ndevice = "extinguisher"'
    play = fitted(ruleset, extra, crew=("ana", "bo"), members={"bo": 'gear = ["foam"]'})
    with play.editing():
        play.world.actors["bo"].zone = "vault"
    assert air(play.pick("wait")) == {}


def test_a_companion_on_guard_watches_the_cameras_and_sets_a_trip_alarm(ruleset):
    extra = desk('cameras = "keel"', zone="vault") + '[items.wire]\nname = "wire"\ndevice = "alarm"'
    play = fitted(ruleset, extra, crew=("ana", "bo"), members={"bo": 'gear = ["wire"]'})
    with play.editing():
        guard = play.world.actors["bo"]
        guard.zone, guard.post, guard.job = "vault", "vault", "guard"
    assert {"device-set", "camera-quiet"} <= set(play.pick("wait", "wait").kinds())
