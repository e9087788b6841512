"""The rulebook's vocabulary."""

from collections.abc import Collection
from typing import Annotated, Literal

from engine.model.fields import refers_to
from engine.model.notes import Limits

Attribute = Literal["control", "daring", "fitness", "insight", "presence", "reason"]
Discipline = Literal["command", "conn", "security", "engineering", "science", "medicine"]
Tag = Literal[
    # What a task is.
    "shooting",
    "melee",
    "defence",
    "movement",
    "stealth",
    "observation",
    "sensors",
    "medicine",
    "machinery",
    "computers",
    "science",
    "persuasion",
    "leadership",
    "piloting",
    # What is at stake.
    "danger",
    "discovery",
    "duty",
    "mercy",
    "rescue",
]
Rank = Literal["minor", "notable", "major"]
DamageEffect = Literal["area", "intense", "knockdown"]
Quality = Literal["accurate", "charge", "cumbersome", "deadly", "debilitating", "grenade", "inaccurate", "non-lethal"]
AttributeRating = Annotated[int, Limits(strict=True, ge=7, le=12)]
Rating = Annotated[int, Limits(strict=True, ge=0, le=5)]
Positive = Annotated[int, Limits(strict=True, ge=1, le=100)]
FocusRef = Annotated[str, refers_to("focuses")]
TraitRef = Annotated[str, refers_to("traits")]


def share_a_tag(tags: Collection[Tag], others: Collection[Tag]) -> bool:
    """This is how a focus, a Value, a trait or a tool comes to bear on a task."""
    return not set(tags).isdisjoint(others)
