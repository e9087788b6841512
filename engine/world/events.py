"""Events of movement, sight, sound, doors, gear and death."""

from engine.core.events import Event
from engine.core.phrases import Noun, Prose


class Moved(Event, frozen=True, tag="moved"):
    who: tuple[Noun, ...]
    zone: Noun
    manner: str


class Arrived(Event, frozen=True, tag="arrived"):
    tone = "place"
    zone: Noun


class Described(Event, frozen=True, tag="described"):
    text: Prose


class Noticed(Event, frozen=True, tag="noticed"):
    what: tuple[Noun, ...]


class Gloom(Event, frozen=True, tag="gloom"):
    tone = "mechanics"
    feature: str


class Sighted(Event, frozen=True, tag="sighted"):
    tone = "danger"
    who: tuple[Noun, ...]
    zone: Noun
    status: str


class DoorChanged(Event, frozen=True, tag="door-changed"):
    who: Noun
    kind: str
    zone: Noun
    change: str


class DoorMoved(Event, frozen=True, tag="door-moved"):
    tone = "cue"
    kind: str
    zone: Noun
    state: str


class Heard(Event, frozen=True, tag="heard"):
    tone = "cue"
    sound: str
    toward: Noun
    distance: str
    own: Prose | str = ""
    """The NPC's own text, when `sound` is `own`."""


class Ping(Event, frozen=True, tag="ping"):
    tone = "cue"
    who: Noun
    zones: tuple[Noun, ...]


class Reconsidered(Event, frozen=True, tag="reconsidered"):
    who: Noun


class SignFound(Event, frozen=True, tag="sign-found"):
    tone = "cue"
    kind: str
    toward: Noun
    age: str
    own: Prose | str = ""
    """The creature's own text, when `kind` is `own`."""


class Took(Event, frozen=True, tag="took"):
    who: Noun
    item: Noun


class Dropped(Event, frozen=True, tag="dropped"):
    who: Noun
    item: Noun


class Handed(Event, frozen=True, tag="handed"):
    who: Noun
    item: Noun
    target: Noun


class LampSwitched(Event, frozen=True, tag="lamp-switched"):
    who: Noun
    item: Noun
    state: str


class Died(Event, frozen=True, tag="died"):
    tone = "danger"
    who: Noun
    cause: str


class TookOver(Event, frozen=True, tag="took-over"):
    tone = "tip"
    who: Noun


class Reappeared(Event, frozen=True, tag="reappeared"):
    """A companion is back in contact after an errand."""

    who: Noun
    zone: Noun
    how: str
