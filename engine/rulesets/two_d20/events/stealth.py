"""Stealth."""

from engine.core.events import Event
from engine.core.phrases import Noun, Sayable


class ScanFailed(Event, frozen=True, tag="scan-failed"):
    tone = "cue"
    who: Noun


class BlipRead(Event, frozen=True, tag="blip-read"):
    tone = "cue"
    zone: Noun
    people: int
    armed: int
    creatures: int


class DoorHeld(Event, frozen=True, tag="door-held"):
    who: Noun
    kind: str
    how: str


class Captured(Event, frozen=True, tag="captured"):
    who: Noun
    target: Noun


class Frisked(Event, frozen=True, tag="frisked"):
    who: Noun
    target: Noun
    found: tuple[Noun, ...]


class CutLoose(Event, frozen=True, tag="cut-loose"):
    tone = "danger"
    who: Noun
    weapon: Sayable


class TakenCaptive(Event, frozen=True, tag="taken-captive"):
    tone = "danger"
    who: Noun
    target: Noun


class Untied(Event, frozen=True, tag="untied"):
    tone = "good"
    who: Noun
    target: Noun


class SlippedBonds(Event, frozen=True, tag="slipped-bonds"):
    tone = "good"
    who: Noun


class BondsHeld(Event, frozen=True, tag="bonds-held"):
    who: Noun


class Observed(Event, frozen=True, tag="observed-for-weapons"):
    who: Noun
    target: Noun
    found: tuple[Noun, ...]


class Confiscated(Event, frozen=True, tag="weapon-confiscated"):
    tone = "danger"
    who: Noun
    target: Noun
    found: tuple[Noun, ...]
