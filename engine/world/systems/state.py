"""The changing state of the ship's systems, and what a seat has learnt of it."""

from typing import Literal

from msgspec import Struct

from engine.core import ActorId, ItemId, ThingId, ZoneId
from engine.model.effects import Side
from engine.model.ship_systems import AirHazard

Obstacle = Literal["barricaded", "unpowered"]
FixtureKind = Literal["console", "camera", "speaker", "klaxon", "vent", "turret", "device"]
FixtureState = Literal["ready", "active", "off", "unpowered", "wrecked"]
"""`active` is a sounding alarm, an open vent, or a turret that would fire at the crew."""


class BadAir(Struct, omit_defaults=True):
    hazard: AirHazard
    age: int = 0
    """In Turns. Gas that has spread keeps the age of its cloud."""
    source: bool = False
    """An open vent or a leak, which time does not end."""


class Barricade(Struct, omit_defaults=True):
    zone: ZoneId
    """The side that it was built on."""
    strength: int
    item: ItemId | None = None
    damage: int = 0


class PlacedDevice(Struct, eq=False):
    item: ItemId
    zone: ZoneId
    owner: ActorId
    age: int = 0
    """The Turns that have ended since it was set."""


class TurretState(Struct):
    armed: bool
    shots: int


class Systems(Struct, omit_defaults=True):
    supply: int | None = None
    off: list[str] = []
    """The circuits that are off."""
    idle: dict[ActorId, Side] = {}
    """The machines without power, each with the side that it returns to."""
    air: dict[ZoneId, BadAir] = {}
    reserve: int = 0
    burnt: list[ZoneId] = []
    empty_tanks: list[ZoneId] = []
    """The zones that a console has flooded with gas."""
    alarms: list[ZoneId] = []
    wrecked: list[ZoneId] = []
    """The zones whose camera, speaker and alarm are destroyed."""
    barricades: dict[str, Barricade] = {}
    devices: list[PlacedDevice] = []
    turrets: dict[ThingId, TurretState] = {}
    shot_in: dict[ActorId, list[ZoneId]] = {}
    """The zones where a turret has fired at each NPC."""
    overrides: dict[str, int] = {}
    """The doors that an enemy has locked from afar, each with the Turn at whose end it unlocks."""


class Fixture(Struct, frozen=True, array_like=True):
    """A part of the ship's systems in one zone."""

    kind: FixtureKind
    state: FixtureState
    id: str = ""
    """The thing or item, for a console, a turret or a device."""


class SystemsKnown(Struct, omit_defaults=True):
    """Everything here is as it was last seen, or last read on a console."""

    fixtures: dict[ZoneId, tuple[Fixture, ...]] = {}
    air: dict[ZoneId, AirHazard] = {}
    obstacles: dict[str, Obstacle] = {}
    circuits: dict[str, bool] = {}
    supply: int | None = None
    reserve: int | None = None
