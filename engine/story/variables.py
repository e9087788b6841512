"""Gives the story's variables their starting values, and words them for placeholders."""

from engine.core import Noun, Word
from engine.model.scenario import Scenario
from engine.model.scope import Value
from engine.model.variables import Drawn
from engine.world.world import World


def set_variables(world: World) -> None:
    values = world.state.story.vars
    for name, start in world.scenario.vars.items():
        if isinstance(start, Drawn):
            taken = [values[other] for other in start.unlike]
            values[name] = world.dice.pick("ai", f"start:{name}", [one for one in start.among if one not in taken])
        else:
            values[name] = start


def words_for(world: World) -> dict[str, Word]:
    return {name: _word(world.scenario, name, value) for name, value in world.state.story.vars.items()}


def _word(scenario: Scenario, name: str, value: Value) -> Word:
    """A variable that is drawn among the ids of one table is worded by that entry's name."""
    start = scenario.vars.get(name)
    if isinstance(start, Drawn):
        actors = scenario.crew.keys() | scenario.npcs.keys()
        tables = {"zones": scenario.zones, "actors": actors, "things": scenario.things, "items": scenario.items}
        for section, ids in tables.items():
            if all(one in ids for one in (*start.among, value)):
                return Noun(section, str(value))
    return str(value)
