"""Events of conversation."""

from engine.core import ActorEvent, Event, Noun, Phrase, Sayable, TargetEvent


class Addressed(TargetEvent, frozen=True, tag="addressed"):
    act: str
    about: Sayable | str = ""


class Bidden(ActorEvent, frozen=True, tag="bidden"):
    """A played character gives an order."""

    tone = "speech"
    target: tuple[Noun, ...]
    order: Phrase


class PutOff(ActorEvent, frozen=True, tag="put-off"):
    """A companion has no time left in this Turn for what they were told to do."""


class Unanswered(Event, frozen=True, tag="unanswered"):
    who: Noun


class CouldNot(Event, frozen=True, tag="could-not"):
    """Why an order cannot be carried out."""

    reason: Phrase
