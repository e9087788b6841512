"""Tasks and the pools."""

from engine.core.events import Event
from engine.core.phrases import Faces, Noun, Phrase, Prose, Sayable


class TaskRolled(Event, frozen=True, tag="task-rolled"):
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


class Rerolled(Event, frozen=True, tag="rerolled"):
    tone = "mechanics"
    who: Noun
    before: int
    after: int


class DiceBought(Event, frozen=True, tag="dice-bought"):
    tone = "mechanics"
    who: Noun
    count: int
    price: Phrase


class CostAccepted(Event, frozen=True, tag="cost-accepted"):
    who: Noun


class MomentumBanked(Event, frozen=True, tag="momentum-banked"):
    tone = "mechanics"
    amount: int
    pool: int


class MomentumSpent(Event, frozen=True, tag="momentum-spent"):
    tone = "mechanics"
    who: Noun
    camp: str
    amount: int
    on: tuple[Phrase, ...]


class MomentumFaded(Event, frozen=True, tag="momentum-faded"):
    tone = "mechanics"
    pool: int


class ThreatRose(Event, frozen=True, tag="threat-rose"):
    tone = "danger"
    amount: int
    pool: int


class ThreatUnleashed(Event, frozen=True, tag="threat-unleashed"):
    tone = "danger"
    amount: int
    on: str


class ValueInvoked(Event, frozen=True, tag="value-invoked"):
    tone = "good"
    who: Noun
    value: Prose


class ValueDoubted(Event, frozen=True, tag="value-doubted"):
    who: Noun
    value: Prose


class DeterminationGained(Event, frozen=True, tag="determination-gained"):
    tone = "good"
    who: Noun
    total: int


class Complicated(Event, frozen=True, tag="complicated"):
    tone = "mechanics"
    who: Noun
    camp: str
    amount: int


class TraitGained(Event, frozen=True, tag="trait-gained"):
    tone = "cue"
    who: Noun
    trait: Noun
    kind: str
    scope: str
    tags: tuple[Phrase, ...]


class TraitLost(Event, frozen=True, tag="trait-lost"):
    tone = "good"
    who: Noun
    trait: Noun


class TraitsLapsed(Event, frozen=True, tag="traits-lapsed"):
    tone = "mechanics"
    traits: tuple[Noun, ...]


class Learnt(Event, frozen=True, tag="learnt"):
    tone = "good"
    text: Prose


class SizedUp(Event, frozen=True, tag="sized-up"):
    tone = "good"
    who: Noun
    rank: str
    resistance: int
    weapons: tuple[Sayable, ...]
