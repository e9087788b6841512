"""Injuries."""

from engine.core.events import ActorEvent, Event, TargetEvent
from engine.core.phrases import Noun, Phrase


class Injured(ActorEvent, frozen=True, tag="injured"):
    tone = "danger"
    injury: str
    nature: str


class InjuryAvoided(ActorEvent, frozen=True, tag="injury-avoided"):
    price: Phrase
    left: int


class InjuryIgnored(ActorEvent, frozen=True, tag="injury-ignored"):
    tone = "good"


class Collapsed(ActorEvent, frozen=True, tag="collapsed"):
    tone = "danger"


class CameRound(ActorEvent, frozen=True, tag="came-round"): ...


class Tended(TargetEvent, frozen=True, tag="tended"): ...


class Stabilised(ActorEvent, frozen=True, tag="stabilised"):
    tone = "good"


class AidFailed(Event, frozen=True, tag="aid-failed"):
    target: Noun


class Treated(TargetEvent, frozen=True, tag="treated"):
    tone = "good"
    own: int


class Stranded(Event, frozen=True, tag="crew-stranded"):
    tone = "danger"
