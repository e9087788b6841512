"""The away-team rules: d20 tasks, Momentum and Threat, alternating sides, and injuries in place of hit points."""

from pathlib import Path

from engine.rulesets.two_d20.content.effects import EFFECTS, FACTS
from engine.rulesets.two_d20.content.scenario import Scenario
from engine.rulesets.two_d20.content.tasks_and_traits import TaskCheck
from engine.rulesets.two_d20.ruleset import TwoD20
from engine.world.ruleset import Rulebook

RULEBOOK = Rulebook("2d20", Scenario, TaskCheck, EFFECTS, FACTS, Path(__file__).parent / "locales", TwoD20)
