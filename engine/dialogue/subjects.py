"""What can be talked about: the author's keywords, and whatever a seat knows of."""

from engine.core import Noun, SeatId, place
from engine.model.scenario import Scenario
from engine.model.scenery import split_keywords
from engine.world.world import World


def known_nouns(world: World, seat: SeatId) -> list[Noun]:
    knows = world.state.seats[seat].knows
    crew = [actor for actor in world.actors.values() if actor.seat]
    visited = [zone for zone, depth in knows.zones.items() if depth == "visited"]
    nouns = (
        *(mate.noun for mate in crew),
        *(Noun("actors", id_) for id_ in knows.met),
        *(gear.noun for mate in crew if world.perceives(seat, mate.id) for gear in mate.shown_gear),
        *(Noun("items", item) for items in knows.items.values() for item in items),
        *(Noun("things", thing) for zone in visited for thing in world.zone_map.things[zone]),
        *map(place, knows.zones),
    )
    return list(dict.fromkeys(nouns))


def nouns_named(scenario: Scenario, keywords: str) -> tuple[Noun, ...]:
    """The entries whose ids are among the keywords."""
    tables = (
        ("actors", scenario.crew),
        ("actors", scenario.npcs),
        ("things", scenario.things),
        ("items", scenario.items),
        ("zones", scenario.zones),
    )
    return tuple(Noun(section, word) for word in split_keywords(keywords) for section, ids in tables if word in ids)
