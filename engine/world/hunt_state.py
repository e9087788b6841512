"""The state of a hunt: what enemies know and intend, the crew's scent, captives, close encounters."""

from typing import Literal

from msgspec import Struct, field

from engine.core import ActorId, ZoneId
from engine.model.effects import Behaviour

MindState = Literal[
    "prowling",
    "investigating",
    "searching",
    "stalking",
    "lying-in-wait",
    "attacking",
    "dragging-off",
    "feeding",
    "retreating",
    "guarding",
    "patrolling",
    "wandering",
    "lurking",
    "yielded",
    "flanking",
    "watching",
    "sweeping",
]
Phase = Literal["dread", "near-miss", "strike", "relief", "last-push"]
"""Where the Director is in its arc."""
Trick = Literal["hide", "slip", "throw", "decoy", "strike"]
Place = Literal["entrance", "best", "cover", "far-end"]
"""Somewhere to hide in a zone. `best` is the one that the author describes."""


class Hideout(Struct, frozen=True, array_like=True):
    zone: ZoneId
    place: Place


class Clue(Struct, frozen=True, array_like=True):
    """A zone that an NPC has a reason to go to."""

    zone: ZoneId
    kind: str
    """Names the reason, whose message is `reason-<kind>`."""
    turn: int


class Memory(Struct, omit_defaults=True):
    """What an NPC has sensed over the whole game."""

    crossings: dict[str, int] = {}
    """How often the crew had used each border when it last smelt it."""
    hideouts: list[Hideout] = []
    """The hiding places where it has found or lost prey, latest first."""
    progress: dict[str, int] = {}
    """For each habit, how many experiences have counted toward it."""
    learnt: list[str] = []
    """The habits whose signs are still to be shown."""
    habits: list[str] = []
    """The habits that it acts on."""
    trail_lost: int = 0
    """The Turn in which it last gave up on a trail. It follows only newer ones."""
    followed: dict[ZoneId, int] = {}
    """For each zone that it has left by a scent, the Turn in which that scent was laid."""
    dangers: list[ZoneId] = []
    """The zones where it has met a hazard, and has not since seen it gone."""
    doors: dict[str, bool] = {}
    """Whether each border was fastened when it was last there. One that began clear and still was is left out."""
    last_ambush: int = 0
    """The Turn in which it last chose a place to lie in wait."""


class Mind(Struct, omit_defaults=True):
    """What an NPC knows and intends. It learns only through its own senses."""

    behaviour: Behaviour = "guard"
    active: bool = False
    home: ZoneId = ""
    lead: ZoneId | None = None
    """The zone that it means to investigate, where it last saw or heard something."""
    quarry: ActorId | None = None
    """The character that it has detected and is approaching."""
    overlooked: dict[ActorId, tuple[int, int]] = {}
    """Characters in its sight that it has not noticed, each with their distance and the Turn of the roll."""
    found: int | None = None
    """The last Turn in which it detected any of the crew, or `None` once it has lost track of them."""
    cued: int = -1
    """The last Turn in which the crew heard, saw or tracked it."""
    warned: int = -1
    """The last Turn in which a player made a decision after such a cue."""
    heralded: bool = False
    """Whether a player has ever made such a decision, or the crew have fought it."""
    searching: int = 0
    """Turns left of searching near a lead where it found nothing."""
    thwarted: bool = False
    """Whether that is because it found no way to the lead."""
    lying_in_wait: int = 0
    """Turns left of waiting in ambush."""
    waypoint: int = 0
    trail: list[ZoneId] = []
    """The zones that it visited recently, oldest first."""
    last_saw: ZoneId | None = None
    """In a fight, the zone where it last saw its target. Cleared once it has spent a turn there."""
    withdrawing: int = 0
    """Turns left of avoiding the crew, because it is hurt, fed, burnt or afraid."""
    fled: list[ZoneId] = []
    """The zones that it has run from in this fight."""
    shuns: ZoneId | None = None
    """While it withdraws, the zone where it last knew the crew to be."""
    yielded: bool = False
    state: MindState = "guarding"
    reason: str = ""
    """Why it is in that state."""
    spent: MindState = "guarding"
    """The state in which it began its latest go."""
    retreat_reason: str = "hurt"
    clue: Clue | None = None
    """How it came by its `lead`."""
    scent: Clue | None = None
    """Where the scent in its zone leads."""
    ambush: Clue | None = None
    """Where it means to lie in wait."""
    nest: ZoneId | None = None
    carrying: ActorId | None = None
    feeds_at: int | None = None
    """The Turn in which it will start back to its nest."""
    goal: ZoneId | None = None
    """While it investigates, the zone that the journal last gave as its goal."""
    flank: Clue | None = None
    """The zone from which it means to come at its `lead`."""
    called: int | None = None
    """The last Turn in which it called its pack."""
    watch: Clue | None = None
    """Where it keeps watch."""
    challenged: bool = False
    """Whether it has made its one challenge, or will no longer make it."""
    locked: int | None = None
    """The last Turn in which it locked a door from afar."""
    memory: Memory = field(default_factory=Memory)


class Scent(Struct, frozen=True, array_like=True):
    """The last time that any of the crew left a zone."""

    toward: ZoneId
    turn: int
    party: int


class Captive(Struct, omit_defaults=True):
    captor: ActorId
    due: int | None = None
    """The Turn in which its captor will want to feed, or `None` while they are being carried."""


class Encounter(Struct, omit_defaults=True):
    """A hunter searching the zone of some of the crew, whom it has not found."""

    hunter: ActorId
    zone: ZoneId
    party: list[ActorId]
    place: Place
    """Where they are hiding."""
    order: list[Place]
    """The places that it will search, in order."""
    searched: int = 0
    """How many of them it has searched."""
    creeps: int = 0
    """How often the party have changed cover."""

    @property
    def next_place(self) -> Place:
        return self.order[self.searched]

    @property
    def is_last_search(self) -> bool:
        return self.searched == len(self.order) - 1

    @property
    def is_decisive(self) -> bool:
        """Whether the next search calls for the detection roll."""
        return self.is_last_search or self.next_place == self.place

    @property
    def may_be_searched_later(self) -> bool:
        """Whether, for all that the party know, it will come to their place after the next."""
        return not self.is_decisive and self.place not in self.order[: self.searched]
