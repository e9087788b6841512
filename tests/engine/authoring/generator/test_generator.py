import os
import re
import subprocess
import sys
import tomllib
from collections import Counter

import pytest
from hypothesis import given, strategies as st

from engine.authoring.check.checker import warnings_of
from engine.authoring.generator import generate, generate_document, missions
from engine.authoring.generator.plot import Plot
from engine.authoring.generator.tables import tables
from engine.authoring.sim.bot_game import BotGames
from engine.core.errors import BulkheadError
from engine.core.seeded_random import SeededRandom
from engine.loading.loader import load_text, restore
from engine.loading.toml.sources import Source
from engine.loading.toml.writer import toml_table
from engine.loading.validating import load_source
from engine.rulesets.registry import RULESETS
from tests.ui.outpost import bulkhead

MISSIONS, RULES = list(missions()), list(RULESETS)
SOAK_SIZES = (10, 11, 12, 14, 16, 17, 18, 20, 22, 25, 26, 28, 32, 40, 55, 60, 90, 130, 200)


def sound(text):
    """The adventure, once it has been seen to be plain TOML 1.0 with no warning and no blank left unfilled."""
    tomllib.loads(text)
    assert re.findall(r"<[a-z-]+>|\ue000", text) == []
    loaded = load_source(Source(text, "derelict.toml"))
    assert [(one.code, one.spot.source) for one in warnings_of(loaded)] == []
    return loaded.adventure


def can_be_won(adventure):
    trials = BotGames(adventure, "careful", "normal")
    for seed in range(50):
        game, _, failure = trials.play(seed)
        assert failure is None
        if game.result.outcome == "win":
            return True
    return False


@pytest.mark.parametrize("number", range(len(MISSIONS)))
def test_each_mission_is_sound_and_can_be_won(number):
    assert can_be_won(sound(generate(number, RULES[number % len(RULES)], 12, MISSIONS[number])))


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(200))
def test_two_hundred_derelicts_are_sound_and_can_be_won(seed):
    zones, mission = SOAK_SIZES[seed % len(SOAK_SIZES)], MISSIONS[seed % len(MISSIONS)]
    adventure = sound(generate(seed, RULES[seed % len(RULES)], zones, mission))
    assert len(adventure.scenario.zones) == zones
    assert can_be_won(adventure)


@pytest.mark.parametrize("ruleset", RULES)
def test_every_threat_lock_deadline_mission_and_story_is_sound_under_each_rule_set(ruleset):
    """Seeds are taken for as long as they bring something new, so that a row added to a table is tried too."""
    drawn = tables()
    kinds = (drawn.threats, drawn.locks, drawn.deadlines, drawn.missions, drawn.stories)
    untried = [row for rows in kinds for row in rows.values()]
    for seed in range(300):
        plot = Plot(SeededRandom(seed), 18, None)
        used = [plot.threat, plot.deadline, plot.mission, plot.story, *plot.locks]
        if any(row in untried for row in used):
            sound(generate(seed, ruleset, 18))
            untried = [row for row in untried if row not in used]
        if not untried:
            return
    pytest.fail(f"no seed draws {untried}")


@pytest.mark.parametrize("ruleset", RULES)
def test_the_largest_ship_is_sound_and_has_nearly_every_incident(ruleset):
    scenario = sound(generate(1, ruleset, 200)).scenario
    assert len(scenario.zones) == 200
    assert len(set(tables().incidents) - set(scenario.things)) <= 2
    assert set(tables().relics) <= set(scenario.things)


@given(st.integers(), st.integers(10, 70), st.sampled_from(MISSIONS))
def test_a_hull_of_any_size_hangs_together_with_loops_and_ducts(seed, zones, mission):
    plot = Plot(SeededRandom(seed), zones, mission)
    hull = plot.hull
    assert len(hull.cells) == len({room.id for room in plot.compartments.values()}) == zones
    assert all(hull.route(plot.dock, cell) for cell in hull.cells if cell != plot.dock)
    assert len(hull.ways) - (zones - 1) >= 2  # the number of independent loops
    assert "duct" in hull.ways.values()
    assert all(sum(abs(a - b) for a, b in zip(*pair, strict=True)) == 1 for pair in hull.ways)


