"""The shape of the away mission, and how much of its story its own tests reach."""

from dataclasses import replace
from functools import cache

import pytest

from engine.authoring.testing.test_files import cases_of
from engine.authoring.testing.test_runner import TestRunner
from engine.loading.folders import find_scenario
from engine.loading.loader import load
from ui.session import Session


@cache
def mission():
    return load("second-signal")


def test_it_has_three_acts_and_fifteen_zones_that_each_read_differently_a_second_time():
    scenario = mission().scenario
    assert (len(scenario.acts), len(scenario.zones) >= 15) == (3, True)
    assert [id_ for id_, zone in scenario.zones.items() if zone.again in (None, zone.text)] == []


def test_every_zone_has_a_thing_or_someone_to_talk_to():
    scenario = mission().scenario
    furnished = {thing.zone for thing in scenario.things.values()}
    furnished |= {scenario.npcs[topic.npc].zone for topic in scenario.topics.values()}
    assert furnished == set(scenario.zones)


def story_of(script):
    for seed in range(script.seed, script.seed + script.tries):
        rehearsal = TestRunner(mission(), replace(script, seed=seed), Session.around)
        if rehearsal.run() is None:
            return rehearsal.game.truth.state.story
    raise AssertionError(f"no seed passes {script}")


@pytest.mark.soak
def test_its_tests_fire_every_trigger_and_reach_every_ending():
    stories = [story_of(case.script) for case in cases_of(find_scenario("second-signal"), mission())]
    assert {id_ for story in stories for id_ in story.fired} == set(mission().scenario.triggers)
    assert {story.ending for story in stories} >= set(mission().scenario.endings)
