"""Events, which the rules report independently of language, and the journal entries that store them."""

from functools import cache
from typing import ClassVar, Literal

from msgspec import Struct, structs

from engine.core.ids import ActorId, SeatId
from engine.core.phrases import Noun, Phrase

Tone = Literal["story", "heading", "place", "mechanics", "cue", "danger", "good", "speech", "tip", "secret"]

Cause = Literal["", "setup", "opening", "crew", "enemies", "port", "trigger"]
"""Why a step ran: a trigger fired, or the Turn was at this stage."""


class Event(Struct, frozen=True):
    """Subclass with fields of type `Word`, and a `tag`: the key of its message, under which saves store it.

    A field `dice` is shown as dice beside the sentence, and a field `zones` is passed on to programs.
    """

    tone: ClassVar[Tone] = "story"

    @classmethod
    @cache
    def key(cls) -> str:
        tag = cls.__struct_config__.tag
        if not isinstance(tag, str):
            raise TypeError(f"the event {cls.__name__} needs a tag")
        return tag

    def phrase(self) -> Phrase:
        return Phrase(self.key(), structs.asdict(self))


class GroupEvent(Event, frozen=True):
    who: tuple[Noun, ...]


class ActorEvent(Event, frozen=True):
    who: Noun


class TargetEvent(ActorEvent, frozen=True):
    target: Noun


class ItemEvent(ActorEvent, frozen=True):
    item: Noun


class ZoneEvent(ActorEvent, frozen=True):
    zone: Noun


class Entry(Struct, frozen=True, gc=False, omit_defaults=True):
    """One journal entry. Its phrase and audience are fixed when the event happens."""

    phrase: Phrase
    audience: tuple[SeatId, ...]
    tone: Tone = "story"
    variant: int = 0
    step: int | None = None
    """The journal's length when its step began. That counts hidden entries too, so it is never shown to a seat."""
    cause: Cause = ""
    played: tuple[ActorId, ...] = ()
    """Those whom people played then, with stand-ins. Notes and format 1 entries have no step, cause or players."""
