from engine.core.events import Event
from engine.core.phrases import Noun, Prose


class Moved(Event, frozen=True):
    who: tuple[Noun, ...]
    zone: Noun
    manner: str


class Arrived(Event, frozen=True):
    tone = "place"
    zone: Noun


class Described(Event, frozen=True):
    text: Prose


class Noticed(Event, frozen=True):
    what: tuple[Noun, ...]


class Gloom(Event, frozen=True):
    tone = "mechanics"
    feature: str


class Sighted(Event, frozen=True):
    tone = "danger"
    who: tuple[Noun, ...]
    zone: Noun
    status: str


class DoorChanged(Event, frozen=True):
    who: Noun
    kind: str
    zone: Noun
    change: str


class DoorMoved(Event, frozen=True):
    tone = "cue"
    kind: str
    zone: Noun
    state: str


class Heard(Event, frozen=True):
    tone = "cue"
    sound: str
    toward: Noun
    distance: str
    own: Prose | str = ""
    """The words for the sound `own`."""


class Ping(Event, frozen=True):
    tone = "cue"
    who: Noun
    zones: tuple[Noun, ...]


class Reconsidered(Event, frozen=True):
    who: Noun


class SignFound(Event, frozen=True):
    tone = "cue"
    kind: str
    toward: Noun
    age: str
    own: Prose | str = ""
    """The words for the kind `own`."""


class Took(Event, frozen=True):
    who: Noun
    item: Noun


class Dropped(Event, frozen=True):
    who: Noun
    item: Noun


class Handed(Event, frozen=True):
    who: Noun
    item: Noun
    target: Noun


class LampSwitched(Event, frozen=True):
    who: Noun
    item: Noun
    state: str


class Died(Event, frozen=True):
    tone = "danger"
    who: Noun
    cause: str


class TookOver(Event, frozen=True):
    tone = "tip"
    who: Noun
