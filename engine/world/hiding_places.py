"""The places in a zone where people can hide from a search, and what they can tell of the search."""

from engine.core import Phrase, Prose, SeatId, ZoneId, say
from engine.world.hunt_state import Place
from engine.world.state import Actor
from engine.world.surroundings import is_outside
from engine.world.view import EncounterView, HidingPlaceView
from engine.world.world import World


def places_in(world: World, zone: ZoneId) -> list[Place]:
    """In the order in which a searcher goes round them."""
    return ["entrance", "best", "cover", "far-end"] if hiding_place(world, zone) else ["entrance", "cover", "far-end"]


def is_riding(world: World, mate: Actor) -> bool:
    return mate.seat is not None and world.rules.describe(mate, mate.seat, brief=True).riding


def describe_place(world: World, zone: ZoneId, place: Place) -> Phrase:
    """Worded to follow "hides" or "looks". A party that is met in a vehicle stays in it."""
    if (encounter := world.state.encounter) and is_riding(world, world.actors[encounter.party[0]]):
        return say("hiding-place-riding", place=place)
    if place == "best" and (text := hiding_place(world, zone)):
        return say("because", text=text)
    cluttered = "cluttered" in world.features(zone)
    key = "hiding-place-outdoors" if is_outside(world, zone) else "hiding-place"
    return say(key, place=place, cover="clutter" if cluttered else world.scenario.zones[zone].cover or "")


def encounter_view(world: World, reader: SeatId, actor: Actor) -> EncounterView | None:
    encounter = world.state.encounter
    if encounter is None or actor.id not in encounter.party or not world.perceives(reader, encounter.hunter):
        return None
    searched = encounter.order[: encounter.searched]
    places = tuple(
        HidingPlaceView(
            describe_place(world, encounter.zone, place),
            "next" if place == encounter.next_place else "searched" if place in searched else "unsearched",
            place == encounter.place,
        )
        for place in places_in(world, encounter.zone)
    )
    return EncounterView(world.actors[encounter.hunter].noun, places, encounter.is_last_search)


def hiding_place(world: World, zone: ZoneId) -> Prose | None:
    """One that the crew have found among the scenery, or else the zone's own."""
    return world.state.story.hiding.get(zone) or world.scenario.zones[zone].hiding
