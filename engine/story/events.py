"""Events of the story: speech, things, objectives, agendas, Acts and endings."""

from engine.core.events import Event
from engine.core.phrases import Noun, Prose, Sayable


class Said(Event, frozen=True, tag="said"):
    text: Prose


class Spoke(Event, frozen=True, tag="spoke"):
    tone = "speech"
    who: Noun
    text: Prose


class Advised(Event, frozen=True, tag="advised"):
    tone = "tip"
    text: Prose


class Examined(Event, frozen=True, tag="examined"):
    who: Noun
    thing: Noun


class Used(Event, frozen=True, tag="used"):
    who: Noun
    thing: Noun


class Read(Event, frozen=True, tag="read"):
    who: Noun
    title: Prose


class CodeEntered(Event, frozen=True, tag="code-entered"):
    who: Noun
    code: str
    result: str


class Emptied(Event, frozen=True, tag="emptied"):
    tone = "good"
    thing: Noun
    items: tuple[Noun, ...]


class Asked(Event, frozen=True, tag="asked"):
    tone = "speech"
    who: Noun
    target: Noun
    topic: Prose


class Received(Event, frozen=True, tag="received"):
    tone = "good"
    who: tuple[Noun, ...]
    item: Noun
    count: int


class ObjectiveGiven(Event, frozen=True, tag="objective-given"):
    tone = "tip"
    text: Prose


class ObjectiveDone(Event, frozen=True, tag="objective-done"):
    tone = "good"
    text: Prose


class AgendaGiven(Event, frozen=True, tag="agenda-given"):
    tone = "secret"
    who: Noun
    text: Prose


class AgendaDone(Event, frozen=True, tag="agenda-done"):
    tone = "secret"
    who: Noun
    text: Prose


class ActBegan(Event, frozen=True, tag="act-began"):
    tone = "heading"
    number: int
    title: Prose


class Ended(Event, frozen=True, tag="ended"):
    text: Sayable
