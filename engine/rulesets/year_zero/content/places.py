"""Models of dangerous places."""

from dataclasses import field

from engine.content import places
from engine.content.fields import Flag, model
from engine.rulesets.year_zero.content.terms import Cold, Radiation, Rating


@model
class Hazards:
    vacuum: Flag = False
    foul_air: Flag = False
    """There is pressure, but nothing to breathe."""
    flooded: Flag = False
    cold: Cold | None = None
    weather: Flag = False
    """The cold is weather, which Survival can find shelter from."""
    radiation: Radiation | None = None
    fire: Rating = 0
    """Its intensity. A typical fire's is 8."""
    disease: Rating = 0
    """Its virulence. A typical disease's is 3."""


@model
class Zone(places.Zone):
    hazards: Hazards = field(default_factory=Hazards)
    hull: Flag = False
    """It has an outer wall, which a stray shot or acid can breach."""
    dread: Rating = 0
    """Stress for each of the crew, on first entering."""


@model
class Border(places.Border):
    drop: Rating = 0
    """The metres that its second zone lies below its first. Going down is a jump."""
    fire: Rating = 0
    """The intensity of flames that anyone crossing it passes through."""
