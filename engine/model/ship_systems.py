"""Models of ship systems: power, consoles, air, turrets and devices."""

from collections.abc import Mapping
from typing import Annotated, Literal

from engine.model.fields import Count, Flag, Named, NpcRef, ThingRef, ZoneRef, as_list, model, refers_to
from engine.model.notes import Before, Limits
from engine.model.scope import Scope

AirHazard = Literal["vacuum", "gas", "fire"]
DeviceKind = Literal["lure", "alarm", "sensor", "barricade", "fire", "gas", "extinguisher"]
CircuitRef = Annotated[str, refers_to("circuits")]
Positive = Annotated[int, Limits(strict=True, ge=1, le=1_000)]


def _or_all(section: str, written: object = list[str] | str | bool) -> Before:
    """Lets a list of ids be written as one id, or as `"all"` or `true` for every id of the section."""

    def expand(value: object, scope: Scope) -> object:
        ids = scope.ids.get(section, ())
        if value is True or (isinstance(value, str) and value.strip().lower() == "all" and value not in ids):
            return list(ids)
        return [] if value is False else [value] if isinstance(value, str) else value

    return Before(expand, scoped=True, written=written)


Zones = Annotated[tuple[ZoneRef, ...], _or_all("zones")]
Way = Annotated[tuple[ZoneRef, ...], Limits(min_length=1, max_length=2), Before(as_list)]
"""Two zones for the border between them, or one zone for all of its borders."""
Ways = Annotated[tuple[Way, ...], _or_all("zones", list[str | list[str]] | str | bool)]


@model
class Power:
    """The supply that the circuits share."""

    supply: Count | None = None
    """How much the circuits can draw together. By default there is enough for them all."""

    def starts_off(self, circuits: Mapping[str, "Circuit"]) -> list[str]:
        """Those that say so, and then the last in the file until the supply is enough."""
        off = [id_ for id_, circuit in circuits.items() if not circuit.on]
        drawing = [id_ for id_, circuit in circuits.items() if circuit.on and circuit.draw]
        while self.supply is not None and sum(circuits[id_].draw for id_ in drawing) > self.supply:
            off.append(drawing.pop())
        return off


@model
class Circuit(Named):
    """Something that can be switched off, with all that hangs on it. A list of zones may be written `"all"`."""

    draw: Count = 1
    """How much of the supply it takes."""
    on: Flag = True
    """Whether it starts on. Those that the supply cannot carry start off, the last in the file first."""
    lights: Zones = ()
    """These zones are dark without it."""
    doors: Ways = ()
    """Without it, these doors must be cranked open and no console works them. Each is a pair of zones, or one zone for
    all of its doors."""
    lifts: Ways = ()
    """These lifts do not run without it. They are named as `doors` are."""
    cameras: Zones = ()
    """The cameras in these zones are blind without it."""
    speakers: Zones = ()
    """The speakers and alarms in these zones are silent without it."""
    things: tuple[ThingRef, ...] = ()
    """These things, consoles and turrets do not work without it."""
    npcs: tuple[NpcRef, ...] = ()
    """These machines stand idle without it."""


@model
class Controls:
    """What a console works from afar. Each list may be written `"all"`."""

    doors: Ways = ()
    """It opens, shuts, locks and unlocks these doors. Each is a pair of zones, or one zone for all of its doors."""
    cameras: Zones = ()
    """It shows what a camera in each of these zones sees."""
    speakers: Zones = ()
    """It makes one loud noise in any of these zones."""
    alarms: Zones = ()
    """It starts and stops an alarm in any of these zones, which is a loud noise in every Turn."""
    vents: Zones = ()
    """It opens any of these zones to space, and closes it again."""
    gas: Zones = ()
    """It floods any of these zones with gas, once each. That also smothers a fire."""
    circuits: Annotated[tuple[CircuitRef, ...], _or_all("circuits")] = ()
    """It switches these circuits."""
    turrets: tuple[ThingRef, ...] = ()
    """It arms and disarms these turrets."""


@model
class Turret:
    """A fixed gun. It fires at whoever enters its zone, or ends a Turn there."""

    targets: Literal["hostile", "crew", "anyone"] = "anyone"
    """Whom it fires at."""
    damage: Annotated[int, Limits(strict=True, ge=1, le=20)] = 3
    """The damage of a burst, less armour. Under `2d20` it is a number of challenge dice, doubled."""
    shots: Positive = 6
    """How many bursts it has."""
    armed: Flag = True
    """Whether it starts armed."""


@model
class Air:
    """Vacuum, gas and fire that spread through what is open."""

    vacuum: Zones = ()
    """These zones start open to space."""
    gas: Zones = ()
    """These zones start with a gas leak, which lasts until the effect `clear_air`."""
    fire: Zones = ()
    """These zones start on fire."""
    fireproof: Zones = ()
    """Nothing in these zones burns."""
    reserve: Count = 4
    """How many zones the ship can fill with air again after a vacuum."""
    fire_spreads: Positive = 2
    """The Turns that a fire burns before it spreads."""
    fire_lasts: Positive = 8
    """The Turns that a zone burns. It cannot burn again."""
    gas_lasts: Positive = 4
    """The Turns that a cloud of gas lasts. It spreads in all but the last two."""


@model
class Device:
    """What makes an item a trap or a tool."""

    kind: DeviceKind
    """A `lure` makes a noise after its `delay`, and a `fire` or `gas` charge goes off. An `alarm` sounds when an NPC
    comes in. A `sensor` reports movement in its zone and the next. A `barricade` blocks a door or duct. An
    `extinguisher` puts out a fire."""
    delay: Count = 2
    """For a lure or a charge: the Turns that end, after the one in which it is set, before it goes off."""
    turns: Positive = 3
    """How long a lure sounds or a sensor runs."""
    strength: Positive = 15
    """The damage that breaks a barricade."""


AnyDevice = Annotated[Device, Before(lambda one: {"kind": one} if isinstance(one, str) else one)]
