"""A zone's good place to hide."""

from engine.core.ids import ZoneId
from engine.core.phrases import Prose
from engine.world.world import World


def hiding_place(world: World, zone: ZoneId) -> Prose | None:
    """One that the crew have found among the scenery, or else the zone's own."""
    return world.state.story.hiding.get(zone) or world.scenario.zones[zone].hiding
