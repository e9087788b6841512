"""Minor actions and combat Tasks."""

from engine.core.events import Event
from engine.core.phrases import Noun, Phrase, Sayable


class MinorBought(Event, frozen=True):
    tone = "mechanics"
    who: Noun
    price: Phrase


class Aimed(Event, frozen=True):
    who: Noun


class Drew(Event, frozen=True):
    who: Noun
    weapon: Sayable
    hidden: int


class Stowed(Event, frozen=True):
    who: Noun
    weapon: Sayable
    hidden: int


class Prepared(Event, frozen=True):
    who: Noun
    weapon: Sayable


class Charged(Event, frozen=True):
    who: Noun
    weapon: Sayable
    charge: str


class WentProne(Event, frozen=True):
    who: Noun


class Stood(Event, frozen=True):
    who: Noun


class ClosedIn(Event, frozen=True):
    who: Noun
    target: Noun
    hostile: int


class Stumbled(Event, frozen=True):
    who: Noun


class Passed(Event, frozen=True):
    who: Noun


class Guarding(Event, frozen=True):
    who: Noun
    target: Noun
    own: int


class Recovered(Event, frozen=True):
    tone = "good"
    who: Noun


class StressRegained(Event, frozen=True):
    tone = "mechanics"
    who: Noun
    stress: int


class Assisting(Event, frozen=True):
    who: Noun
    target: Noun


class Directed(Event, frozen=True):
    who: Noun
    target: Noun


class Readied(Event, frozen=True):
    who: Noun
    cue: str


class Reacted(Event, frozen=True):
    who: Noun


class SecondTask(Event, frozen=True):
    who: Noun


class InitiativeKept(Event, frozen=True):
    who: Noun


class Hindered(Event, frozen=True):
    who: Noun
    target: Noun
    amount: int
