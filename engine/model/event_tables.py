"""The model of a table of random events."""

from typing import Annotated, Literal

from engine.model.conditions import Condition
from engine.model.effects import Effects
from engine.model.fields import model
from engine.model.notes import Limits


@model
class TableRow:
    """One result of an event table."""

    weight: Annotated[int, Limits(strict=True, ge=1, le=1_000)] = 1
    """Its chance of being drawn, relative to the other rows."""
    when: Condition | None = None
    """It can be drawn only while this holds."""
    repeat: Literal["once", "always"] = "always"
    """Whether it can be drawn again."""
    do: Effects
    """What happens."""


@model
class EventTable:
    """The effect `draw` picks one row, by weight."""

    rows: tuple[TableRow, ...]
    """Its results. If none can be drawn, nothing happens."""
