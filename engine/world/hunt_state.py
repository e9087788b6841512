"""The parts of the state that describe a hunt: what enemies remember, the crew's scent, captives, close encounters."""

from typing import Literal

from msgspec import Struct

from engine.core.ids import ActorId, ZoneId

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
    last_ambush: int = 0
    """The Turn in which it last chose a place to lie in wait."""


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
