"""Models of dangerous places."""

from dataclasses import field

from engine.content import places
from engine.content.fields import Flag, model
from engine.rulesets.year_zero.content.terms import Cold, Radiation, Rating


@model
class Hazards:
    """What harms those in a zone. `[rules.intervals]` says how often."""

    vacuum: Flag = False
    """There is no pressure. Only a suit with Air protects."""
    foul_air: Flag = False
    """There is pressure, but nothing to breathe."""
    flooded: Flag = False
    """It is under water."""
    cold: Cold | None = None
    """How cold it is, from `chill` to `deep`. A `warm` suit protects."""
    weather: Flag = False
    """The cold is weather, which Survival can find shelter from."""
    radiation: Radiation | None = None
    """How fast it gives rads, from `weak` to `extreme`."""
    fire: Rating = 0
    """It is burning with this intensity. A typical fire's is 8."""
    disease: Rating = 0
    """It harbours a disease of this virulence. A typical one's is 3."""

    @property
    def harmless(self) -> bool:
        airless = self.vacuum or self.foul_air or self.flooded
        return not (airless or self.cold or self.radiation or self.fire or self.disease)


@model
class Zone(places.Zone):
    hazards: Hazards = field(default_factory=Hazards)
    """Those that it starts with. The effect `hazards` changes them."""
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
