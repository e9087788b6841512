"""Events of the ship's systems."""

from engine.core import ActorEvent, Event, ItemEvent, Noun


class CircuitSwitched(Event, frozen=True, tag="circuit-switched"):
    circuit: Noun
    state: str
    """`on`, `off`, or `dropped` for want of power."""


class LightsChanged(Event, frozen=True, tag="lights-changed"):
    tone = "cue"
    state: str


class MachineSwitched(ActorEvent, frozen=True, tag="machine-switched"):
    state: str


class AirTurned(Event, frozen=True, tag="air-turned"):
    tone = "danger"
    zone: Noun
    hazard: str


class VentedFell(Event, frozen=True, tag="vented-fell"):
    """Somebody out of sight has been brought down in a zone that is open to space."""

    tone = "cue"
    zone: Noun


class AirCleared(Event, frozen=True, tag="air-cleared"):
    tone = "good"
    zone: Noun
    hazard: str


class AirThreatens(Event, frozen=True, tag="air-threatens"):
    """A hazard is next door, and the way is open."""

    tone = "danger"
    zone: Noun
    hazard: str


class ReserveLeft(Event, frozen=True, tag="reserve-left"):
    tone = "mechanics"
    left: int


class CameraShowed(Event, frozen=True, tag="camera-showed"):
    tone = "cue"
    zone: Noun
    who: tuple[Noun, ...]
    status: str
    view: str = ""
    """`stranger` or `fallen-stranger` if they have never been seen before, and otherwise the status."""


class CameraFailed(Event, frozen=True, tag="camera-failed"):
    zones: tuple[Noun, ...]
    why: str
    """`dark`, `fire`, `unpowered` or `wrecked`."""


class CameraGlimpsed(Event, frozen=True, tag="camera-glimpsed"):
    tone = "cue"
    zones: tuple[Noun, ...]


class CameraQuiet(Event, frozen=True, tag="camera-quiet"):
    zones: tuple[Noun, ...]


class OtherCamerasQuiet(CameraQuiet, frozen=True, tag="other-cameras-quiet"):
    """Something has just shown on another."""


class SpeakerSounded(Event, frozen=True, tag="speaker-sounded"):
    zone: Noun


class AlarmSwitched(Event, frozen=True, tag="alarm-switched"):
    zone: Noun
    state: str


class FittingsWrecked(Event, frozen=True, tag="fittings-wrecked"):
    tone = "cue"
    zone: Noun


class RemoteDoorWorked(Event, frozen=True, tag="remote-door-worked"):
    kind: str
    zone: Noun
    other: Noun
    change: str


class ZoneSealed(Event, frozen=True, tag="zone-sealed"):
    zone: Noun
    change: str
    gaps: tuple[Noun, ...]
    """After sealing, the zones to which a way is still not locked."""


class TurretSwitched(Event, frozen=True, tag="turret-switched"):
    thing: Noun
    state: str
    """`armed`, `disarmed`, `empty` or `smashed`."""


class TurretFired(Event, frozen=True, tag="turret-fired"):
    tone = "danger"
    thing: Noun
    target: Noun


class DeviceSet(ItemEvent, frozen=True, tag="device-set"):
    kind: str
    delay: int


class DeviceChanged(Event, frozen=True, tag="device-changed"):
    tone = "cue"
    item: Noun
    zone: Noun
    change: str
    """`sounds`, `tripped`, `bursts`, `spent` or `smashed`."""


class SensorRead(Event, frozen=True, tag="sensor-read"):
    tone = "cue"
    item: Noun
    zones: tuple[Noun, ...]


class BarricadeWorked(ActorEvent, frozen=True, tag="barricade-worked"):
    kind: str
    zone: Noun
    change: str
    """`piled`, `braced` or `cleared`."""


class BarricadeBroken(Event, frozen=True, tag="barricade-broken"):
    tone = "danger"
    zone: Noun
    other: Noun


class ConsoleWorked(ActorEvent, frozen=True, tag="console-worked"):
    thing: Noun


class DoorCranked(ActorEvent, frozen=True, tag="door-cranked"):
    kind: str
    zone: Noun


class ExtinguisherUsed(ItemEvent, frozen=True, tag="extinguisher-used"): ...
