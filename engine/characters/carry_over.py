"""Turns the surviving crew of a finished game into characters, with their current gear and injuries."""

from engine.characters.character import Character, entries, library, make, personal
from engine.characters.creation_rules import Data, recipe
from engine.core import LANGUAGES, BulkheadError, Noun
from engine.game.game import Game
from engine.narration.narrator import Narrator
from engine.world.adventure import Adventure

_OWN_PREFIX = "own-"
"""Prefixes the id of an entry copied out of a scenario, so that it cannot clash with another scenario's ids."""
_DESCRIPTIVE = ("name", "text", "weight", "somewhere_in")


def survivors(game: Game) -> list[Character]:
    """A lost game has no survivors."""
    if game.result is None:
        raise BulkheadError("survivors-not-over")
    if game.result.outcome == "loss":
        return []
    adventure = game.adventure
    ruleset, crew = adventure.rulebook.id, entries(adventure.document, "crew")
    narrators = [Narrator(language, adventure) for language in LANGUAGES]
    record = {words.language: words.text("survivor-of", title=adventure.scenario.title) for words in narrators}
    kept = []
    for id_, changes in game.carry_over().items():
        sheet, extra_entries = portable(adventure, {**crew[id_], **changes, "text": record})
        kept.append(make(ruleset, narrators[0].say(Noun("actors", id_)), sheet, extra_entries))
    return kept


def portable(adventure: Adventure, entry: Data) -> tuple[Data, dict[str, Data]]:
    """A crew entry as a sheet that works in any scenario, with the entries that it needs and the library lacks."""
    copier = _EntryCopier(adventure)
    return copier.copy_entry(personal(entry, adventure.rulebook.id)), copier.extra_entries


class _EntryCopier:
    """Copies the entries that a sheet refers to and the library lacks, or drops the reference."""

    def __init__(self, adventure: Adventure) -> None:
        self.extra_entries: dict[str, Data] = {}
        self._document = adventure.document
        self._library = library(adventure.rulebook.id).document
        self._refers = recipe(adventure.rulebook.id).refers

    def copy_entry(self, entry: Data) -> Data:
        copied: Data = {}
        for key, value in entry.items():
            if key not in self._refers:
                copied[key] = value
            elif isinstance(value, list):
                copied[key] = [id_ for one in value if (id_ := self._copy_reference(self._refers[key], one, entry))]
            elif id_ := self._copy_reference(self._refers[key], str(value), entry):
                copied[key] = id_
        return copied

    def _copy_reference(self, table: str, id_: str, owner: Data) -> str | None:
        """Returns the entry's id outside the scenario. None for NPCs and for story-only items such as keys."""
        if id_ in entries(self._library, table):
            return id_
        entry = entries(self._document, table).get(id_)
        if entry is None or table == "npcs":
            return None
        keepsake = any(value == id_ and self._refers.get(key) == table for key, value in owner.items())
        if table == "items" and not keepsake and all(key in _DESCRIPTIVE for key in entry):
            return None
        own = _OWN_PREFIX + id_.removeprefix(_OWN_PREFIX)
        portable = {key: value for key, value in entry.items() if key != "somewhere_in"}
        self.extra_entries.setdefault(table, {})[own] = self.copy_entry(portable)
        return own
