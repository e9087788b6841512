"""Models of weapons, suits, tools, drugs and vehicles."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from pydantic import Field

from engine.content import people
from engine.content.fields import Flag, Named, ZoneRef, model
from engine.rulesets.year_zero.content.terms import Bonus, Radiation, Range, Rating, Skill, Span, Supply


@model
class Weapon:
    range: Range = "engaged"
    """The furthest that it reaches. One that reaches only `engaged` is for close combat."""
    bonus: Bonus = 0
    damage: Rating = 1
    piercing: Flag = False
    """Halves armour."""
    two_handed: Flag = False
    sturdy: Flag = True
    """Solid enough to block a weapon or a creature with."""
    reloads: Rating | None = None
    """Spare magazines. Without this it has no magazine to empty."""
    single_shot: Flag = False
    """Must be reloaded after every shot."""
    full_auto: Flag = False
    thrown: Flag = False
    """It lands in the target's zone, or is used up if it burns or explodes."""
    quiet: Flag = False
    fire: Rating = 0
    """The intensity of the fire that a hit exposes its target to."""
    blast: Rating = 0
    """The power of its blast."""

    @property
    def is_ranged(self) -> bool:
        return self.range != "engaged"


@model
class Suit:
    armour: Rating = 0
    air: Rating = 0
    """Its own Air supply. A suit with any is proof against vacuum, foul air, water and contagion."""
    warm: Flag = False
    shielded: Flag = False
    """Lowers radiation by one grade."""


@model
class Dose:
    """What one dose does to whoever takes it."""

    count: Span = 1
    """How many doses the item holds."""
    stress: Bonus = 0
    health: Rating = 0
    """Restored to someone who is not Broken."""
    rads: Rating = 0
    """Flushed out, unless they are permanent."""
    supplies: Mapping[Supply, Rating] = field(default_factory=dict)
    power: Rating = 0
    """Given back to the most drained item carried."""
    reloads: Rating = 0
    """Given back to the weapon that has used most."""
    wakes: Flag = False
    """Does for a night's sleep."""
    cures: Flag = False
    """Ends a disease."""
    disease: Rating = 0
    """The virulence of what it is tainted with."""
    habit: Literal["alcoholism", "addiction"] | None = None
    """The craving that it satisfies."""


@model
class Item(people.Item):
    weight: Annotated[float, Field(strict=True, ge=0, le=20, multiple_of=0.25)] = 1
    bonus: Mapping[Skill, Bonus] = field(default_factory=dict)
    """Dice added to these skills. Only the best tool counts, and a suit only when worn."""
    weapon: Weapon | None = None
    suit: Suit | None = None
    dose: Dose | None = None
    tracker: Flag = False
    power: Rating | None = None
    """Its Power supply, rolled for each ping, each roll that it helps and each Turn that it is lit."""
    radiation: Radiation | None = None
    """What it gives off, to all in the zone."""


@model
class Vehicle(Named):
    zone: ZoneRef | None = None
    """Without one it is only something to be `like`."""
    seats: Span = 2
    speed: Annotated[int, Field(strict=True, ge=1, le=10)] = 2
    """Zones per drive."""
    armour: Rating = 0
    hull: Span = 5
    """The damage that wrecks it."""
    sealed: Flag = False
    """It has air of its own."""
    handling: Bonus = 0
    """Dice added to Piloting."""
    ram: Rating = 2
    """The damage of running someone down."""
