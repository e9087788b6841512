"""All changing game state except the rule set's sheets, as plain data that refers to things by id.

Saves hold these structs as JSON, so a new field needs a default, and a renamed field must keep its stored key.
"""

from enum import StrEnum, auto
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from engine.core import ActorId, Difficulty, ItemId, Noun, Phrase, Prose, SeatId, ZoneId
from engine.model.effects import DoorState, Feature, Side
from engine.model.epilogues import Experience
from engine.model.story import Moment
from engine.world.hunt_state import Captive, Encounter, Mind, Phase, Scent
from engine.world.orders import Order
from engine.world.systems.state import Systems, SystemsKnown


class Status(StrEnum):
    UP = auto()
    DOWN = auto()  # alive, but out of the action: Broken, injured, shut down
    DEAD = auto()
    GONE = auto()  # off the map


LIVING = (Status.UP, Status.DOWN)
_UP = Status.UP  # enum lookups are slow, and this one is very frequent


class Gear(Struct, omit_defaults=True, eq=False):
    """One item, carried or lying in a zone."""

    kind: ItemId
    held: bool = False
    worn: bool = False
    lit: bool = False
    spent: int = 0
    """Power, doses or reloads used up, as the rule set counts them."""
    empty: bool = False
    """Whether its magazine is empty."""
    wear: int = 0
    """Points of armour lost."""
    concealed: bool = False
    """Whether it was picked up unseen on an errand, so that no player knows that it is carried."""
    taken_by: ActorId | None = None
    """On a floor: they have taken the real one unseen, and this stands in for it until someone finds it gone."""
    dropped_by: ActorId | None = None
    """Who last let it fall, by which it is told from others of its kind."""
    listed_at: int | None = None
    """In a stash: its place in the inventory, if it was carried openly. Everyone goes on seeing it there."""

    @property
    def noun(self) -> Noun:
        return Noun("items", self.kind)


class Recollection(Struct, frozen=True, array_like=True):
    what: Experience
    about: str
    """The other character in it, the objective achieved or the cause of a death. It may be empty."""
    zone: ZoneId
    turn: int
    """0 for what happened before the game."""


class Actor(Struct, omit_defaults=True, eq=False):
    id: ActorId
    """Its kind's id, with `#2` and so on for later spawns."""
    kind: str
    """Its id in the scenario."""
    side: Side
    zone: ZoneId
    status: Status = Status.UP
    gear: list[Gear] = []
    stash: list[Gear] = []
    """What a player has hidden on them. No rule counts it as gear until they bring it out."""
    seat: SeatId | None = None
    leader: ActorId | None = None
    """Whom they follow in stealth."""
    post: ZoneId | None = None
    """Where a companion has been told to go and stay."""
    job: str | None = None
    """What they are to do at their post: `guard`, `help`, or the id of an option."""
    errand: ZoneId | None = None
    """The zone that a companion is going to this Turn for their own agenda."""
    away: bool = False
    """Whether a companion is away on an errand. What they see meanwhile is not shared."""
    due_back: int = 0
    """The Turn in which a companion who is still away makes contact again."""
    pace: int = 2
    """Zones per stealth Turn. The rule set keeps it up to date."""
    moves: int = 0
    """Moves left in this Turn."""
    plan: str | None = None
    """The id of the option that they will spend their next Turn on."""
    moved: bool = False
    """Whether they crossed a border in their latest move, and so show on a tracker."""
    came_from: ZoneId | None = None
    hidden: bool = False
    hurrying: bool = False
    peeking: ZoneId | None = None
    engaged: list[ActorId] = []
    """Who is within arm's reach."""
    visited: list[ZoneId] = []
    mind: Mind | None = None
    memories: list[Recollection] = []
    order: Order | None = None

    @property
    def noun(self) -> Noun:
        return Noun("actors", self.id)

    @property
    def up(self) -> bool:
        return self.status is _UP

    @property
    def alive(self) -> bool:
        """And on the map."""
        return self.status in LIVING

    @property
    def yielded(self) -> bool:
        return self.mind is not None and self.mind.yielded

    @property
    def shown_gear(self) -> list[Gear]:
        return [gear for gear in self.gear if not gear.concealed]

    def as_known(self) -> "Actor":
        """With what they were seen to carry before they hid it. It may be a copy, and so is for showing only."""
        if not self.stash:
            return self
        gear = list(self.gear)
        for hidden in reversed(self.stash):
            if hidden.listed_at is not None:
                gear.insert(hidden.listed_at, hidden)
        return replace(self, gear=gear)

    def carries(self, item: ItemId) -> bool:
        return item in [gear.kind for gear in self.gear]


