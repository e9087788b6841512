"""Events: what the rules report, in the past tense and in no language."""

import re
from functools import cache
from typing import ClassVar, Literal

from msgspec import Struct, structs

from engine.core.ids import SeatId
from engine.core.phrases import Phrase

Tone = Literal["story", "heading", "place", "mechanics", "cue", "danger", "good", "speech", "tip", "secret"]


class Event(Struct, frozen=True):
    """Subclass with fields of type `Word`. `DoorOpened` is worded by the message `door-opened`.

    A field `dice` is shown as dice beside the sentence, and a field `zones` is passed on to programs.
    """

    tone: ClassVar[Tone] = "story"

    def phrase(self) -> Phrase:
        return Phrase(kind_of(type(self).__name__), structs.asdict(self))


@cache
def kind_of(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name).lower()


class Entry(Struct, frozen=True):
    """A line of the journal: an event in the form, and for the audience, fixed when it happened."""

    phrase: Phrase
    audience: tuple[SeatId, ...]
    tone: Tone = "story"
    variant: int = 0
