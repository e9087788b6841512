"""Puts players' own characters into a scenario's replaceable crew slots."""

from collections.abc import Mapping, Sequence

from engine.characters.character import Character, entries
from engine.characters.creation_rules import Data, recipe
from engine.characters.replaced_crew import without_original
from engine.core import ActorId, BulkheadError
from engine.loading.loader import restore
from engine.world.adventure import Adventure


def open_places(adventure: Adventure) -> list[ActorId]:
    return [id_ for id_, member in adventure.scenario.crew.items() if member.zone and member.replaceable]


def assign(adventure: Adventure, requests: Sequence[tuple[Character, ActorId | None]]) -> dict[ActorId, Character]:
    """Gives each character the slot it asks for, or else the first free one."""
    places, asked = open_places(adventure), [place for _, place in requests]
    if len(requests) > len(places):
        raise BulkheadError("character-no-room", places=len(places))
    if twice := next((place for place in asked if place and asked.count(place) > 1), None):
        raise BulkheadError("character-place-taken", place=twice)
    free = (place for place in places if place not in asked)
    return {place or next(free): character for character, place in requests}


def cast(adventure: Adventure, characters: Mapping[ActorId, Character]) -> Adventure:
    """Returns an ordinary scenario with these characters in these slots, so saves need no special case."""
    document, places = dict(adventure.document), open_places(adventure)
    names = [character.sheet["name"] for character in characters.values()]
    if any(names.count(name) > 1 for name in names):
        raise BulkheadError("character-twice")
    for place, character in characters.items():
        if place not in places:
            raise BulkheadError("character-no-place", place=place, places=", ".join(places))
        if character.ruleset != adventure.rulebook.id:
            raise BulkheadError("character-other-rules", made=character.ruleset, wanted=adventure.rulebook.id)
        document = without_original(document, place)
        crew = entries(document, "crew")
        document["crew"] = crew | {place: crew_entry(crew[place], character.ruleset, character.sheet)}
        document = with_entries(document, character.extra_entries)
    return restore(document)


def with_entries(document: Data, brought: Mapping[str, Data]) -> Data:
    """Adds the entries that characters bring, by table. The scenario's own win."""
    tables = {name: entries(document, name) for name in brought}
    return document | {name: {**own, **brought[name], **own} for name, own in tables.items()}


def crew_entry(place: Data, ruleset: str, sheet: Data) -> Data:
    """The crew entry for a character in this slot: their own sheet, plus story gear such as a key or a suit."""
    rules = recipe(ruleset)
    kept = {key: value for key, value in place.items() if key not in rules.own_keys}
    secret = {key: place[key] for key, value in rules.secrets.items() if place.get(key) == value and key not in sheet}
    own = _gear(sheet)
    issued = [item for item in _gear(place) if item not in rules.option_ids("gear") and item not in own]
    return kept | secret | sheet | {"gear": [*own, *issued]}


def _gear(entry: Data) -> list[object]:
    gear = entry.get("gear")
    return gear if isinstance(gear, list) else []
