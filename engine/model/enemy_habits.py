"""The model of a habit: something that an enemy can learn in play."""

from typing import Annotated, Literal

from engine.model.effects import Effects
from engine.model.fields import OneOrMany, Text, model, refers_to
from engine.model.notes import Limits

Experience = Literal[
    "empty-lure",
    "lost-prey",
    "found-hider",
    "slipped-away",
    "drawn-off",
    "ambushed",
    "harmless-fire",
    "burned",
    "shut-door",
    "trap",
]
Tactic = Literal[
    "ignores-lures",
    "checks-hiding-places",
    "watches-exits",
    "ignores-decoys",
    "expects-ambush",
    "braves-fire",
    "takes-ducts",
    "avoids-traps",
]
HabitRef = Annotated[str, refers_to("habits")]


@model
class Habit:
    """Something that an NPC can learn from its own senses, if it is among its `habits`."""

    taught_by: OneOrMany[Experience]
    """The experiences that teach it."""
    times: Annotated[int, Limits(strict=True, ge=1, le=100)] = 1
    """How many of them it takes."""
    undone_by: OneOrMany[Experience] = ()
    """The experiences that make it forget the habit, and start counting again."""
    changes: OneOrMany[Tactic] = ()
    """What it does differently once the sign has been shown."""
    do: Effects = ()
    """Effects that run with the sign. Their `{who}` and `{zone}` are the NPC's."""
    sign: Text
    """Shown to all, wherever they are, at the start of the Turn after it is learnt. It may hold `{who}`."""
    lesson: Text | None = None
    """What it has learnt, in a sentence, for the debrief. By default the `sign`."""
