"""Every recipe of the cookbook is added to its ship, checked and tested, in each rule set.

A recipe is a `##` section with `toml` blocks titled by file. A title that ends in a rule set, as `tests.toml (2d20)`,
is for that rule set alone. Blocks with the same title are joined. A recipe's file replaces the ship's of that name.
"""

import re

import pytest

from engine.rulesets.registry import RULESETS
from tests.docs.test_authoring_pages import read
from tests.drafts import bulkhead, save

BLOCK = re.compile(r'^```\w+ title="(\S+)(?: \((\S+)\))?"\n(.*?)^```', re.MULTILINE | re.DOTALL)
MOST_LINES = 18
"""Of one recipe, without its blank lines."""

SHIP, *SECTIONS = re.split(r"(?m)^## ", read("cookbook.md"))[1:]
RECIPES = {section.partition("\n")[0]: section for section in SECTIONS}


def files_of(section, ruleset):
    files = {}
    for name, only, body in BLOCK.findall(section):
        if only in ("", ruleset):
            files[name] = files.get(name, "") + body
    return files


CASES = [
    pytest.param(title, ruleset, id=re.sub(r"\W+", "-", f"{title} {ruleset}".lower()))
    for title, section in RECIPES.items()
    for ruleset in RULESETS
    if {"recipe.toml", "tests.toml"} <= files_of(section, ruleset).keys()
]


def cook(folder, title, ruleset):
    for name, text in (files_of(SHIP, ruleset) | files_of(RECIPES[title], ruleset)).items():
        save(folder, text.replace('ruleset = "year-zero"', f'ruleset = "{ruleset}"'), name)
    return folder


@pytest.mark.parametrize(("title", "ruleset"), CASES)
def test_a_recipe_is_short_and_clean_and_passes_its_tests(title, ruleset, tmp_path):
    cook(tmp_path, title, ruleset)
    checked = bulkhead("check", tmp_path)
    assert "No errors, no warnings." in checked.stdout, checked.output
    tested = bulkhead("test", tmp_path)
    assert re.search(r"\b[1-9]\d* passed, 0 failed", tested.stdout), tested.output
    assert len(re.findall(r"(?m)^\S|^ +\S", (tmp_path / "recipe.toml").read_text("utf-8"))) <= MOST_LINES


def test_every_section_is_run():
    assert {case.values[0] for case in CASES} == RECIPES.keys()
