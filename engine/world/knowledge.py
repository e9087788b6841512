"""The knowledge that all seats share."""

from typing import Literal, TypeVar

from engine.core import ZoneId
from engine.world.state import Knowledge
from engine.world.systems.state import SystemsKnown
from engine.world.world import World

T = TypeVar("T")

_DEPTHS: tuple[Literal["named", "charted", "visited"], ...] = ("named", "charted", "visited")


def common_knowledge(world: World) -> Knowledge:
    """Each fact on which all the seats in play agree."""
    first, *others = [world.state.seats[seat].knows for seat in world.seats_in_play()]
    zones: dict[ZoneId, Literal["named", "charted", "visited"]] = {
        zone: min((knows.zones[zone] for knows in (first, *others)), key=_DEPTHS.index)
        for zone in first.zones
        if all(zone in knows.zones for knows in others)
    }
    return Knowledge(
        zones=zones,
        doors=_agreed(first.doors, [knows.doors for knows in others]),
        features=_agreed(first.features, [knows.features for knows in others]),
        items=_agreed(first.items, [knows.items for knows in others]),
        sightings=_agreed(first.sightings, [knows.sightings for knows in others]),
        in_sight=_shared(first.in_sight, [knows.in_sight for knows in others]),
        blips=_shared(first.blips, [knows.blips for knows in others]),
        sounds=_shared(first.sounds, [knows.sounds for knows in others]),
        findings=_shared(first.findings, [knows.findings for knows in others]),
        pinged=first.pinged if all(knows.pinged == first.pinged for knows in others) else None,
        systems=first.systems and _common_systems(first.systems, [knows.systems or SystemsKnown() for knows in others]),
    )


def _common_systems(first: SystemsKnown, others: list[SystemsKnown]) -> SystemsKnown:
    return SystemsKnown(
        fixtures=_agreed(first.fixtures, [known.fixtures for known in others]),
        air=_agreed(first.air, [known.air for known in others]),
        obstacles=_agreed(first.obstacles, [known.obstacles for known in others]),
        circuits=_agreed(first.circuits, [known.circuits for known in others]),
        supply=first.supply if all(known.supply == first.supply for known in others) else None,
        reserve=first.reserve if all(known.reserve == first.reserve for known in others) else None,
    )


def _agreed(first: dict[str, T], others: list[dict[str, T]]) -> dict[str, T]:
    return {key: value for key, value in first.items() if all(other.get(key) == value for other in others)}


def _shared(first: list[T], others: list[list[T]]) -> list[T]:
    return [one for one in first if all(one in other for other in others)]
