from engine.core.events import Event
from engine.core.phrases import Faces, Noun, Phrase, Prose, Sayable

# Tasks and the pools.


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
    on: Phrase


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


# Minor actions and combat Tasks.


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


# Attacks and damage.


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


# Injuries.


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


# Stealth.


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
