"""Attacks and damage."""

from engine.core.events import Event
from engine.core.phrases import Faces, Noun, Phrase, Sayable


class Fired(Event, frozen=True, tag="fired"):
    who: Noun
    target: Noun
    weapon: Sayable
    lethal: int


class Threw(Event, frozen=True, tag="threw"):
    who: Noun
    target: Noun
    weapon: Sayable
    lethal: int


class Swung(Event, frozen=True, tag="swung"):
    who: Noun
    target: Noun
    weapon: Sayable
    lethal: int


class Lunged(Event, frozen=True, tag="lunged"):
    who: Noun
    target: Noun
    weapon: Sayable
    lethal: int


class Punched(Event, frozen=True, tag="punched"):
    who: Noun
    target: Noun
    lethal: int


class Countered(Event, frozen=True, tag="countered"):
    who: Noun
    target: Noun
    lethal: int


class Struggled(Event, frozen=True, tag="struggled"):
    who: Noun
    target: Noun


class BrokeAway(Event, frozen=True, tag="broke-away"):
    who: Noun
    target: Noun


class Deadlocked(Event, frozen=True, tag="deadlocked"):
    who: Noun
    target: Noun


class Missed(Event, frozen=True, tag="missed"):
    target: Noun
    what: str


class CaughtProne(Event, frozen=True, tag="caught-prone"):
    tone = "mechanics"
    target: Noun
    amount: int


class DamageRolled(Event, frozen=True, tag="damage-rolled"):
    tone = "mechanics"
    target: Noun
    total: int
    effects: int
    dice: Faces
    why: Phrase


class CoverRolled(Event, frozen=True, tag="cover-rolled"):
    tone = "mechanics"
    who: Noun
    resistance: int
    dice: Faces
    why: Phrase


class Hurt(Event, frozen=True, tag="hurt"):
    who: Noun
    damage: int
    resisted: int
    stress: int


class Unhurt(Event, frozen=True, tag="unhurt"):
    who: Noun


class AlsoHit(Event, frozen=True, tag="also-hit"):
    tone = "danger"
    who: Noun
    how: str


class Disarmed(Event, frozen=True, tag="disarmed"):
    who: Noun
    item: Noun


class KnockedDown(Event, frozen=True, tag="knocked-down"):
    who: Noun


class KeptFooting(Event, frozen=True, tag="kept-footing"):
    who: Noun
    price: Phrase
