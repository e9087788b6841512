"""A companion's order. It is apart from the state so that the AI, which may not import that, can read it."""

from msgspec import Struct

from engine.core import ActorId, ZoneId


class Order(Struct, frozen=True, omit_defaults=True):
    """What a companion has been told to do in a fight."""

    option: str
    """The id of an action, or of a standing order."""
    purpose: str
    round: int
    target: ActorId | None = None
    zone: ZoneId | None = None
