"""Models of zones, borders and things."""

from collections.abc import Mapping
from dataclasses import field
from functools import cached_property
from typing import Annotated, Literal

from engine.model.conditions import Condition
from engine.model.effects import AnyCheck, Effects, Feature
from engine.model.fields import Count, Flag, ItemRef, Number, Text, ZoneRef, model
from engine.model.notes import Limits
from engine.model.scenery import Responsive, SceneryTable, Variant
from engine.model.ship_systems import Controls, Turret
from engine.model.speech import Talk

BorderKind = Literal["open", "door", "hatch", "duct", "lift", "wall"]
Cover = Literal["bushes", "furniture", "door", "inner-bulkhead", "outer-bulkhead", "armoured-bulkhead"]


@model
class Exit:
    """A condition on the crew leaving a zone one way. It does not hold NPCs, and the way back may have its own."""

    when: Condition
    """It must hold for each of those who go, as `who`. With `false` the border is one-way."""
    refusal: Text | None = None
    """Says why they cannot go."""


@model
class Zone(Responsive):
    """A room or a stretch of corridor."""

    text: Text | None = None
    """Shown on first entering it, and by `look`."""
    variants: tuple[Variant, ...] = ()
    """The first that holds replaces `text` and `again`. Each is shown once, and after that only by `look`."""
    again: Text | None = None
    """Shown on the second visit, instead of `text`."""
    scenery: SceneryTable = field(default_factory=dict)
    """What its text mentions, by keywords. `scenery.en` and `scenery.es` may each hold the entries of one language."""
    features: tuple[Feature, ...] = ()
    """`dark` and `dim` hinder looking and shooting, `cluttered` hinders moving, and `cramped` means crawling in single
    file."""
    features_when: Mapping[Feature, Condition] = field(default_factory=dict)
    """Features that it has just while a condition holds, with this zone as `zone`."""
    outdoors: Flag = False
    """It is under the sky, so stock text gives it no walls, ceiling or way in. It changes no rule."""
    exit_to: Mapping[ZoneRef, Exit] = field(default_factory=dict)
    """Conditions on leaving it, by the zone beyond."""
    cover: Cover | None = None
    """The best cover from shots that the zone offers."""
    hiding: Text | None = None
    """A good place to hide, worded to follow "hides": "inside a suit locker"."""
    items: tuple[ItemRef, ...] = ()
    """Lying in plain sight."""
    stashed: tuple[ItemRef, ...] = ()
    """Found by searching."""
    deck: Number = 1
    """Which deck plan it is drawn on. Borders may join zones on different decks."""
    at: tuple[Number, Number] | None = None
    """Column and row on the deck plan. Left out, it is worked out from the borders, and any new zone may change it."""

    @property
    def is_hazardous(self) -> bool:
        """Whether it has a hazard when the game begins. A rule set that has hazards overrides this."""
        return False

    @property
    def is_vacuum(self) -> bool:
        """Whether it is written as having no air to carry a sound. A rule set that has hazards overrides this."""
        return False


@model
class Border:
    """Where two zones meet. Two zones have one border at most, and with none there is no way between them."""

    between: tuple[ZoneRef, ZoneRef]
    """The two zones. It works both ways."""
    kind: BorderKind = "open"
    """Only an `open` border can be seen through. A `door` or `hatch` can be shut, locked and welded. People crawl
    through a `duct`. A `lift` is airtight, and is heard when it runs. Nobody passes a `wall`, but a tracker reads
    through it."""
    bend: Flag = False
    """An open border that blocks sight."""
    state: Literal["open", "shut", "locked", "welded"] = "shut"
    """How a door or hatch starts."""
    key: ItemRef | None = None
    """The item that locks and unlocks it. A locked door can also be forced."""
    electronic: Flag = False
    """Its lock can be hacked."""
    strength: Annotated[int, Limits(strict=True, ge=1, le=1_000)] = 10
    """The damage that breaks it."""
    armour: Count = 0
    """Reduces the damage of each hit on it."""
    opens_when: Condition | None = None
    """Until this holds it cannot be opened, forced or broken."""
    sealed: Text | None = None
    """Tells players why it will not open, until `opens_when` holds."""

    @cached_property
    def id(self) -> str:
        return "/".join(self.between)

    @cached_property
    def is_door(self) -> bool:
        return self.kind in ("door", "hatch")


@model
class Keypad:
    """A code that the player must find out, and key in."""

    code: Annotated[str, Limits(min_length=1)]
    """Its digits, or the name of a variable that holds them."""
    known_when: Condition | None = None
    """Once this holds, the crew key it in without being asked."""


@model
class Thing(Responsive):
    """A fixture. With a check or effects it can be used, which takes a whole Turn."""

    text: Text | None = None
    """Shown on examining it or first using it."""
    zone: ZoneRef
    """Where it stands."""
    variants: tuple[Variant, ...] = ()
    """The first that holds replaces `text`."""
    label: Text | None = None
    """The menu label for using it, instead of "Use the ..."."""
    when: Condition | None = None
    """It can be used only while this holds."""
    needs: ItemRef | None = None
    """It can be used only with this item."""
    refusal: Text | None = None
    """Says why it cannot be used yet."""
    keypad: Keypad | None = None
    """It can be used only with a code. A wrong one runs `failure`, and may be tried again."""
    check: AnyCheck | None = None
    """The roll needed to use it. Without one, using it always succeeds."""
    contains: tuple[ItemRef, ...] = ()
    """These come out when it is first used with success."""
    success: Effects = ()
    """The effects of using it successfully."""
    failure: Effects = ()
    """The effects of a failed check. Without `retry`, those who failed cannot try again."""
    repeat: Literal["once", "always"] = "once"
    """Whether it can be used again after a success."""
    retry: Flag = False
    """Whether someone who failed its check may try again."""
    quick: Flag = False
    """Using it takes no time in stealth."""
    choice: str | None = None
    """Makes using it one of an [exclusive choice](mechanisms.md#exclusive-choices) of this name."""
    moving: Condition | None = None
    """It shows on a motion tracker while this holds: `true` for machinery that never stops."""
    talk: Talk | None = None
    """Makes it something that can be spoken to, such as a ship's computer."""
    controls: Controls | None = None
    """Makes it a [console](systems.md#consoles). With a `check` or a `keypad` it must be used with success first."""
    turret: Turret | None = None
    """Makes it a [fixed gun](systems.md#turrets)."""

    @cached_property
    def is_usable(self) -> bool:
        return bool(self.check or self.success or self.label or self.contains or self.keypad or self.choice)
