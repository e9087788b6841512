"""Events of the story: speech, things, objectives, agendas, Acts and endings."""

from engine.core import ActorEvent, Event, GroupEvent, Noun, Phrase, Prose, Sayable, TargetEvent


class Said(Event, frozen=True, tag="said"):
    text: Prose


class Credited(Event, frozen=True, tag="credits"):
    tone = "tip"
    line: Sayable


class ContentWarned(Event, frozen=True, tag="content-warning"):
    tone = "tip"
    text: Prose


class Spoke(ActorEvent, frozen=True, tag="spoke"):
    tone = "speech"
    text: Prose | Phrase
    manner: str = ""
    """`radio` or `whisper`, if either."""


class Advised(Event, frozen=True, tag="advised"):
    tone = "tip"
    text: Prose


class Examined(ActorEvent, frozen=True, tag="examined"):
    thing: Noun


class Used(ActorEvent, frozen=True, tag="used"):
    thing: Noun


class Read(ActorEvent, frozen=True, tag="read"):
    title: Prose


class CodeEntered(ActorEvent, frozen=True, tag="code-entered"):
    code: str
    result: str


class Emptied(Event, frozen=True, tag="emptied"):
    tone = "good"
    thing: Noun
    items: tuple[Noun, ...]


class Asked(TargetEvent, frozen=True, tag="asked"):
    tone = "speech"
    topic: Prose
    manner: str


class Received(GroupEvent, frozen=True, tag="received"):
    tone = "good"
    item: Noun
    count: int


class ObjectiveGiven(Event, frozen=True, tag="objective-given"):
    tone = "tip"
    text: Prose


class ObjectiveDone(Event, frozen=True, tag="objective-done"):
    tone = "good"
    text: Prose


class AgendaGiven(ActorEvent, frozen=True, tag="agenda-given"):
    tone = "secret"
    text: Prose


class AgendaDone(ActorEvent, frozen=True, tag="agenda-done"):
    tone = "secret"
    text: Prose


class ActBegan(Event, frozen=True, tag="act-began"):
    tone = "heading"
    number: int
    title: Prose


class Ended(Event, frozen=True, tag="ended"):
    text: Sayable


class FoundTampered(Event, frozen=True, tag="found-tampered"):
    tone = "danger"
    thing: Noun
