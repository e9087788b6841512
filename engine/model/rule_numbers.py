"""The numbers that both rule sets share, all of which a scenario's `[rules]` can change."""

from typing import Annotated

from engine.model.fields import Count, Flag, model
from engine.model.notes import Limits


@model
class Rules:
    """The numbers of the rules. Give only those to change."""

    zones_per_turn: Annotated[int, Limits(strict=True, ge=1, le=10)] = 2
    """How far the crew move in a stealth Turn."""
    rounds_per_turn: Annotated[int, Limits(strict=True, ge=1, le=1_000)] = 60
    """The Rounds of a fight that use up one Turn."""
    tracker_range: Count = 4
    """How many zones a motion tracker or scanner reaches, through walls too."""
    ordinary_noise: Count = 1
    """How many zones an ordinary noise carries."""
    running_noise: Count = 3
    """How many zones the crew are heard from when they hurry."""
    loud_noise: Count = 4
    """How many zones a shot, a scream or an alarm carries. Shut doors damp it."""
    radio: Flag = True
    """Whether the crew share all that they see, wherever they are."""
    barricades: Count = 0
    """The strength of a barricade made of whatever is to hand: 10 is as strong as a door. With 0 it takes an item."""
    learning: Flag = True
    """Whether NPCs learn their `habits`."""
