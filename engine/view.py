"""What a seat or the whole table may know, as plain data. Screens, companions and bots see nothing else."""

from typing import Literal, Protocol

from msgspec import Struct

from engine.core.ids import ActorId, SeatId, ZoneId
from engine.core.phrases import Noun, Phrase, Sayable

Aim = Literal["reach", "use", "get", "ask", "read"]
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
    """A rule set's account of one character."""

    meters: tuple[Meter, ...] = ()
    """The most telling first: a narrow screen shows two."""
    conditions: tuple[Sayable, ...] = ()
    sections: tuple[SheetSection, ...] = ()
    """The full sheet. A seat has those of its own crew."""
    fitness: float = 1
    """From 0, at death's door, to 1, for the AI."""
    strain: float = 0
    """From 0, calm, to 1, sure to crack, for the AI."""
    armed: bool = False
    exposed: bool = False
    """The place where they stand is doing them harm, for the AI."""
    might: float = 1
    """How much fight is in them, for the AI: the side with the greater sum should win."""
    secrets: tuple[Phrase, ...] = ()
    """What their owner alone knows of them, in whole sentences."""


class Slot(Struct, frozen=True):
    """A place in the order of a fight."""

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


class BorderView(Struct, frozen=True):
    between: tuple[ZoneId, ZoneId]
    kind: str
    state: str
    """As last seen: a door's state, `sealed` while the story holds it, and `open` where there is no door."""
    has_key: bool = False
    """It is locked, and its key is with the acting character or someone beside them."""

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
    """A blip or a sound, placed from where the acting character now stands."""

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
    """What is to be done next for it, which is to `get` an item while its thing `needs` one."""
    target: str | None
    zone: ZoneId | None
    """Where the target is, once that is known."""


class AgendaView(Struct, frozen=True):
    actor: ActorId
    text: Sayable
    done: bool


class Sight(Struct, frozen=True):
    """Something that can be looked at from here, for free."""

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


class View(Struct, frozen=True):
    seat: SeatId
    mode: Literal["stealth", "combat"]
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
    """The scenario's countdowns are among its meters."""
    findings: tuple[Finding, ...] = ()
    """The journal: things examined and logs read, oldest first."""


class Viewer(Protocol):
    def __call__(self, *, brief: bool = False) -> View:
        """The waiting seat's view. A `brief` one has no sheets, gear or texts, and is much quicker to build."""


class Fate(Struct, frozen=True):
    name: Noun
    status: str
    zone: ZoneId
    turned: bool
    """They ended the game on another side than the crew's."""


class Epilogue(Struct, frozen=True):
    """What everyone may know once the game is over."""

    fates: tuple[Fate, ...]
    agendas: tuple[AgendaView, ...]
    zones: tuple[ZoneView, ...]
    borders: tuple[BorderView, ...]
