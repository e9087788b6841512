"""Models of items, their uses and recipes. Each rule set extends `Item` with its own stats."""

from typing import Annotated, Literal

from engine.model.conditions import Condition
from engine.model.effects import AnyCheck, Effects
from engine.model.fields import Flag, ItemRef, Text, ZoneRef, model, refers_to
from engine.model.notes import Limits
from engine.model.npc_behaviour import Disguise
from engine.model.scenery import Responsive
from engine.model.ship_systems import AnyDevice


@model
class ItemTask:
    label: Text | None = None
    """The menu label, instead of one made from the names. A player may also type its first word as the verb."""
    zone: ZoneRef | None = None
    """It works only here."""
    when: Condition | None = None
    """It works only while this holds."""
    refusal: Text | None = None
    """Says why it does not work here, or yet."""
    check: AnyCheck | None = None
    """The roll that it needs. Without one, it always succeeds."""
    success: Effects = ()
    """The effects of a success."""
    failure: Effects = ()
    """The effects of a failed check, which uses nothing up."""
    retry: Flag = False
    """Whether someone who failed its check may try again."""
    quick: Flag = False
    """It takes no time in stealth. Otherwise it takes a Turn."""
    choice: str | None = None
    """Makes it one of an [exclusive choice](mechanisms.md#exclusive-choices) of this name."""


@model
class Use(ItemTask):
    """Something to do with an item, alone or on a target. It is offered to those who carry the item."""

    item: ItemRef
    """The item."""
    on: Annotated[str, refers_to("targets")] | None = None
    """A thing or a character in the same zone, or another item that is carried."""
    consumes: Flag = False
    """A success uses the item up."""
    repeat: Literal["once", "always"] = "once"
    """Whether it can be done again after a success."""

    @property
    def needed(self) -> tuple[str, ...]:
        return (self.item,)

    @property
    def consumed(self) -> tuple[str, ...]:
        return (self.item,) if self.consumes else ()


@model
class Recipe(ItemTask):
    """Makes one item from others. It is offered to those who between them carry the parts."""

    parts: Annotated[tuple[ItemRef, ...], Limits(min_length=1, max_length=10)]
    """The items that it uses up. List one twice to need two."""
    tools: Annotated[tuple[ItemRef, ...], Limits(max_length=10)] = ()
    """The items that it needs, and leaves whole."""
    makes: ItemRef
    """The item that it gives."""
    repeat: Literal["once", "always"] = "always"
    """Whether it can be done again after a success."""

    @property
    def needed(self) -> tuple[str, ...]:
        return (*self.parts, *self.tools)

    @property
    def consumed(self) -> tuple[str, ...]:
        return self.parts


@model
class Item(Responsive):
    """Something that can be carried. A key or a keepsake needs only a `name`."""

    text: Text | None = None
    """Shown when a player looks at it."""
    lamp: Flag = False
    """Can be switched on, which makes a dark zone dim and reveals whoever carries it."""
    welds: Flag = False
    """Can weld a door shut, or cut a welded one free."""
    lure: Flag = False
    """Can be thrown to make a noise elsewhere."""
    device: AnyDevice | None = None
    """Makes it a [trap or tool](systems.md#traps-and-tools). A word alone is its `kind`."""
    disguise: Disguise | None = None
    """Makes it a [disguise](mechanisms.md#disguises)."""
    somewhere_in: tuple[ZoneRef, ...] = ()
    """One copy is placed in a random zone from this list."""
