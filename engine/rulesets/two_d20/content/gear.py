"""Models of weapons, armour and tools."""

from typing import Annotated, Literal

from engine.model import items
from engine.model.fields import Flag, model
from engine.model.notes import Limits
from engine.rulesets.two_d20.content.terms import DamageEffect, Quality, Rating, Tag


@model
class Weapon:
    """What makes an item a weapon."""

    type: Literal["melee", "ranged"]
    """Whether it is swung or fired."""
    damage: Annotated[int, Limits(strict=True, ge=0, le=20)]
    """Challenge dice, to which the wielder's Security is added."""
    hands: Literal[1, 2] = 1
    """How many it takes."""
    effects: tuple[DamageEffect, ...] = ()
    """What each Effect rolled does: `area` hits one more target, `intense` adds 1 to the cost of avoiding the
    injury, and `knockdown` floors the target."""
    piercing: Rating = 0
    """Resistance ignored for each Effect rolled."""
    vicious: Rating = 0
    """Damage added for each Effect rolled."""
    qualities: tuple[Quality, ...] = ()
    """Its standing properties, as `bulkhead rules --ruleset 2d20` explains them."""
    hidden: Rating = 0
    """The Difficulty of finding it when it has been put away."""


@model
class Item(items.Item):
    weapon: Weapon | None = None
    """Makes it a weapon."""
    resistance: Rating = 0
    """Armour. Only the best that a character carries counts."""
    sealed: Flag = False
    """A suit or mask. Whoever carries it is safe from the ship's vacuum and gas."""
    scanner: Flag = False
    """It scans for movement, as a motion tracker does, but takes a roll."""
    aids: tuple[Tag, ...] = ()
    """A tool: -1 Difficulty on tasks that have any of these. Only one tool counts."""
