"""Models of weapons, suits, tools, drugs and vehicles."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from engine.model import items
from engine.model.fields import Flag, Named, ZoneRef, model
from engine.model.notes import Limits
from engine.rulesets.year_zero.content.terms import Bonus, Radiation, Range, Rating, Skill, Span, Supply


@model
class Weapon:
    """What makes an item a weapon."""

    range: Range = "engaged"
    """The furthest that it reaches. One that reaches only `engaged` is for close combat."""
    bonus: Bonus = 0
    """Dice added to attacks with it."""
    damage: Rating = 1
    """The damage of a hit, before stunts."""
    piercing: Flag = False
    """Halves armour."""
    two_handed: Flag = False
    """It cannot be used with an arm out of action."""
    sturdy: Flag = True
    """Solid enough to block a weapon or a creature with."""
    reloads: Rating | None = None
    """Spare magazines. Without this it has no magazine to empty."""
    single_shot: Flag = False
    """Must be reloaded after every shot."""
    full_auto: Flag = False
    """Can fire bursts."""
    thrown: Flag = False
    """It lands in the target's zone, or is used up if it burns or explodes."""
    quiet: Flag = False
    """Using it makes no loud noise."""
    fire: Rating = 0
    """The intensity of the fire that a hit exposes its target to."""
    blast: Rating = 0
    """The power of its blast."""

    @property
    def is_ranged(self) -> bool:
        return self.range != "engaged"


@model
class Suit:
    """What makes an item something to wear. One is worn at a time."""

    armour: Rating = 0
    """Dice rolled against damage. Each 6 stops a point."""
    air: Rating = 0
    """Its own Air supply. A suit with any protects against vacuum, foul air, water and contagion."""
    warm: Flag = False
    """Keeps out the cold."""
    shielded: Flag = False
    """Lowers radiation by one grade."""


@model
class Dose:
    """What one dose does to whoever takes it."""

    count: Span = 1
    """How many doses the item holds."""
    stress: Bonus = 0
    """Added to their stress. A negative number relieves it."""
    health: Rating = 0
    """Health restored, unless they are Broken."""
    rads: Rating = 0
    """Rads removed, other than permanent ones."""
    supplies: Mapping[Supply, Rating] = field(default_factory=dict)
    """Added to their supplies."""
    power: Rating = 0
    """Power restored to the most drained item carried."""
    reloads: Rating = 0
    """Reloads added to the weapon in hand, or else to the one that has used most."""
    wakes: Flag = False
    """Counts as a night's sleep."""
    cures: Flag = False
    """Ends a disease."""
    disease: Rating = 0
    """Exposes them to a disease of this virulence."""
    habit: Literal["alcoholism", "addiction"] | None = None
    """The craving that it satisfies."""


@model
class Item(items.Item):
    weight: Annotated[float, Limits(strict=True, ge=0, le=20, multiple_of=0.25)] = 1
    """In steps of 0.25. A character carries twice their Strength without trouble."""
    bonus: Mapping[Skill, Bonus] = field(default_factory=dict)
    """Dice added to these skills. Only the best tool counts, and a suit only when worn."""
    weapon: Weapon | None = None
    """Makes it a weapon."""
    suit: Suit | None = None
    """Makes it something to wear."""
    dose: Dose | None = None
    """Makes it something to take or use up: a drug, rations, a battery, ammunition."""
    tracker: Flag = False
    """It is a motion tracker."""
    power: Rating | None = None
    """Its Power supply, rolled for each ping, each roll that it helps and each Turn that it is lit."""
    radiation: Radiation | None = None
    """The radiation that it gives off to everyone in the zone."""


@model
class Vehicle(Named):
    """Something to drive from zone to zone."""

    zone: ZoneRef | None = None
    """Where it starts. Without this it is not placed, and serves only as a base for `like`."""
    seats: Span = 2
    """How many people it holds."""
    speed: Annotated[int, Limits(strict=True, ge=1, le=10)] = 2
    """Zones that it covers in one move or drive action."""
    armour: Rating = 0
    """Dice rolled against damage to it."""
    hull: Span = 5
    """The damage that wrecks it."""
    sealed: Flag = False
    """It has air of its own."""
    handling: Bonus = 0
    """Dice added to Piloting."""
    ram: Rating = 2
    """The damage of running someone down."""
