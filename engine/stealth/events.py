from engine.core.events import Event
from engine.core.phrases import Noun, Phrase, Prose


class TurnBegan(Event, frozen=True):
    tone = "heading"
    turn: int


class RoundBegan(Event, frozen=True):
    tone = "heading"
    round: int


class FightBegan(Event, frozen=True):
    tone = "heading"


class PerilBegan(Event, frozen=True):
    """Rounds with no enemy in them: a fire, no air, someone bleeding out."""

    tone = "heading"


class Devoured(Event, frozen=True):
    tone = "danger"
    who: Noun
    target: Noun


class FightEnded(Event, frozen=True):
    tone = "good"
    how: str


class Joined(Event, frozen=True):
    who: Noun


class Waited(Event, frozen=True):
    who: tuple[Noun, ...]


class Planned(Event, frozen=True):
    tone = "mechanics"
    job: Phrase


class Hid(Event, frozen=True):
    who: tuple[Noun, ...]


class HidWell(Event, frozen=True):
    who: tuple[Noun, ...]
    where: Prose


class Peeked(Event, frozen=True):
    who: Noun
    zone: Noun


class SawNobody(Event, frozen=True):
    zone: Noun


class Listened(Event, frozen=True):
    tone = "cue"
    who: Noun
    zone: Noun
    heard: str


class Searched(Event, frozen=True):
    who: tuple[Noun, ...]
    found: tuple[Noun, ...]


class PaceChanged(Event, frozen=True):
    who: tuple[Noun, ...]
    pace: str


class Tossed(Event, frozen=True):
    who: Noun
    item: Noun
    zone: Noun


class Ordered(Event, frozen=True):
    tone = "speech"
    who: Noun
    order: str
    zone: Noun


class Threatened(Event, frozen=True):
    tone = "danger"
    zone: Noun
    distance: str


class SlippedBy(Event, frozen=True):
    tone = "good"
    who: tuple[Noun, ...]
    watchers: tuple[Noun, ...]


class PassedOver(Event, frozen=True):
    tone = "good"
    who: tuple[Noun, ...]


class Discovered(Event, frozen=True):
    tone = "danger"
    who: tuple[Noun, ...]
    watcher: Noun


class AlarmRaised(Event, frozen=True):
    tone = "danger"
    who: Noun


class SlippedOff(Event, frozen=True):
    who: Noun
    zone: Noun


class Crept(Event, frozen=True):
    tone = "danger"
    target: Noun


class Pounced(Event, frozen=True):
    tone = "danger"
    who: Noun
    target: Noun
