"""Changes zones' features, by an effect or as their conditions change."""

from engine.core import Event, ZoneId
from engine.model.effects import Feature
from engine.world.facts import holds
from engine.world.sight import look_around
from engine.world.state import Happening
from engine.world.world import World


class FeatureChanged(Event, frozen=True, tag="feature-changed"):
    change: str


def set_feature(world: World, zone: ZoneId, feature: Feature, *, present: bool) -> None:
    """Gives a zone one feature or takes it away, and tells those who are in it."""
    own = world.state.features.get(zone, world.scenario.zones[zone].features)
    if (feature in own) != present:
        before = world.features(zone)
        world.state.features[zone] = (*own, feature) if present else tuple(one for one in own if one != feature)
        if set(world.features(zone)) != set(before):
            world.emit(FeatureChanged(feature if present else f"not-{feature}"), world.seats_with(world.in_zone(zone)))
        look_around(world)


def review_features(world: World) -> None:
    for id_ in world.zone_map.changeable:
        for feature, condition in world.scenario.zones[id_].features_when.items():
            set_feature(world, id_, feature, present=holds(world, condition, Happening("changed", zone=id_)))
