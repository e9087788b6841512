"""The Momentum limit, starting Threat and the length of a scene, all of which a scenario's `[rules]` can change."""

from typing import Annotated

from engine.model import rule_numbers
from engine.model.fields import Count, model
from engine.model.notes import Limits
from engine.rulesets.two_d20.content.terms import Positive


@model
class Rules(rule_numbers.Rules):
    momentum_limit: Count = 6
    """The most that the crew's pool holds."""
    threat_per_officer: Count = 2
    """Threat at the start, for each of the crew. It is one less on easy and one more on hard."""
    determination: Annotated[int, Limits(strict=True, ge=0, le=3)] = 1
    """What each of the crew starts with."""
    scene_turns: Positive = 6
    """How long a scene of exploration lasts."""
    stunned_turns: Positive = 6
    """The longest that the losers of a fight stay stunned, and how long a captive needs to get free."""
