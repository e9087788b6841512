"""All that changes in a game, outside the rule set's sheets: plain data that refers to things by id.

Saves hold these structs as JSON, so a new field needs a default, and a renamed one a migration.
"""

from enum import StrEnum, auto
from typing import Literal

from msgspec import Struct, field

from engine.content.effects import Behaviour, DoorState, Feature, Side
from engine.content.story import Moment
from engine.core.ids import ActorId, Difficulty, ItemId, SeatId, ZoneId
from engine.core.phrases import Noun, Phrase, Prose


class Status(StrEnum):
    UP = auto()
    DOWN = auto()  # alive, but out of the action: Broken, injured, shut down
    DEAD = auto()
    GONE = auto()  # off the map


LIVING = (Status.UP, Status.DOWN)
_UP = Status.UP  # looking up a member of an enum is slow, and this one is wanted all the time


class Gear(Struct, omit_defaults=True, eq=False):
    """One item, carried or lying in a zone."""

    kind: ItemId
    held: bool = False
    worn: bool = False
    lit: bool = False
    spent: int = 0
    """Power, doses or reloads used up, as the rule set counts them."""
    empty: bool = False
    """Its magazine."""
    wear: int = 0
    """Armour that it has lost."""
    concealed: bool = False
    """Pocketed on an errand with nobody looking, so no player knows that it is carried."""

    @property
    def noun(self) -> Noun:
        return Noun("items", self.kind)


class Mind(Struct, omit_defaults=True):
    """What an NPC knows and intends. It learns only through its own senses."""

    behaviour: Behaviour = "guard"
    active: bool = False
    home: ZoneId = ""
    lead: ZoneId | None = None
    """Where it last saw or heard something, and means to look."""
    quarry: ActorId | None = None
    """Whom it has found and is closing on."""
    overlooked: dict[ActorId, tuple[int, int]] = {}
    """Who is in its sight unnoticed: at what distance, and since which Turn."""
    found: int | None = None
    """The last Turn in which it found any of the crew, until it loses track of them."""
    cued: int = -1
    """The last Turn in which the crew heard, saw or tracked it."""
    warned: int = -1
    """The last Turn in which they had the chance to act on that."""
    heralded: bool = False
    """Whether they have ever had that chance, or fought it."""
    searching: int = 0
    """Turns left of searching near a cold lead."""
    lying_in_wait: int = 0
    """Turns left of keeping still."""
    waypoint: int = 0
    trail: list[ZoneId] = []
    """Where it has been lately, the latest last."""
    last_saw: ZoneId | None = None
    """In a fight: where its prey was when it got out of sight, until it has spent a go there."""
    withdrawing: int = 0
    """Turns left of keeping away from the crew: it is hurt, fed, burnt or has lost its nerve."""
    fled: list[ZoneId] = []
    """The zones that it has run from in this fight."""
    shuns: ZoneId | None = None
    """Where it last knew them to be, while it keeps away."""
    yielded: bool = False


class Actor(Struct, omit_defaults=True, eq=False):
    id: ActorId
    """Its kind's id, with `#2` and so on for later spawns."""
    kind: str
    """Its id in the scenario."""
    side: Side
    zone: ZoneId
    status: Status = Status.UP
    gear: list[Gear] = []
    seat: SeatId | None = None
    leader: ActorId | None = None
    """Whom they follow in stealth."""
    post: ZoneId | None = None
    """Where a companion has been told to go and stay."""
    job: str | None = None
    """What they are to do at their post: `guard`, `help`, or the id of an option."""
    errand: ZoneId | None = None
    """Where a companion is slipping off to this Turn, for reasons of their own."""
    away: bool = False
    """A companion has slipped off and not yet come back. What they see meanwhile is not passed on."""
    due_back: int = 0
    """The Turn in which one who is still away gets in touch."""
    pace: int = 2
    """Zones per stealth Turn. The rule set keeps it up to date."""
    moves: int = 0
    """What is left of this Turn."""
    plan: str | None = None
    """The option that their next Turn is promised to."""
    moved: bool = False
    """Crossed a border in their latest move, and so shows on a tracker."""
    came_from: ZoneId | None = None
    hidden: bool = False
    hurrying: bool = False
    peeking: ZoneId | None = None
    engaged: list[ActorId] = []
    """Who is within arm's reach."""
    visited: list[ZoneId] = []
    mind: Mind | None = None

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
    def shown_gear(self) -> list[Gear]:
        return [gear for gear in self.gear if not gear.concealed]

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
    """The texts of zones that it has read, as `hold/again` or `hold/0` for a variant."""
    blips: list[Sighting] = []
    pinged: Sighting | None = None
    """Where and when the tracker last swept."""
    sounds: list[Sighting] = []
    findings: list[tuple[Noun | Prose, Prose]] = []
    """Things examined and logs read, each with its text as it was then."""


