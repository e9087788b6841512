"""Stealth."""

from engine.core import ActorEvent, Event, Noun, Sayable, TargetEvent


class ScanFailed(ActorEvent, frozen=True, tag="scan-failed"):
    tone = "cue"


class BlipRead(Event, frozen=True, tag="blip-read"):
    tone = "cue"
    zone: Noun
    people: int
    armed: int
    creatures: int


class DoorHeld(ActorEvent, frozen=True, tag="door-held"):
    kind: str
    how: str


class Captured(TargetEvent, frozen=True, tag="captured"): ...


class Frisked(TargetEvent, frozen=True, tag="frisked"):
    found: tuple[Noun, ...]


class FriskedPoorly(ActorEvent, frozen=True, tag="frisked-poorly"):
    """What a failed search means, since it still finds the weapons that are in plain sight."""

    tone = "mechanics"


class CutLoose(ActorEvent, frozen=True, tag="cut-loose"):
    tone = "danger"
    weapon: Sayable


class TakenCaptive(TargetEvent, frozen=True, tag="taken-captive"):
    tone = "danger"


class Untied(TargetEvent, frozen=True, tag="untied"):
    tone = "good"


class SlippedBonds(ActorEvent, frozen=True, tag="slipped-bonds"):
    tone = "good"


class BondsHeld(ActorEvent, frozen=True, tag="bonds-held"): ...


class Observed(TargetEvent, frozen=True, tag="observed-for-weapons"):
    found: tuple[Noun, ...]


class Confiscated(TargetEvent, frozen=True, tag="weapon-confiscated"):
    tone = "danger"
    found: tuple[Noun, ...]
