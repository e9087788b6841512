"""Injuries."""

from engine.core.events import Event
from engine.core.phrases import Noun, Phrase


class Injured(Event, frozen=True):
    tone = "danger"
    who: Noun
    injury: str
    nature: str


class InjuryAvoided(Event, frozen=True):
    who: Noun
    price: Phrase
    left: int


class InjuryIgnored(Event, frozen=True):
    tone = "good"
    who: Noun


class Collapsed(Event, frozen=True):
    tone = "danger"
    who: Noun


class CameRound(Event, frozen=True):
    who: Noun


class Tended(Event, frozen=True):
    who: Noun
    target: Noun


class Stabilised(Event, frozen=True):
    tone = "good"
    who: Noun


class AidFailed(Event, frozen=True):
    target: Noun


class Treated(Event, frozen=True):
    tone = "good"
    who: Noun
    target: Noun
    own: int