class Door(Struct, omit_defaults=True):
    state: DoorState
    damage: int = 0


class Sighting(Struct, array_like=True):
    zone: ZoneId
    turn: int
    hostile: bool = False
    status: Status = Status.UP


class Knowledge(Struct, omit_defaults=True):
    """What a seat has learnt of the map and of who is on it."""

    zones: dict[ZoneId, Literal["named", "charted", "visited"]] = {}
    """The borders of a `named` zone are not known yet."""
    doors: dict[str, DoorState] = {}
    """As last seen."""
    features: dict[ZoneId, tuple[Feature, ...]] = {}
    hazards: dict[ZoneId, tuple[Phrase, ...]] = {}
    items: dict[ZoneId, tuple[ItemId, ...]] = {}
    in_sight: list[ActorId] = []
    sightings: dict[ActorId, Sighting] = {}
    met: list[ActorId] = []
    told: list[str] = []
    """What it is shown only once: a zone's text, as `hold/again` or `hold/0`, and notes, as `body:ID`."""
    blips: list[Sighting] = []
    pinged: Sighting | None = None
    """Where and when the tracker last swept."""
    sounds: list[Sighting] = []
    findings: list[tuple[Noun | Prose, Prose]] = []
    """Things examined and logs read, each with its text as it was then."""
    systems: SystemsKnown | None = None


class Dialogue(Struct, omit_defaults=True):
    """What a seat has heard people say."""

    lines: list[str] = []
    """The keys of the lines and answers, so that none is said twice."""
    occasions: dict[str, int] = {}
    """For each occasion, the Turn of its latest remark."""
    latest: tuple[int, int, int] = (-1, -1, -1)
    """The Turn, the Round and the seat's question at the latest remark."""


class Seat(Struct, omit_defaults=True):
    plays: list[ActorId]
    """The characters that its player controls. The rest of the seat's crew are companions."""
    knows: Knowledge
    asked: int = 0
    """The id of its latest question."""
    read: int = 0
    """How much of the journal it has been shown."""
    tips: list[str] = []
    own: list[ActorId] | None = None
    """The characters whose secrets it may read; `None` means `plays`. Any other that it plays is borrowed."""
    joined: int = 0
    """The length of the journal when it was added to the game."""
    briefings: int = 0
    """How many private briefings it has been called to."""
    dialogue: Dialogue = field(default_factory=Dialogue)
    silent: bool = False
    """Whether its characters have stopped reporting by radio. They still hear the others."""

    def owns(self, id_: ActorId) -> bool:
        return id_ in (self.plays if self.own is None else self.own)

    def take(self, id_: ActorId, *, borrowed: bool) -> None:
        own = list(self.plays) if self.own is None else self.own
        self.own = own if borrowed or id_ in own else [*own, id_]
        if id_ not in self.plays:
            self.plays.append(id_)

    def release(self, id_: ActorId) -> None:
        """Stops playing a character. The seat still owns their secrets, since its player has read them."""
        self.own = list(self.plays) if self.own is None else self.own
        self.plays.remove(id_)


class Happening(Struct, frozen=True, omit_defaults=True):
    """Something that the rule set and the scenario's triggers may react to."""

    moment: Moment
    who: tuple[ActorId, ...] = ()
    zone: ZoneId | None = None
    subject: str | None = None
    """The thing, item, topic, variable, objective or Act."""
    chain: tuple[str, ...] = ()
    """The triggers that led to it."""


class Firing(Struct, frozen=True, omit_defaults=True):
    trigger: str
    cause: Happening
    is_ability: bool = False
    """Whether `trigger` names an ability of the cause's NPC."""


class Surprise(Struct, frozen=True):
    attackers: tuple[ActorId, ...]
    target: ActorId


