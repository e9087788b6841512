"""`bulkhead schema`, put to a real validator."""

import json
from functools import cache

import pytest
import tomli
from jsonschema import Draft7Validator

from engine.authoring.starter import starter_files
from engine.loading.file_names import holds_tests
from engine.loading.folders import BUNDLED, main_files
from engine.rulesets.registry import RULESETS
from tests.drafts import HULK, bulkhead, trigger

FOLDERS = {BUNDLED / "library" / ruleset: ruleset for ruleset in RULESETS} | {
    main.parent: tomli.loads(main.read_text("utf-8"))["ruleset"] for main in main_files(BUNDLED).values()
}


@cache
def validator(*flags):
    return Draft7Validator(json.loads(bulkhead("schema", *flags).stdout))


def objections(text, *flags):
    return [f"{error.json_path}: {error.message[:200]}" for error in validator(*flags).iter_errors(tomli.loads(text))]


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_every_bundled_file_is_valid(folder):
    files = list(folder.rglob("*.toml"))
    assert files
    for file in files:
        flags = ["--tests"] if holds_tests(file) or file.parent.name == "tests" else []
        assert objections(file.read_text("utf-8"), "--ruleset", FOLDERS[folder], *flags) == [], file


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_starter_is_valid_by_the_schema_beside_it_and_by_that_of_both_rule_sets(ruleset):
    files = starter_files("hulk", ruleset, "en")
    assert json.loads(files["schema.json"]) == validator("--ruleset", ruleset).schema
    assert objections(files["scenario.toml"]) == objections(files["tests.toml"], "--tests") == []


@pytest.mark.parametrize(
    "fault",
    [
        '[zones.bay]\ntxet = "Dark."',
        '[zones.bay]\nfeatures = ["drak"]',
        '[zones.bay]\ntext.french = "Noir."',
        "[rules]\nzones_per_turn = 11",
        trigger('{ spwan = "lurker" }'),
        trigger("{ stress = 1 }"),
        '[things.a]\ncheck = { skill = "comtech" }',
    ],
)
def test_it_objects_to_faults_and_to_what_belongs_to_the_other_rule_set(fault):
    assert len(objections(HULK + fault, "--ruleset", "2d20")) == 1


def test_it_is_a_sound_schema_with_descriptions():
    schema = validator("--ruleset", "2d20").schema
    Draft7Validator.check_schema(schema)
    assert "Found by searching" in schema["definitions"]["2d20.scenario.Zone"]["properties"]["stashed"]["description"]
