"""Attacks and damage."""

from engine.core.events import Event
from engine.core.phrases import Faces, Noun, Phrase, Sayable


class Fired(Event, frozen=True):
    who: Noun
    target: Noun
    weapon: Sayable
    lethal: int


class Threw(Event, frozen=True):
    who: Noun
    target: Noun
    weapon: Sayable
    lethal: int


class Swung(Event, frozen=True):
    who: Noun
    target: Noun
    weapon: Sayable
    lethal: int


class Lunged(Event, frozen=True):
    who: Noun
    target: Noun
    weapon: Sayable
    lethal: int


class Punched(Event, frozen=True):
    who: Noun
    target: Noun
    lethal: int


class Countered(Event, frozen=True):
    who: Noun
    target: Noun
    lethal: int


class Struggled(Event, frozen=True):
    who: Noun
    target: Noun


class BrokeAway(Event, frozen=True):
    who: Noun
    target: Noun


class Deadlocked(Event, frozen=True):
    who: Noun
    target: Noun


class Missed(Event, frozen=True):
    target: Noun
    what: str


class CaughtProne(Event, frozen=True):
    tone = "mechanics"
    target: Noun
    amount: int


class DamageRolled(Event, frozen=True):
    tone = "mechanics"
    target: Noun
    total: int
    effects: int
    dice: Faces
    why: Phrase


class CoverRolled(Event, frozen=True):
    tone = "mechanics"
    who: Noun
    resistance: int
    dice: Faces
    why: Phrase


class Hurt(Event, frozen=True):
    who: Noun
    damage: int
    resisted: int
    stress: int


class Unhurt(Event, frozen=True):
    who: Noun


class AlsoHit(Event, frozen=True):
    tone = "danger"
    who: Noun
    how: str


class Disarmed(Event, frozen=True):
    who: Noun
    item: Noun


class KnockedDown(Event, frozen=True):
    who: Noun


class KeptFooting(Event, frozen=True):
    who: Noun
    price: Phrase
