"""The model of a countdown."""

from typing import Annotated

from engine.model.effects import Effects
from engine.model.fields import Flag, Text, model
from engine.model.notes import Limits

Turns = Annotated[int, Limits(strict=True, ge=1, le=100_000)]


@model
class Timer:
    """Counts down at the end of each Turn, from `start` until `stop`."""

    turns: Turns
    """How long it runs."""
    label: Text | None = None
    """Shows it to the players as a countdown."""
    running: Flag = False
    """Whether it runs from the beginning of the game."""
    do: Effects
    """What happens when it runs out."""
