"""The zones and borders in a view. Only those that may have changed since the seat's last view are built again."""

from collections.abc import Collection, Sequence

from engine.core import Noun, ZoneId, place
from engine.model.places import Border
from engine.world.doors import is_sealed, key_holder
from engine.world.kept import KeptMap
from engine.world.state import Actor, Knowledge
from engine.world.story_refusals import refused_entries
from engine.world.systems.state import SystemsKnown
from engine.world.systems.views import fixture_views
from engine.world.view import BorderView, ZoneView
from engine.world.world import World

_NO_SYSTEMS = SystemsKnown()


def zone_views(world: World, knows: Knowledge, in_sight: Collection[ZoneId], kept: KeptMap) -> tuple[ZoneView, ...]:
    systems, was_in_sight, kept.in_sight = knows.systems or _NO_SYSTEMS, kept.in_sight, set(in_sight)
    tables = knows.zones, knows.items, knows.features, knows.hazards, systems.air, systems.fixtures
    for zone in kept.zone_changes.changed_keys(*tables) | was_in_sight | kept.in_sight:
        if zone in knows.zones:
            kept.zones[zone] = _zone_view(world, knows, zone, seen=zone in in_sight)
    return tuple(map(kept.zones.__getitem__, knows.zones))


def border_views(world: World, knows: Knowledge, party: Sequence[Actor], kept: KeptMap) -> tuple[BorderView, ...]:
    """`party` are those whose keys count, and for whom the story may refuse a way."""
    zone_map = world.zone_map
    stale = kept.border_changes.changed_keys(knows.doors, (knows.systems or _NO_SYSTEMS).obstacles)
    if kept.chart_changes.changed_keys(knows.zones):
        charted = [zone for zone, known in knows.zones.items() if known != "named"]
        borders = {border.id: border for zone in charted for border in zone_map.exits[zone].values()}
        stale.update(borders.keys() - kept.charted.keys())
        kept.charted = borders
    for id_ in kept.charted if world.watches_actions else (stale | zone_map.conditional) & kept.charted.keys():
        kept.borders[id_] = _border_view(world, knows, party, kept.charted[id_])
    return tuple(map(kept.borders.__getitem__, kept.charted))


def _zone_view(world: World, knows: Knowledge, zone: ZoneId, *, seen: bool) -> ZoneView:
    return ZoneView(
        zone,
        place(zone),
        *world.zone_map.spots[zone],
        knows.zones[zone],
        seen,
        world.features(zone) if seen else knows.features.get(zone, ()),
        tuple([Noun("items", item) for item in knows.items.get(zone, ())]),
        world.rules.hazards(zone) if seen else knows.hazards.get(zone, ()),
        knows.systems.air.get(zone) if knows.systems else None,
        fixture_views(knows, zone),
    )


def _border_view(world: World, knows: Knowledge, party: Sequence[Actor], border: Border) -> BorderView:
    id_ = border.id
    state: str = knows.doors.get(id_, "shut" if border.is_door else "open")
    if border.opens_when and (id_ in knows.doors or not border.is_door) and is_sealed(world, border):
        state = "sealed"
    elif knows.systems:
        state = knows.systems.obstacles.get(id_, state)
    has_key = state == "locked" and bool(key_holder(border, party))
    return BorderView(border.between, border.kind, state, has_key, refused_entries(world, knows, party, border))
