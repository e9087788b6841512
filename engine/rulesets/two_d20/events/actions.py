"""Minor actions and combat Tasks."""

from engine.core.events import Event
from engine.core.phrases import Noun, Phrase, Sayable


class MinorBought(Event, frozen=True, tag="minor-bought"):
    tone = "mechanics"
    who: Noun
    price: Phrase


class Aimed(Event, frozen=True, tag="aimed"):
    who: Noun


class Drew(Event, frozen=True, tag="drew"):
    who: Noun
    weapon: Sayable
    hidden: int


class Stowed(Event, frozen=True, tag="stowed"):
    who: Noun
    weapon: Sayable
    hidden: int


class Prepared(Event, frozen=True, tag="prepared"):
    who: Noun
    weapon: Sayable


class Charged(Event, frozen=True, tag="charged"):
    who: Noun
    weapon: Sayable
    charge: str


class WentProne(Event, frozen=True, tag="went-prone"):
    who: Noun


class Stood(Event, frozen=True, tag="stood"):
    who: Noun


class ClosedIn(Event, frozen=True, tag="closed-in"):
    who: Noun
    target: Noun
    hostile: int


class Stumbled(Event, frozen=True, tag="stumbled"):
    who: Noun


class Passed(Event, frozen=True, tag="passed"):
    who: Noun


class Guarding(Event, frozen=True, tag="guarding"):
    who: Noun
    target: Noun
    own: int


class Recovered(Event, frozen=True, tag="recovered"):
    tone = "good"
    who: Noun


class StressRegained(Event, frozen=True, tag="stress-regained"):
    tone = "mechanics"
    who: Noun
    stress: int


class Assisting(Event, frozen=True, tag="assisting"):
    who: Noun
    target: Noun


class Directed(Event, frozen=True, tag="directed"):
    who: Noun
    target: Noun


class Readied(Event, frozen=True, tag="readied"):
    who: Noun
    cue: str


class Reacted(Event, frozen=True, tag="reacted"):
    who: Noun


class SecondTask(Event, frozen=True, tag="second-task"):
    who: Noun


class InitiativeKept(Event, frozen=True, tag="initiative-kept"):
    who: Noun


class Hindered(Event, frozen=True, tag="hindered"):
    who: Noun
    target: Noun
    amount: int


class TurnProlonged(Event, frozen=True, tag="turn-prolonged"):
    tone = "mechanics"
    who: Noun
