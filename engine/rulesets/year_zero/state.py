"""All that these rules keep track of. Saves hold it as JSON, so a new field needs a default."""

from typing import Literal

from msgspec import Struct, field

from engine.core import ActorId, Noun, ZoneId
from engine.rulesets.year_zero.content.people import Fate
from engine.rulesets.year_zero.content.places import Hazards
from engine.rulesets.year_zero.content.rule_numbers import PanicEffect
from engine.rulesets.year_zero.content.terms import Skill, Supply, Trauma

Affliction = Literal[
    "thirst",
    "hunger",
    "exhaustion",
    "vacuum",
    "cold",
    "fire",
    "disease",
    "radiation",
    "drowning",
    "suffocation",
    "heat",
    "sandstorm",
    "acid-rain",
]


class Wound(Struct, omit_defaults=True, eq=False):
    """A critical injury that someone has."""

    kind: str
    heals_in: int | None = field(default=None, name="mends_in")
    """Turns until it has healed. `None` if time will not heal it."""
    time_left: int | None = None
    """Time until a death roll, or until it becomes permanent: in Rounds if its limit is a Round, or else in Turns."""
    tried: dict[ActorId, int] = {}
    """Who has failed to treat it, with the gear bonus that they had."""
    named_as: str | None = None
    """The injury whose name and text it has, if not its own."""

    @property
    def noun(self) -> Noun:
        return Noun("injuries", self.named_as or self.kind)


class PanicState(Struct, omit_defaults=True):
    """A panic effect in force."""

    total: int
    effect: PanicEffect | Literal["overkill"]
    turn: int
    target: ActorId | None = None
    """The target of their rage."""
    served: bool = False
    """Whether one of their turns in a fight has begun since the panic."""
    bolted: bool = False
    """Whether they have run anywhere yet."""
    due: bool = False
    """Its forced action comes at once, without waiting for their turn."""


class DiceBonus(Struct, frozen=True):
    """Extra dice for the next roll of any of these skills."""

    source: Literal["stunt", "orders"]
    skills: tuple[Skill, ...]
    dice: int


class Stance(Struct, omit_defaults=True):
    """A character's state in a fight. It is reset when the fight ends."""

    actions: int = 2
    slow_used: bool = False
    prone: bool = False
    aiming: bool = False
    covered: bool = False
    watching: ZoneId | None = None
    """The direction of their overwatch."""
    helping: ActorId | None = None
    holding: ActorId | None = None
    held_by: ActorId | None = None
    follow_up: str | None = None
    """The attack that a creature makes next on whoever it holds."""
    pinned: bool = False
    """An NPC that is to lose its next slow action."""
    frozen: bool = False
    """An NPC that is to lose its next turn."""
    shaken: bool = False
    """An NPC whose morale is due a test."""
    thrown: bool = False
    """They are being forced into the next zone, so they fall down a drop and cannot jump."""

    def spoil_shot(self) -> None:
        """They lose their aim and their overwatch."""
        self.aiming, self.watching = False, None


class Exposure(Struct, omit_defaults=True):
    """One hazard's progress on one character."""

    elapsed: int = 0
    """Rounds or Turns since it last took effect."""
    ticks: int = field(default=0, name="bites")
    strength: int = 0
    """A fire's intensity, or a disease's virulence."""
    dying: bool = False
    tried: dict[ActorId, int] = {}
    """Who has failed to save them from it, with the gear bonus that they had."""


class Embryo(Struct):
    kind: str
    turns: int


BREATHLESS = ("vacuum", "drowning")
"""The exposures in which nobody can speak or scream."""


