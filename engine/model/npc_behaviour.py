"""Models of what an author can make an NPC do: abilities, schedules, challenges, and being fooled by a disguise."""

from typing import Annotated, Literal

from engine.model.conditions import Condition
from engine.model.effects import AnyCheck, Effects
from engine.model.fields import Chance, Count, Flag, ItemRef, NpcRef, Text, ZoneRef, model
from engine.model.notes import Limits
from engine.model.story import Moment
from engine.model.timers import Turns


@model
class Ability:
    """Something that an NPC does of its own accord. In it, `who` is the NPC and `here` is its zone."""

    on: Moment = "turn-ended"
    """The [moment](#moments) for it. One that has a `who` must happen to this NPC."""
    when: Condition | None = None
    """Only if this holds then."""
    chance: Chance = 1
    """The chance that it does so."""
    cooldown: Count = 0
    """The Turns from one use to the next, at least."""
    repeat: Literal["once", "always"] = "always"
    """Whether each NPC of the kind can do it more than once."""
    do: Effects
    """What happens. By default, effects on people apply to the crew in its zone, who alone read a `say`."""


@model
class Stop:
    """One entry in an NPC's schedule."""

    zone: ZoneRef
    """Where it goes, on foot, and stays."""
    turns: Turns | None = None
    """How long this part of its round lasts, the walk included. Without it, this entry overrides the round."""
    when: Condition | None = None
    """The entry counts only while this holds."""


@model
class Challenge:
    """What an NPC offers the crew on first finding them, in place of a fight. They can always back away or refuse."""

    enabled: Flag = True
    """False takes away a challenge that comes from a library."""
    says: Text | None = None
    """What it calls out."""
    check: AnyCheck | None = None
    """The roll to talk it round. Without one, it will not listen."""
    toll: ItemRef | None = None
    """An item that buys it off."""


@model
class Disguise:
    """Some NPCs take whoever carries the item for one of their own, until it is blown."""

    fools: Annotated[tuple[NpcRef, ...], Limits(min_length=1)]
    """The NPCs who are fooled."""
    until: Condition | None = None
    """It is blown for good if this holds in their sight, with the wearer as `who`. A fight in their sight always
    blows it."""
