"""The shape of the away mission, and how much of its story its own tests reach."""

import re
from dataclasses import replace
from functools import cache

import pytest

from engine.authoring.check.unanswered_nouns import nouns_of_zones, undescribed
from engine.authoring.testing import test_runner
from engine.authoring.testing.test_files import cases_of
from engine.core.ids import LANGUAGES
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


@pytest.mark.parametrize("language", LANGUAGES)
def test_nine_in_ten_nouns_have_an_answer(language):
    zones = [zone for zone in nouns_of_zones(mission().scenario) if zone.language == language]
    assert sum(len(zone.answered) for zone in zones) >= 9 * sum(len(zone.unanswered) for zone in zones)
    assert undescribed(mission().scenario) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_suspect_has_a_turn_of_phrase_that_only_their_offer_shares(language):
    scenario = mission().scenario
    phrases = {
        "en": {"okoro": "when all's said", "dray": "nothing further", "vasko": "strictly speaking"},
        "es": {"okoro": "a fin de cuentas", "dray": "sin más novedad", "vasko": "en rigor"},
    }[language]
    for suspect in phrases:
        for text in (scenario.npcs[suspect].talk.hello.text, scenario.logs[f"offer-{suspect}"].text):
            assert [who for who, phrase in phrases.items() if phrase in text.by_language[language].lower()] == [suspect]


def test_no_spanish_text_takes_the_crew_to_be_several():
    text = " ".join(file.read_text("utf-8") for file in find_scenario("second-signal").parent.glob("*.toml"))
    assert "Galería Seis" in text
    assert re.findall(r"\b(?:\w+áis|\w+éis|\w+steis|[Oo]s|sois|vosotros|[Vv]uestr\w+|[Uu]stedes)\b", text) == []


def story_of(script):
    for seed in range(script.seed, script.seed + script.tries):
        runner = test_runner.TestRunner(mission(), replace(script, seed=seed), Session.around)
        if runner.run() is None:
            return runner.game.truth.state.story
    raise AssertionError(f"no seed passes {script}")


@pytest.mark.soak
def test_its_tests_fire_every_trigger_and_reach_every_ending():
    stories = [story_of(case.script) for case in cases_of(find_scenario("second-signal"), mission())]
    refusals = {"no-scanning", "no-riding-alone"}  # each takes its action off the menu, and so never fires
    assert {id_ for story in stories for id_ in story.fired} == set(mission().scenario.triggers) - refusals
    assert {story.ending for story in stories} >= set(mission().scenario.endings)
