"""Injuries."""

from engine.core.events import Event
from engine.core.phrases import Noun, Phrase


class Injured(Event, frozen=True, tag="injured"):
    tone = "danger"
    who: Noun
    injury: str
    nature: str


class InjuryAvoided(Event, frozen=True, tag="injury-avoided"):
    who: Noun
    price: Phrase
    left: int


class InjuryIgnored(Event, frozen=True, tag="injury-ignored"):
    tone = "good"
    who: Noun


class Collapsed(Event, frozen=True, tag="collapsed"):
    tone = "danger"
    who: Noun


class CameRound(Event, frozen=True, tag="came-round"):
    who: Noun


class Tended(Event, frozen=True, tag="tended"):
    who: Noun
    target: Noun


class Stabilised(Event, frozen=True, tag="stabilised"):
    tone = "good"
    who: Noun


class AidFailed(Event, frozen=True, tag="aid-failed"):
    target: Noun


class Treated(Event, frozen=True, tag="treated"):
    tone = "good"
    who: Noun
    target: Noun
    own: int


class Stranded(Event, frozen=True, tag="crew-stranded"):
    tone = "danger"
