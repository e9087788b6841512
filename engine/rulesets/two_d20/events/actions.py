"""Minor actions and combat Tasks."""

from engine.core import ActorEvent, Phrase, Sayable, TargetEvent


class MinorBought(ActorEvent, frozen=True, tag="minor-bought"):
    tone = "mechanics"
    price: Phrase


class Aimed(ActorEvent, frozen=True, tag="aimed"): ...


class Drew(ActorEvent, frozen=True, tag="drew"):
    weapon: Sayable
    hidden: int


class Stowed(ActorEvent, frozen=True, tag="stowed"):
    weapon: Sayable
    hidden: int


class Prepared(ActorEvent, frozen=True, tag="prepared"):
    weapon: Sayable


class Charged(ActorEvent, frozen=True, tag="charged"):
    weapon: Sayable
    charge: str


class WentProne(ActorEvent, frozen=True, tag="went-prone"): ...


class Stood(ActorEvent, frozen=True, tag="stood"): ...


class ClosedIn(TargetEvent, frozen=True, tag="closed-in"):
    hostile: int


class Stumbled(ActorEvent, frozen=True, tag="stumbled"): ...


class Passed(ActorEvent, frozen=True, tag="passed"): ...


class Guarding(TargetEvent, frozen=True, tag="guarding"):
    own: int


class HeldOff(Guarding, frozen=True, tag="held-off"):
    """A Guard that the story must not leave out, since it answers a Direct or has a complication."""


class GuardFailed(ActorEvent, frozen=True, tag="guard-failed"): ...


class RecoveryFailed(ActorEvent, frozen=True, tag="recovery-failed"): ...


class Recovered(ActorEvent, frozen=True, tag="recovered"):
    tone = "good"


class StressRegained(ActorEvent, frozen=True, tag="stress-regained"):
    tone = "mechanics"
    stress: int


class Assisting(TargetEvent, frozen=True, tag="assisting"): ...


class Directed(TargetEvent, frozen=True, tag="directed"): ...


class Readied(ActorEvent, frozen=True, tag="readied"):
    cue: str


class Reacted(ActorEvent, frozen=True, tag="reacted"): ...


class SecondTask(ActorEvent, frozen=True, tag="second-task"): ...


class InitiativeKept(ActorEvent, frozen=True, tag="initiative-kept"): ...


class Hindered(TargetEvent, frozen=True, tag="hindered"):
    amount: int


class TurnProlonged(ActorEvent, frozen=True, tag="turn-prolonged"):
    tone = "mechanics"
