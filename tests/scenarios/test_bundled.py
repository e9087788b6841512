"""What holds of every bundled scenario, by the tools that any author has."""

from functools import cache

import pytest

from engine.authoring.check.checker import warnings_of
from engine.authoring.check.missing_translations import languages_of_texts
from engine.authoring.testing.test_files import cases_of
from engine.core.ids import LANGUAGES
from engine.loading.diagnostics.faults import describe, dotted
from engine.loading.folders import BUNDLED, main_files
from engine.loading.scenario_list import listings
from engine.loading.validating import load_files
from engine.loading.validation.introspection import Parts
from tests.drafts import bulkhead

MAIN_FILES = main_files(BUNDLED)
each = pytest.mark.parametrize("name", MAIN_FILES)


@cache
def loaded(name):
    return load_files(MAIN_FILES[name])


@each
def test_check_has_no_warning(name):
    assert describe(warnings_of(loaded(name)), "en") == ""


@each
def test_it_and_its_library_are_complete_in_every_language(name):
    scenario = loaded(name).adventure.scenario
    texts = languages_of_texts(scenario, Parts(scenario))
    assert [dotted(path) for path, has in texts.items() if has != set(LANGUAGES)] == []
    assert next(listing.languages for listing in listings() if listing.id == name) == LANGUAGES


@each
def test_its_tests_pass(name):
    result = bulkhead("test", name)
    assert result.exit_code == 0, result.stdout


@each
def test_one_of_them_wins_with_nothing_set_up(name):
    adventure = loaded(name).adventure
    wins = [id_ for id_, ending in adventure.scenario.endings.items() if ending.outcome == "win"]
    scripts = [case.script for case in cases_of(MAIN_FILES[name], adventure)]
    assert any(one.steps[-1].ending in wins and not any(step.do for step in one.steps) for one in scripts)
