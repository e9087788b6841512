"""Stealth."""

from engine.core.events import Event
from engine.core.phrases import Noun, Sayable


class ScanFailed(Event, frozen=True):
    tone = "cue"
    who: Noun


class BlipRead(Event, frozen=True):
    tone = "cue"
    zone: Noun
    people: int
    armed: int
    creatures: int


class DoorHeld(Event, frozen=True):
    who: Noun
    kind: str
    how: str


class Captured(Event, frozen=True):
    who: Noun
    target: Noun


class Frisked(Event, frozen=True):
    who: Noun
    target: Noun
    found: tuple[Noun, ...]


class CutLoose(Event, frozen=True):
    tone = "danger"
    who: Noun
    weapon: Sayable
