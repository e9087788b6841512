"""What a seat or the whole table may know, as plain data. Screens, companions and bots see nothing else."""

from typing import Literal

from msgspec import Struct

from engine.core import ActorId, Noun, Phrase, Sayable, SeatId, ZoneId
from engine.world.systems.state import FixtureKind, FixtureState

Aim = Literal["reach", "use", "get", "ask", "read", "apply", "make", "defeat"]
Bearing = Literal["here", "n", "ne", "e", "se", "s", "sw", "w", "nw", "above", "below"]


class Meter(Struct, frozen=True):
    id: str
    label: Phrase
    value: int
    maximum: int | None = None
    sense: Literal["good", "bad", "plain"] = "good"
    """Whether more of it is good or bad."""


class SheetSection(Struct, frozen=True):
    title: Phrase
    lines: tuple[Sayable, ...]


class SheetView(Struct, frozen=True):
    """One character's sheet, as the rule set presents it."""

    meters: tuple[Meter, ...] = ()
    """The most important first: a narrow screen shows only two."""
    conditions: tuple[Sayable, ...] = ()
    sections: tuple[SheetSection, ...] = ()
    """The full sheet, given only for the seat's own crew."""
    fitness: float = 1
    """For the AI: from 0 (nearly dead) to 1 (unhurt)."""
    strain: float = 0
    """For the AI: from 0 (calm) to 1 (certain to panic)."""
    armed: bool = False
    exposed: bool = False
    """For the AI: whether their zone is harming them."""
    might: float = 1
    """For the AI: combat strength. The side with the higher total should win."""
    speechless: bool = False
    """For dialogue: whether they are in no state to speak."""
    synthetic: bool = False
    """For dialogue: whether everyone knows that they are not human."""
    riding: bool = False
    """For the story: whether they are in a vehicle."""
    secrets: tuple[Phrase, ...] = ()
    """Facts that only their owner knows, as whole sentences."""


class Slot(Struct, frozen=True):
    """One entry in a fight's initiative order."""

    actor: ActorId
    name: Noun
    mark: str = ""
    """Such as the number of an initiative card."""
    state: Literal["done", "now", "waiting"] = "waiting"
    note: Phrase | None = None
    """Such as the actions left."""


class Scoreboard(Struct, frozen=True):
    meters: tuple[Meter, ...] = ()
    notes: tuple[Sayable, ...] = ()
    order: tuple[Slot, ...] = ()


class FixtureView(Struct, frozen=True):
    """A part of the ship's systems, as last seen or read on a console."""

    kind: FixtureKind
    state: FixtureState
    label: Phrase
    """Its name and its state, in a few words."""


class CircuitView(Struct, frozen=True):
    id: str
    name: Noun
    on: bool
    draw: int


class SystemsView(Struct, frozen=True):
    """The ship's power and air, as last read on a console."""

    circuits: tuple[CircuitView, ...] = ()
    supply: int | None = None
    air_reserve: int | None = None


class ZoneView(Struct, frozen=True):
    id: ZoneId
    name: Noun
    x: int
    y: int
    deck: int
    known: Literal["named", "charted", "visited"]
    in_sight: bool
    features: tuple[str, ...]
    items: tuple[Noun, ...]
    """As last seen."""
    hazards: tuple[Phrase, ...] = ()
    """As last seen."""
    air: str | None = None
    """`vacuum`, `gas` or `fire`, if one that spreads was there when it was last seen or read."""
    fixtures: tuple[FixtureView, ...] = ()


class BorderView(Struct, frozen=True):
    between: tuple[ZoneId, ZoneId]
    kind: str
    state: str
    """The door's state as last seen, `sealed` while the story keeps it shut, or `open` if there is no door. Any border
    may instead be `barricaded` or `unpowered`."""
    has_key: bool = False
    """Whether it is locked and the acting character, or someone in their zone, has the key."""
    refused: tuple[ZoneId, ...] = ()
    """Those of its zones that the story does not let the acting character enter by it, once they have been to try."""

    def beyond(self, zone: ZoneId) -> ZoneId:
        one, other = self.between
        return other if zone == one else one


class GearView(Struct, frozen=True):
    name: Noun
    held: bool
    worn: bool
    lit: bool


