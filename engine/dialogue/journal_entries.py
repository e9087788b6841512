"""Reads who and what a journal entry names."""

from engine.core import SOMETHING, Entry, Noun
from engine.world.state import Actor
from engine.world.world import World


def nouns_at(entry: Entry, name: str) -> list[Noun]:
    word = entry.phrase.args.get(name)
    return [one for one in (word if isinstance(word, tuple) else (word,)) if isinstance(one, Noun) and one != SOMETHING]


def actors_at(world: World, entry: Entry, name: str = "who") -> list[Actor]:
    return [world.actors[noun.id] for noun in nouns_at(entry, name) if noun.section == "actors"]


def crew_at(world: World, entry: Entry) -> list[Actor]:
    return [actor for actor in actors_at(world, entry) if actor.side == "crew"]


def objective_of(world: World, entry: Entry) -> str:
    """The id of the objective whose text the entry has."""
    text = entry.phrase.args["text"]
    return next(id_ for id_, objective in world.scenario.objectives.items() if objective.text == text)
