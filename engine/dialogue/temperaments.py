"""Gives each character a temperament."""

from typing import get_args

from engine.model.scenario import Scenario
from engine.model.speech import Temperament

TEMPERAMENTS: tuple[Temperament, ...] = get_args(Temperament)


def temperament_of(scenario: Scenario, kind: str) -> Temperament:
    """Their own, or else the next that no other member of the crew has."""
    crew = scenario.crew
    if kind in crew and (own := crew[kind].temperament):
        return own
    taken = {crew[id_].temperament for id_ in scenario.starting_crew}
    spare = [one for one in TEMPERAMENTS if one not in taken] or TEMPERAMENTS
    unassigned = [id_ for id_ in scenario.starting_crew if not crew[id_].temperament]
    cast = list(dict.fromkeys((*unassigned, *crew, *scenario.npcs)))
    return spare[cast.index(kind) % len(spare)]
