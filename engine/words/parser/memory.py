from msgspec import Struct

from engine.core.ids import ZoneId
from engine.core.phrases import Noun


class Memory(Struct):
    """What one seat has been talking about. Saves hold it."""

    it: tuple[Noun, ...] = ()
    last: str = ""
    """What `again` repeats."""
    came_from: ZoneId | None = None
    """Where `back` leads."""
    doubt: tuple[str, ...] = ()
    """The meanings that the seat has just been asked to choose among."""
    journey: ZoneId | None = None
    """Where it was going when something new made it pause. `again` goes on there, whatever was done meanwhile."""
