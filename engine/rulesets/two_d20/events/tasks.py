"""Tasks and the pools."""

from engine.core import ActorEvent, Event, Faces, Noun, Phrase, Prose, Sayable, TargetEvent


class TaskRolled(ActorEvent, frozen=True, tag="task-rolled"):
    tone = "mechanics"
    helpers: tuple[Noun, ...]
    pair: Phrase
    successes: int
    difficulty: int
    result: str
    margin: int
    complications: int
    dice: Faces
    why: Phrase


class RangeWidened(ActorEvent, frozen=True, tag="range-widened"):
    """Why a die that is no 20 was a complication."""

    tone = "mechanics"
    face: int


class Rerolled(ActorEvent, frozen=True, tag="rerolled"):
    tone = "mechanics"
    before: int
    after: int


class DiceBought(ActorEvent, frozen=True, tag="dice-bought"):
    tone = "mechanics"
    count: int
    price: Phrase


class CostAccepted(ActorEvent, frozen=True, tag="cost-accepted"): ...


class BothFailed(ActorEvent, frozen=True, tag="both-failed"):
    """Why a failed try at stealth goes unnoticed, since the watcher's roll is not shown."""

    tone = "mechanics"


class Outdone(TargetEvent, frozen=True, tag="outdone"):
    """Why an opposed roll that met its Difficulty is lost."""

    tone = "mechanics"


class MomentumBanked(Event, frozen=True, tag="momentum-banked"):
    tone = "mechanics"
    amount: int
    pool: int


class MomentumSpent(ActorEvent, frozen=True, tag="momentum-spent"):
    tone = "mechanics"
    camp: str
    amount: int
    on: tuple[Phrase, ...]


class MomentumFaded(Event, frozen=True, tag="momentum-faded"):
    tone = "mechanics"
    pool: int


class StressRestored(Event, frozen=True, tag="stress-restored"):
    tone = "mechanics"


class ThreatRose(Event, frozen=True, tag="threat-rose"):
    tone = "danger"
    amount: int
    pool: int


class EnemySpurred(Event, frozen=True, tag="enemy-spurred"):
    tone = "danger"
    how: str


class ThreatUnleashed(Event, frozen=True, tag="threat-unleashed"):
    tone = "danger"
    amount: int
    on: str


class ValueInvoked(ActorEvent, frozen=True, tag="value-invoked"):
    tone = "good"
    value: Prose
    apt: int
    """The story quotes a Value only if it suits the task, and not merely the scene."""


class ValueDoubted(ActorEvent, frozen=True, tag="value-doubted"):
    value: Prose


class DeterminationGained(ActorEvent, frozen=True, tag="determination-gained"):
    tone = "good"
    total: int


class Complicated(ActorEvent, frozen=True, tag="complicated"):
    tone = "mechanics"
    camp: str
    amount: int


class TraitGained(ActorEvent, frozen=True, tag="trait-gained"):
    tone = "cue"
    trait: Noun
    kind: str
    scope: str
    tags: tuple[Phrase, ...]


class MachineDamaged(ActorEvent, frozen=True, tag="machine-damaged"):
    """A machine's wound, which goes unnamed because it has no ribs to crack."""

    tone = "mechanics"
    tags: tuple[Phrase, ...]


class TraitLost(ActorEvent, frozen=True, tag="trait-lost"):
    tone = "good"
    trait: Noun


class TraitTaskFailed(ActorEvent, frozen=True, tag="trait-task-failed"): ...


class TraitsLapsed(Event, frozen=True, tag="traits-lapsed"):
    tone = "mechanics"
    traits: tuple[Noun, ...]


class Learnt(Event, frozen=True, tag="learnt"):
    tone = "good"
    text: Prose


class SizedUp(ActorEvent, frozen=True, tag="sized-up"):
    tone = "good"
    rank: str
    resistance: int
    weapons: tuple[Sayable, ...]
