"""Tasks and the pools."""

from engine.core.events import Event
from engine.core.phrases import Faces, Noun, Phrase, Prose, Sayable


class TaskRolled(Event, frozen=True):
    tone = "mechanics"
    who: Noun
    helpers: tuple[Noun, ...]
    pair: Phrase
    successes: int
    difficulty: int
    result: str
    margin: int
    complications: int
    dice: Faces
    why: Phrase


class Rerolled(Event, frozen=True):
    tone = "mechanics"
    who: Noun
    before: int
    after: int


class DiceBought(Event, frozen=True):
    tone = "mechanics"
    who: Noun
    count: int
    price: Phrase


class CostAccepted(Event, frozen=True):
    who: Noun


class MomentumBanked(Event, frozen=True):
    tone = "mechanics"
    amount: int
    pool: int


class MomentumSpent(Event, frozen=True):
    tone = "mechanics"
    who: Noun
    camp: str
    amount: int
    on: tuple[Phrase, ...]


class MomentumFaded(Event, frozen=True):
    tone = "mechanics"
    pool: int


class ThreatRose(Event, frozen=True):
    tone = "danger"
    amount: int
    pool: int


class ThreatUnleashed(Event, frozen=True):
    tone = "danger"
    amount: int
    on: str


class ValueInvoked(Event, frozen=True):
    tone = "good"
    who: Noun
    value: Prose


class ValueDoubted(Event, frozen=True):
    who: Noun
    value: Prose


class DeterminationGained(Event, frozen=True):
    tone = "good"
    who: Noun
    total: int


class Complicated(Event, frozen=True):
    tone = "mechanics"
    who: Noun
    camp: str
    amount: int


class TraitGained(Event, frozen=True):
    tone = "cue"
    who: Noun
    trait: Noun
    kind: str
    scope: str
    tags: tuple[Phrase, ...]


class TraitLost(Event, frozen=True):
    tone = "good"
    who: Noun
    trait: Noun


class TraitsLapsed(Event, frozen=True):
    tone = "mechanics"
    traits: tuple[Noun, ...]


class Learnt(Event, frozen=True):
    tone = "good"
    text: Prose


class SizedUp(Event, frozen=True):
    tone = "good"
    who: Noun
    rank: str
    resistance: int
    weapons: tuple[Sayable, ...]
