"""Survival horror with pools of six-sided dice, stress and panic."""

from pathlib import Path

from engine.rulesets.year_zero.content.effects import EFFECTS, FACTS, Check
from engine.rulesets.year_zero.content.scenario import Scenario
from engine.rulesets.year_zero.ruleset import YearZero
from engine.world.ruleset import Rulebook

RULEBOOK = Rulebook("year-zero", Scenario, Check, EFFECTS, FACTS, Path(__file__).parent / "locales", YearZero, sides=6)