class Fight(Struct, omit_defaults=True):
    fighters: list[ActorId]
    round: int = 1
    contact: bool = True
    """Whether any two foes have seen each other in this Round."""
    surprise: Surprise | None = None
    """Who surprised whom. The rule set clears it once it has applied the advantage."""
    invited: list[ActorId] = []
    """Crew outside the fight who have heard it and been asked to join."""
    heard: list[ActorId] = []
    """Crew outside the fight who have heard it and are still to be asked."""
    outside: dict[ActorId, int] = {}
    """Crew outside the fight who have been granted moves, each with the moves that they had left of their Turn."""
    opened: list[str] = []
    """The doors that an enemy has opened in this fight."""
    chasing: dict[ActorId, int] = {}
    """For each NPC, the Round since which it has only given chase."""


class Progression(Struct, omit_defaults=True):
    """The state of the story."""

    vars: dict[str, bool | int | str] = {}
    act: int = 1
    due: list[Firing] = []
    fired: dict[str, int] = {}
    objectives: dict[str, Literal["open", "done", "dropped"]] = {}
    agendas_given: list[str] = []
    agendas_done: list[str] = []
    rewards_due: list[ActorId] = []
    """The characters who have completed their agenda in this Act."""
    examined: list[str] = []
    searched: list[ZoneId] = []
    achieved: list[str] = []
    """The things used, topics won and logs read, such as `use:breaker`."""
    tried: dict[str, list[ActorId]] = {}
    """For each goal, the characters who have used their one attempt."""
    timers: dict[str, int] = {}
    """Turns left on each running timer."""
    drawn: list[str] = []
    """The once-only rows of event tables that have been drawn."""
    remarks: dict[str, int] = {}
    tampered: list[str] = []
    """The things that have been sabotaged, and that nobody has tried since."""
    hiding: dict[ZoneId, Prose] = {}
    """The good places to hide that have been found among the scenery."""
    ending: str | None = None
    abilities: dict[str, int] = {}
    """The Turn in which each NPC last used each ability, by keys such as `shade#2/snuff`."""


class Sign(Struct, frozen=True):
    maker: ActorId
    kind: Literal["smear", "grille"]
    toward: ZoneId
    turn: int


class Pulse(Struct, omit_defaults=True):
    """What the Director keeps track of."""

    menace: int = 0
    quiet: int = 0
    """Turns since the crew last sensed an enemy."""
    camped: int = 0
    """Turns since any of the crew moved."""
    fought: bool = False
    """Whether there has been a fight since the Director last ran."""
    beaten: int | None = None
    """The last Turn in which they lost one."""
    phase: Phase = "dread"
    relief_ends: int = 0
    last_breather: int | None = None
    """The last Turn in which a rattled crew were given time to rest."""
    lull_untold: bool = False
    """Whether they are yet to be told of it."""
    done_before_last_act: int = 0
    """How many objectives."""
    pushed: bool = False
    """Whether the last push has begun."""


class State(Struct, omit_defaults=True):
    seed: str
    """A string, because it may be too large for a JSON number."""
    difficulty: Difficulty
    story: Progression
    seats: dict[SeatId, Seat]
    actors: dict[ActorId, Actor] = {}
    doors: dict[str, Door] = {}
    floors: dict[ZoneId, list[Gear]] = {}
    features: dict[ZoneId, tuple[Feature, ...]] = {}
    signs: dict[ZoneId, Sign] = {}
    pulse: Pulse = field(default_factory=Pulse)
    counters: dict[str, int] = {}
    campaign: str = ""
    """In a campaign, its record as JSON."""
    turn: int = 0
    rounds: int = 0
    """Rounds fought in this Turn."""
    stage: Literal["setup", "opening", "crew", "enemies", "port"] = "setup"
    this_turn: list[str] = []
    """Keys of the once-per-Turn things that have happened in this Turn."""
    fight: Fight | None = None
    systems: Systems = field(default_factory=Systems)
    scents: dict[ZoneId, Scent] = {}
    crossings: dict[str, int] = {}
    """How often the crew have used each border."""
    captives: dict[ActorId, Captive] = {}
    encounter: Encounter | None = None
    alternating: bool = False
    """Whether players' groups take a move each in turn, rather than one whole Turn after another."""
