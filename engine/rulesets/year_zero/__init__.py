"""Survival horror with pools of six-sided dice, stress and panic."""

from pathlib import Path

from engine.rulesets.protocol import Rulebook
from engine.rulesets.year_zero.content.effects import EFFECTS, FACTS, Check
from engine.rulesets.year_zero.content.scenario import Scenario
from engine.rulesets.year_zero.ruleset import YearZero

RULEBOOK = Rulebook("year-zero", Scenario, Check, EFFECTS, FACTS, Path(__file__).parent / "words", YearZero, sides=6)
