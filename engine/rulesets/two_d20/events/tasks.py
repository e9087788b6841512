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


class AssistWasted(ActorEvent, frozen=True, tag="assist-wasted"):
    """Why a helper's success is not in the count."""

    tone = "mechanics"


class Rerolled(ActorEvent, frozen=True, tag="rerolled"):
    tone = "mechanics"
    before: int
    after: int


class DiceBought(ActorEvent, frozen=True, tag="dice-bought"):
    tone = "mechanics"
    count: int
    price: Phrase


class CostAccepted(ActorEvent, frozen=True, tag="cost-accepted"): ...


class RivalFailed(ActorEvent, frozen=True, tag="rival-failed"):
    """Why an opposed roll with a margin of 0 wins."""

    tone = "mechanics"


class RivalOutdone(ActorEvent, frozen=True, tag="rival-outdone"):
    """Why an opposed roll wins that had nothing over the other side's."""

    tone = "mechanics"
    margin: int


class BothFailed(ActorEvent, frozen=True, tag="both-failed"):
    """Why a failed try at stealth or at a parry does no harm, since the other side's roll is not shown."""

    tone = "mechanics"
    attempt: str
    """`stealth` or `parry`."""


class Outdone(TargetEvent, frozen=True, tag="outdone"):
    """Why an opposed roll that met its Difficulty is lost."""

    tone = "mechanics"


class PoolChanged(Event, frozen=True):
    """Every change is reported, so that each total follows from the last."""

    tone = "mechanics"
    pool: int
    gained: int = 0
    spent: int = 0
    lost: int = 0
    """Momentum to a new scene, or Threat to an author's effect."""


class MomentumAwarded(Event, frozen=True, tag="momentum-awarded"):
    """By an author's effect, so that it is not taken for the margin of a roll."""

    tone = "mechanics"
    amount: int


class MomentumCapped(Event, frozen=True, tag="momentum-capped"):
    """Why a gain is less than what was won."""

    tone = "mechanics"
    limit: int


class MomentumChanged(PoolChanged, frozen=True, tag="momentum-changed"): ...


class ThreatChanged(PoolChanged, frozen=True, tag="threat-changed"): ...


class MomentumSpent(ActorEvent, frozen=True, tag="momentum-spent"):
    tone = "mechanics"
    camp: str
    amount: int
    on: tuple[Phrase, ...]


class StressRestored(Event, frozen=True, tag="stress-restored"):
    tone = "mechanics"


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


class FoeHampered(TraitGained, frozen=True, tag="foe-hampered"):
    """A complication for an enemy in a player's Reach, whose roll that player has been shown."""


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