class Seat(Struct, omit_defaults=True):
    plays: list[ActorId]
    """The rest of the seat's crew are companions."""
    knows: Knowledge
    asked: int = 0
    """The id of its latest question."""
    read: int = 0
    """How much of the journal it has been shown."""
    tips: list[str] = []
    own: list[ActorId] | None = None
    """Whose secrets it may read, where that is no longer just `plays`. Anyone else whom it plays is borrowed."""
    joined: int = 0
    """The length of the journal when it was added to the game."""
    briefings: int = 0
    """How many times it has been called to read its secrets."""

    def owns(self, id_: ActorId) -> bool:
        return id_ in (self.plays if self.own is None else self.own)

    def take(self, id_: ActorId, *, borrowed: bool) -> None:
        own = list(self.plays) if self.own is None else self.own
        self.own = own if borrowed or id_ in own else [*own, id_]
        if id_ not in self.plays:
            self.plays.append(id_)

    def release(self, id_: ActorId) -> None:
        """It keeps their secrets, which its player has read."""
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


class Firing(Struct, frozen=True):
    trigger: str
    cause: Happening


class Surprise(Struct, frozen=True):
    attackers: tuple[ActorId, ...]
    target: ActorId


class Fight(Struct, omit_defaults=True):
    fighters: list[ActorId]
    round: int = 1
    contact: bool = True
    """Whether a hostile pair has been in sight of each other this Round."""
    surprise: Surprise | None = None
    """Who crept up on whom. The rule set clears it once it has given them their due."""
    invited: list[ActorId] = []
    """Crew outside the fight who have heard it and been asked to join."""
    heard: list[ActorId] = []
    """Crew outside the fight who have heard it and are still to be asked."""


class Progression(Struct, omit_defaults=True):
    """How far the story has come."""

    vars: dict[str, bool | int | str] = {}
    act: int = 1
    due: list[Firing] = []
    fired: dict[str, int] = {}
    objectives: dict[str, Literal["open", "done", "dropped"]] = {}
    agendas_given: list[str] = []
    agendas_done: list[str] = []
    rewards_due: list[ActorId] = []
    """Who has followed their agenda in this Act."""
    examined: list[str] = []
    searched: list[ZoneId] = []
    achieved: list[str] = []
    """The goals of things used and topics won, as `use:breaker`."""
    tried: dict[str, list[ActorId]] = {}
    """Who has had their one chance at each goal."""
    timers: dict[str, int] = {}
    """Turns left on those that are running."""
    drawn: list[str] = []
    """Rows of event tables that come up only once, and have."""
    remarks: dict[str, int] = {}
    ending: str | None = None


class Sign(Struct, frozen=True):
    maker: ActorId
    kind: Literal["smear", "grille"]
    toward: ZoneId
    turn: int


class Pulse(Struct, omit_defaults=True):
    """What the Director keeps track of."""

    menace: int = 0
    quiet: int = 0
    """Turns since the crew last had a sign of an enemy."""
    camped: int = 0
    """Turns since any of the crew moved."""
    fought: bool = False
    """Since the Director last looked."""


class State(Struct, omit_defaults=True):
    seed: str
    """In digits, since it may outgrow JSON's numbers."""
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
    turn: int = 0
    rounds: int = 0
    """Rounds fought in this Turn."""
    stage: Literal["setup", "opening", "crew", "enemies"] = "setup"
    this_turn: list[str] = []
    """What has been done that can be done only once a Turn."""
    fight: Fight | None = None
