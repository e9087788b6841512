"""What has befallen each character, as they remember it."""

from engine.core import ZoneId, kind_of
from engine.model.epilogues import Experience
from engine.world.state import Actor, Recollection
from engine.world.world import World


def remember(world: World, actor: Actor, what: Experience, about: str = "", zone: ZoneId | None = None) -> bool:
    """Returns whether it is new. Only the first of the same experience with the same character is kept."""
    if recall(actor, what, about):
        return False
    actor.memories.append(Recollection(what, about, zone or actor.zone, world.state.turn))
    return True


def recall(actor: Actor, what: str, about: str | None = None) -> Recollection | None:
    """Their latest such memory."""
    return next((one for one in reversed(actor.memories) if one.what == what and about in (None, one.about)), None)


def remembers(world: World, kind: str, what: str, about: str | None = None) -> bool:
    """For conditions, which name characters by their ids in the scenario."""
    memories = (one for actor in world.of_kind(kind) for one in actor.memories)
    return any(one.what == what and about in (None, kind_of(one.about)) for one in memories)