class Sheet(Struct, omit_defaults=True):
    health: int
    stress: int = 0
    story_points: int = 0
    open_points: int = 0
    """How many of their Story Points every player knows of."""
    no_points_in: int = 0
    """The latest Act in which they turned out to have none."""
    stance: Stance = field(default_factory=Stance)
    wounds: list[Wound] = []
    down_since: int = 0
    """The Turn in which they were last Broken."""
    panic: PanicState | None = field(default=None, name="fit")
    scarred_by: str | None = None
    """What caused this Act's worst panic, if it was bad enough to risk a trauma."""
    traumas: list[Trauma] = []
    phobias: list[str] = []
    """Kinds of NPC and zones."""
    near_phobia: int = 0
    """How many Rounds they have been near the object of a phobia, counting this one."""
    indulged: dict[Trauma, int] = {}
    """The Turn in which each craving was last satisfied."""
    low_until: int = 0
    """The Turn until which a nightmare or a bad day blocks relief."""
    bonuses: list[DiceBonus] = field(default_factory=list, name="edges")
    shared_successes: list[Skill] = field(default_factory=list, name="gifts")
    """Successes that friends have given them for their next roll against a hazard."""
    done: list[str] = []
    """Keys of what happens only once: challenges mastered, horrors seen, threats studied."""
    keepsake_act: int = 0
    """The last Act in which the signature item gave relief."""
    tended_day: int = 0
    supplies: dict[Supply, int] = {}
    without: dict[str, int] = {}
    """Turns gone without water, food and sleep."""
    exerted: list[Skill] = []
    """Strenuous rolls whose cost in air and water is still to be paid."""
    strain: int = 0
    """The damage that their injuries will do them once this action is over."""
    fumbling: bool = False
    """Panic will make them drop something once this action is over."""
    exposures: dict[Affliction, Exposure] = {}
    rads: int = 0
    permanent_rads: int = 0
    """How many of `rads` are permanent."""
    rad_sick: bool = False
    """Radiation has Broken them, so each further rad is a death roll."""
    infection: int = 0
    """The virulence of a new injury's disease, which is still to be rolled against."""
    tainted: bool = False
    """They have rolled against the contagion in the air that they are breathing."""
    nursing: ActorId | None = None
    sheltered: bool = False
    resting: bool = False
    asleep: int = 0
    """Turns left of a long rest."""
    arrived: int = 0
    """Their place in the order of arrival, which decides who is in front in a cramped zone."""
    secret: bool = False
    """A synthetic that passes for human, or did."""
    unmasked: bool = False
    rebooted: bool = False
    """A synthetic that is shut down, but can speak."""
    repairs: int = 0
    """How often a synthetic has been repaired."""
    traitor: bool = False
    embryo: Embryo | None = None
    age: int = 0
    """The Turns that a creature has been growing."""
    fate: Fate | None = None
    """What a creature rolled on its `fates` table at 0 Health."""
    helped: bool = False
    """An NPC whom the crew have helped or impressed."""
    owes_favour: bool = False


class Card(Struct, eq=False):
    number: int
    actor: ActorId
    state: Literal["waiting", "now", "done"] = "waiting"


class Order(Struct, omit_defaults=True):
    """The order of a fight."""

    cards: list[Card] = []
    """Lowest first."""
    deck: list[int] = []
    swaps: list[tuple[ActorId, ActorId]] = []
    """Card swaps won by stunts, which take effect next Round."""
    may_swap: bool = True
    """Nobody has acted yet in this Round, and the crew have not settled their order."""
    settled: bool = False
    """The crew have agreed their order, and are not asked about it."""
    reopened: bool = False
    """A player has asked to change it."""
    swapped: list[ActorId] = []
    """Who has swapped while they are settling it."""
    feuded: int = 0
    """The last Round in which one of the crew attacked another."""
    free: list[ActorId] = []
    """Who is still owed the free action of a sneak attack."""


class VehicleState(Struct, omit_defaults=True):
    """A vehicle in play."""

    zone: ZoneId
    hull: int
    running: bool = False
    riders: list[ActorId] = []
    driven: int = 0
    """Zones driven in the last stealth Turn in which it moved."""


class RulesState(Struct, omit_defaults=True):
    sheets: dict[ActorId, Sheet] = {}
    order: Order = field(default_factory=Order)
    rides: dict[str, VehicleState] = {}
    stock: dict[Supply, int] = {}
    """The supplies that the crew share."""
    hazards: dict[ZoneId, Hazards] = {}
    """The hazards of zones that have changed since the start."""
    breaches: dict[ZoneId, int] = {}
    """The Turn in which each zone was holed."""
    rounds: int = 0
    """Rounds that the clock has counted in this Turn."""
    arrivals: int = 0
