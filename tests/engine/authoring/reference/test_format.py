"""The descriptions that the reference and the schema are made from."""

from typing import get_args

import pytest

from engine.ai.bots.strategies import BOTS
from engine.authoring.reference.format import Files, Format
from engine.authoring.testing.test_files import Scripts, Step
from engine.loading.scenario_list import PROSE_KEYS
from engine.model.conditions import FACTS
from engine.model.keys import keys_of
from engine.model.story import Moment, Trigger
from engine.model.trigger_moments import FILTERS, MOMENTS
from engine.rulesets.registry import RULESETS, rulebook


def keys(ruleset):
    format_ = Format(rulebook(ruleset))
    for kind in (format_.book.scenario, *format_.effects.values(), Files, Scripts):
        format_.keys(kind)
    return [(kind.__name__, key) for kind, keys in format_.tables.items() for key in keys]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_key_and_fact_is_described(ruleset):
    assert [f"{table}.{key.name}" for table, key in keys(ruleset) if not key.meaning] == []
    assert [name for name, fact in {**FACTS, **rulebook(ruleset).facts}.items() if not fact.meaning] == []


def test_every_moment_is_described_in_terms_of_a_triggers_keys():
    assert set(MOMENTS) == set(get_args(Moment))
    assert set(FILTERS) == set(keys_of(Trigger)) - {"on", "when", "repeat", "do"}


def test_the_shelf_knows_every_key_that_holds_text():
    holding = {key.name for ruleset in RULESETS for _, key in keys(ruleset) if key.shape.words.endswith("text")}
    assert holding - {"among"} == PROSE_KEYS  # a variable's values are not for players


def test_a_test_can_call_on_any_bot():
    (bot,) = (key for key in Format(rulebook("2d20")).keys(Step) if key.name == "bot")
    assert set(bot.shape.schema["enum"]) == set(BOTS)
