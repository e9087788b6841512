"""Models of dangerous places."""

from dataclasses import field, replace
from functools import cached_property
from typing import Literal

from engine.model import places
from engine.model.fields import Flag, model
from engine.model.ship_systems import AirHazard
from engine.rulesets.year_zero.content.terms import Cold, Radiation, Rating

Weather = Literal["heat", "sandstorm", "acid-rain"]
WEATHERS: tuple[Weather, ...] = ("heat", "sandstorm", "acid-rain")
SPREADING_FIRE = 8
"""The intensity of a fire that spreads."""


@model
class Hazards:
    """What harms those in a zone. `[rules.intervals]` says how often, and
    [the rules](rules/year-zero.en.md#hazards) say how."""

    vacuum: Flag = False
    """There is no pressure. It kills within Rounds, and only a suit with Air protects."""
    foul_air: Flag = False
    """There is pressure, but nothing to breathe. Deadly: one failed Stamina roll, made each Turn, leaves someone
    with no Air Broken and dying."""
    flooded: Flag = False
    """It is under water. Each Turn is a Stamina roll or 1 damage, and the Broken drown."""
    cold: Cold | None = None
    """How cold it is, from `chill` to `deep`: a Stamina roll or 1 damage, from each day to each Round. A `warm` suit
    protects."""
    weather: Flag | Weather = False
    """Weather that Survival can find shelter from. `true` is the zone's `cold`. Any other is a Stamina roll or 1
    damage each Turn, and a suit with Air protects."""
    radiation: Radiation | None = None
    """How fast it gives rads, from `weak` (each Shift) to `extreme` (each Round). Their harm adds up."""
    fire: Rating = 0
    """It is burning with this intensity. A typical fire's is 8. Each 6 on that many dice is damage, and sets alight."""
    disease: Rating = 0
    """It harbours a disease of this virulence. A typical one's is 3. The sick take 1 damage a Turn until cured."""

    def with_air(self, hazard: AirHazard | None) -> "Hazards":
        """These hazards, and one that has spread here."""
        return replace(
            self,
            vacuum=self.vacuum or hazard == "vacuum",
            foul_air=self.foul_air or hazard == "gas",
            fire=max(self.fire, SPREADING_FIRE * (hazard == "fire")),
        )

    @property
    def airless(self) -> bool:
        return self.vacuum or self.foul_air or self.flooded

    @property
    def burning(self) -> int:
        """The intensity of its fire, or 0 in vacuum or under water."""
        return 0 if self.vacuum or self.flooded else self.fire

    @property
    def storm(self) -> Weather | None:
        """Its weather, leaving aside the cold."""
        return None if isinstance(self.weather, bool) else self.weather

    @cached_property
    def harmless(self) -> bool:
        return not (self.airless or self.cold or self.storm or self.radiation or self.fire or self.disease)


@model
class Zone(places.Zone):
    hazards: Hazards = field(default_factory=Hazards)
    """The hazards that it starts with. The effect `hazards` changes them."""
    hull: Flag = False
    """It has an outer wall, which a stray shot or acid can breach."""
    dread: Rating = 0
    """Stress for each of the crew, on first entering."""

    @property
    def is_hazardous(self) -> bool:
        return not self.hazards.harmless

    @property
    def is_vacuum(self) -> bool:
        return self.hazards.vacuum


@model
class Border(places.Border):
    drop: Rating = 0
    """The metres that its second zone lies below its first. Going down is a jump."""
    fire: Rating = 0
    """The intensity of flames that anyone crossing it passes through."""
