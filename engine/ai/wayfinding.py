"""Routes over what a seat knows of the map."""

from collections.abc import Callable, Collection

from engine.core.ids import ZoneId
from engine.view import View
from engine.world.chart import find_route


def known_exits(view: View, *, barred: Collection[str] = ("locked", "welded", "sealed")) -> dict[ZoneId, list[ZoneId]]:
    exits: dict[ZoneId, list[ZoneId]] = {zone.id: [] for zone in view.zones}
    for border in sorted(view.borders, key=lambda border: border.kind == "duct"):
        if border.state not in barred:
            one, other = border.between
            exits[one].append(other)
            exits[other].append(one)
    return exits


def feared_zones(view: View) -> set[ZoneId]:
    """Where an enemy has just been seen, tracked or heard. A blip on one of the crew is taken for them."""
    zones = {foe.zone for foe in view.contacts if foe.hostile and foe.status == "up" and foe.age <= 1}
    friendly = {mate.zone for mate in view.crew if mate.status != "dead"}
    return zones | {trace.zone for trace in (*view.blips, *view.sounds) if trace.age <= 1} - friendly


def known_route(view: View, arrived: Callable[[ZoneId], bool], avoid: Collection[ZoneId] = ()) -> list[ZoneId] | None:
    """From the acting character to the nearest zone that will do."""
    exits = known_exits(view)
    return find_route(view.zone, arrived, lambda zone: (beyond for beyond in exits[zone] if beyond not in avoid))
