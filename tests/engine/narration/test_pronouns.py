"""Everyone in the bundled scenarios can be given a pronoun."""

import pytest

from engine.authoring.generator import generate
from engine.core.phrases import Noun
from engine.loading.loader import load, load_text
from engine.narration.narrator import Narrator
from tests.bench.narration import SCENARIOS


def without_gender(adventure):
    scenario, narrator = adventure.scenario, Narrator("en", adventure)
    people = [*scenario.crew, *(id_ for id_, npc in scenario.npcs.items() if not npc.creature)]
    return [id_ for id_ in people if not narrator.has_gender(Noun("actors", id_))]


@pytest.mark.parametrize("name", SCENARIOS)
def test_everyone_in_a_scenario_has_a_gender(name):
    assert without_gender(load(name)) == []


@pytest.mark.parametrize("seed", range(7))
def test_everyone_on_a_derelict_has_a_gender(seed):
    assert without_gender(load_text(generate(seed, "year-zero"))) == []
