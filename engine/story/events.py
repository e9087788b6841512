from engine.core.events import Event
from engine.core.phrases import Noun, Prose, Sayable


class Said(Event, frozen=True):
    text: Prose


class Spoke(Event, frozen=True):
    tone = "speech"
    who: Noun
    text: Prose


class Advised(Event, frozen=True):
    tone = "tip"
    text: Prose


class Examined(Event, frozen=True):
    who: Noun
    thing: Noun


class Used(Event, frozen=True):
    who: Noun
    thing: Noun


class Read(Event, frozen=True):
    who: Noun
    title: Prose


class CodeEntered(Event, frozen=True):
    who: Noun
    code: str
    result: str


class Emptied(Event, frozen=True):
    tone = "good"
    thing: Noun
    items: tuple[Noun, ...]


class Asked(Event, frozen=True):
    tone = "speech"
    who: Noun
    target: Noun
    topic: Prose


class Received(Event, frozen=True):
    tone = "good"
    who: tuple[Noun, ...]
    item: Noun
    count: int


class ObjectiveGiven(Event, frozen=True):
    tone = "tip"
    text: Prose


class ObjectiveDone(Event, frozen=True):
    tone = "good"
    text: Prose


class AgendaGiven(Event, frozen=True):
    tone = "secret"
    who: Noun
    text: Prose


class AgendaDone(Event, frozen=True):
    tone = "secret"
    who: Noun
    text: Prose


class ActBegan(Event, frozen=True):
    tone = "heading"
    number: int
    title: Prose


class Ended(Event, frozen=True):
    text: Sayable