@given(st.integers(), st.integers(10, 70))
def test_every_key_lies_before_its_bulkhead_and_nothing_else_crosses_one(seed, zones):
    plot = Plot(SeededRandom(seed), zones, None)
    hull = plot.hull
    for section, places in enumerate(plot.keys):
        assert {name: hull.section(cell) for name, cell in places.items()} == {
            name: section + (name == "beyond") for name in places
        }
    assert {way for (one, other), way in hull.ways.items() if hull.section(one) != hull.section(other)} == {"bulkhead"}


@pytest.mark.parametrize("seed", range(3))
def test_no_two_zones_of_a_large_ship_are_described_alike(seed):
    zones = tomllib.loads(generate(seed, "year-zero", 60))["zones"].values()
    sentences = Counter(text for zone in zones for text in re.findall(r"[^.]{30,}\.", zone["text"]["en"]))
    assert len({zone["text"]["es"] for zone in zones}) == 60
    assert sum(sentences.values()) - len(sentences) <= 3
    assert all(zone["again"] != zone["text"] for zone in zones)


@pytest.mark.parametrize("ruleset", RULES)
def test_a_ship_made_as_data_is_the_one_in_its_file(ruleset):
    direct, read = restore(generate_document(5, ruleset, 18, None)), load_text(generate(5, ruleset, 18))
    assert direct.document == read.document
    assert list(direct.scenario.objectives) == list(read.scenario.objectives)


def test_two_seeds_share_few_descriptions():
    one, other = (tomllib.loads(generate(seed, "2d20", 28))["zones"].values() for seed in (1, 2))
    assert len({zone["text"]["en"] for zone in one} & {zone["text"]["en"] for zone in other}) < 7


def test_another_process_writes_the_same_bytes(tmp_path):
    command = [sys.executable, "-m", "ui.cli", "generate", "--seed", "7", "--zones", "40", "--out", tmp_path / "a.toml"]
    subprocess.run(command, check=True, capture_output=True, env={**os.environ, "PYTHONHASHSEED": "12345"})
    assert (tmp_path / "a.toml").read_bytes() == generate(7, "year-zero", 40).encode()


def test_the_command_at_the_head_of_a_file_makes_that_file(tmp_path):
    bulkhead("generate", "--ruleset", "2d20", "--zones", 10, "--out", tmp_path / "any.toml")
    text = (tmp_path / "any.toml").read_text("utf-8")
    bulkhead(*re.search(r"`bulkhead (.*?)`", text)[1].split(), "--out", tmp_path / "new" / "again.toml")
    assert (tmp_path / "new" / "again.toml").read_text("utf-8") == text


def test_an_edited_file_is_replaced_only_by_force(tmp_path):
    out = tmp_path / "ship.toml"
    command = ("generate", "--seed", 1, "--zones", 10, "--out", out)
    assert bulkhead(*command).exit_code == bulkhead(*command).exit_code == 0
    out.write_text("# an evening's work")
    refused = bulkhead(*command)
    assert (refused.exit_code, out.read_text()) == (1, "# an evening's work")
    assert "--force" in refused.stderr
    assert bulkhead(*command, "--force").exit_code == 0
    assert len(load_text(out.read_text("utf-8")).scenario.zones) == 10


@pytest.mark.parametrize(("options", "status"), [(("--zones", 9), 2), (("--zones", 201), 2), (("--zones", 10), 1)])
def test_a_bad_size_or_a_folder_for_a_file_is_refused(options, status, tmp_path):
    result = bulkhead("generate", *options, "--out", tmp_path)
    assert result.exit_code == status
    assert ("10<=x<=200" if status == 2 else "folder") in result.stderr


@pytest.mark.parametrize("arguments", [("year-zero", 9), ("d100", 20), ("2d20", 20, "picnic")])
def test_the_generator_itself_refuses_what_it_cannot_make(arguments):
    with pytest.raises(BulkheadError, match="derelict-"):
        generate(1, *arguments)


@pytest.mark.parametrize("seed", [-3, 10**120])
def test_any_whole_number_is_a_seed(seed):
    assert sound(generate(seed, "2d20", 10)).scenario.id.startswith("derelict-")


TEXTS = st.text(st.characters(exclude_categories=["Cs"]), max_size=150)
VALUES = st.recursive(
    TEXTS | st.integers() | st.booleans(),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["en", "es"]) | TEXTS, inner, max_size=4)
    ),
    max_leaves=8,
)


@given(st.dictionaries(TEXTS, VALUES, max_size=3))
def test_written_data_reads_back_the_same(data):
    assert tomllib.loads(toml_table(("a b",), data)) == {"a b": data}
