"""Attacks, damage and injuries."""

from engine.core import ActorEvent, Event, Faces, ItemEvent, Noun, Phrase, Sayable, TargetEvent


class WeaponEvent(TargetEvent, frozen=True):
    weapon: Sayable
    lethal: int


class Fired(WeaponEvent, frozen=True, tag="fired"): ...


class Threw(WeaponEvent, frozen=True, tag="threw"): ...


class Swung(WeaponEvent, frozen=True, tag="swung"): ...


class Lunged(WeaponEvent, frozen=True, tag="lunged"): ...


class Punched(TargetEvent, frozen=True, tag="punched"):
    lethal: int


class Countered(TargetEvent, frozen=True, tag="countered"):
    lethal: int


class Struggled(TargetEvent, frozen=True, tag="struggled"): ...


class BrokeAway(TargetEvent, frozen=True, tag="broke-away"): ...


class Deadlocked(TargetEvent, frozen=True, tag="deadlocked"): ...


class Missed(Event, frozen=True, tag="missed"):
    target: Noun
    what: str


class CaughtProne(TargetEvent, frozen=True, tag="caught-prone"):
    tone = "mechanics"
    amount: int


class DamageRolled(Event, frozen=True, tag="damage-rolled"):
    tone = "mechanics"
    target: Noun
    total: int
    effects: int
    dice: Faces
    why: Phrase


class CoverRolled(ActorEvent, frozen=True, tag="cover-rolled"):
    tone = "mechanics"
    resistance: int
    dice: Faces
    why: Phrase


class Hurt(ActorEvent, frozen=True, tag="hurt"):
    damage: int
    resisted: int
    stress: int
    heavy: int


class Unhurt(ActorEvent, frozen=True, tag="unhurt"):
    thanks_to: str
    """`cover`, `resistance`, or `dice` that scored nothing. Empty if no player is in it, as it may go untold."""


class AlsoHit(ActorEvent, frozen=True, tag="also-hit"):
    tone = "danger"
    how: str
    attacker: Noun


class Disarmed(ItemEvent, frozen=True, tag="disarmed"): ...


class KnockedDown(ActorEvent, frozen=True, tag="knocked-down"): ...


class KeptFooting(ActorEvent, frozen=True, tag="kept-footing"):
    price: Phrase


class Injured(ActorEvent, frozen=True, tag="injured"):
    tone = "danger"
    injury: str
    nature: str


class InjuryAvoided(ActorEvent, frozen=True, tag="injury-avoided"):
    price: Phrase
    left: int


class InjuredTwice(ActorEvent, frozen=True, tag="injured-twice"):
    """Why one hit kills a crew member who had no injury."""

    tone = "mechanics"


class InjuryIgnored(ActorEvent, frozen=True, tag="injury-ignored"):
    tone = "good"


class Collapsed(ActorEvent, frozen=True, tag="collapsed"):
    tone = "danger"


class CameRound(ActorEvent, frozen=True, tag="came-round"):
    captive: int


class Tended(TargetEvent, frozen=True, tag="tended"): ...


class TendedSelf(ActorEvent, frozen=True, tag="tended-self"): ...


class Stabilised(ActorEvent, frozen=True, tag="stabilised"):
    tone = "good"


class AidFailed(TargetEvent, frozen=True, tag="aid-failed"):
    own: int


class Treated(TargetEvent, frozen=True, tag="treated"):
    tone = "good"
    own: int


class Stranded(Event, frozen=True, tag="crew-stranded"):
    tone = "danger"