class CrewView(Struct, frozen=True):
    id: ActorId
    name: Noun
    seat: SeatId | None
    played: bool
    zone: ZoneId
    status: str
    hidden: bool
    hurrying: bool
    leader: ActorId | None
    post: ZoneId | None
    engaged: tuple[ActorId, ...]
    gear: tuple[GearView, ...]
    sheet: SheetView
    buddy: ActorId | None = None
    guarding: bool = False
    moves: int = 0
    captive: bool = False
    """Whether an enemy has left them in its nest, where they can be freed."""


class ContactView(Struct, frozen=True):
    """Someone outside the crew, where they were last seen."""

    id: ActorId
    name: Noun
    zone: ZoneId
    age: int
    """In Turns."""
    in_sight: bool
    hostile: bool
    creature: bool
    status: str
    engaged: tuple[ActorId, ...]
    sheet: SheetView


class Trace(Struct, frozen=True):
    """A blip or a sound, with its distance and bearing from the acting character."""

    zone: ZoneId
    name: Noun
    age: int
    distance: int
    bearing: Bearing


class ObjectiveView(Struct, frozen=True):
    id: str
    text: Sayable
    state: Literal["open", "done", "dropped"]
    optional: bool
    verb: Aim | None
    """The next thing to do for it. This is `get` while its thing `needs` an item that the crew lack."""
    target: str | None
    zone: ZoneId | None
    """Where the target is, once that is known."""
    part_of: str | None = None
    role: Literal["way", "step"] | None = None
    """Whether it is one of the alternatives of the objective that it is part of, or needed for it."""
    chance: float | None = None
    """For an open part that takes a roll, the chance that the crew pass it. The AI asks `chance_of` for it."""
    worth: int = 0
    """For an optional one, how many moves of detour the author thinks it worth."""


class AgendaView(Struct, frozen=True):
    actor: ActorId
    text: Sayable
    done: bool


class Sight(Struct, frozen=True):
    """Something that can be looked at from here without spending time."""

    name: Noun
    text: Sayable | None


class Finding(Struct, frozen=True):
    title: Sayable
    text: Sayable


class Surroundings(Struct, frozen=True):
    name: Noun
    text: Sayable | None
    things: tuple[Noun, ...]
    sights: tuple[Sight, ...]
    """Items here or carried, people in sight, and things already examined."""
    hiding: bool

    @property
    def at_hand(self) -> tuple[Noun, ...]:
        return (*(sight.name for sight in self.sights), *self.things)


class HidingPlaceView(Struct, frozen=True):
    name: Phrase
    state: Literal["next", "searched", "unsearched"]
    occupied: bool


class EncounterView(Struct, frozen=True):
    """A close encounter. The hunter's searches after the next are not known."""

    hunter: Noun
    places: tuple[HidingPlaceView, ...]
    """In the order in which it goes round them."""
    last_search: bool


class View(Struct, frozen=True):
    seat: SeatId
    mode: Literal["stealth", "combat", "port"]
    turn: int
    round: int | None
    act: int
    actor: ActorId
    zone: ZoneId
    moves: int
    here: Surroundings
    zones: tuple[ZoneView, ...]
    borders: tuple[BorderView, ...]
    crew: tuple[CrewView, ...]
    contacts: tuple[ContactView, ...]
    blips: tuple[Trace, ...]
    last_ping: int | None
    """How many Turns ago the tracker last swept."""
    tracker_range: int
    sounds: tuple[Trace, ...]
    objectives: tuple[ObjectiveView, ...]
    agendas: tuple[AgendaView, ...]
    board: Scoreboard
    """Its meters include the scenario's countdowns."""
    findings: tuple[Finding, ...] = ()
    """The journal: things examined and logs read, oldest first."""
    systems: SystemsView = SystemsView()
    encounter: EncounterView | None = None
    """The close encounter that the acting character is in."""

    def chance_of(self, objective: ObjectiveView) -> float | None:
        return objective.chance


class Fate(Struct, frozen=True):
    name: Noun
    status: str
    zone: ZoneId
    turned: bool
    """Whether they had left the crew's side by the end."""


class Epilogue(Struct, frozen=True):
    """What everyone may know once the game is over."""

    fates: tuple[Fate, ...]
    agendas: tuple[AgendaView, ...]
    zones: tuple[ZoneView, ...]
    borders: tuple[BorderView, ...]
