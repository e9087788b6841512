"""Bringing the crew out of a finished game, as they now are."""

from engine.characters.character import Character, entries, library, make, personal
from engine.characters.recipe import Data, recipe
from engine.core.errors import BulkheadError
from engine.core.ids import LANGUAGES
from engine.core.phrases import Noun
from engine.game import Game
from engine.words.narrator import Narrator

_OWN = "own-"
"""Marks an entry that has left its scenario, so that no other scenario takes it for one of its own."""
_DESCRIPTIVE = ("name", "text", "weight", "somewhere_in")


def survivors(game: Game) -> list[Character]:
    """Nobody comes back from a game that is lost."""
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
        packing = _Packing(game)
        sheet = packing.pack(personal({**crew[id_], **changes, "text": record}, ruleset))
        kept.append(make(ruleset, narrators[0].say(Noun("actors", id_)), sheet, packing.baggage))
    return kept


class _Packing:
    """Whatever a sheet names and the library lacks is either brought along or left behind."""

    def __init__(self, game: Game) -> None:
        self.baggage: dict[str, Data] = {}
        self._document = game.adventure.document
        self._library = library(game.adventure.rulebook.id).document
        self._refers = recipe(game.adventure.rulebook.id).refers

    def pack(self, entry: Data) -> Data:
        packed: Data = {}
        for key, value in entry.items():
            if key not in self._refers:
                packed[key] = value
            elif isinstance(value, list):
                packed[key] = [id_ for one in value if (id_ := self._bring(self._refers[key], one, entry))]
            elif id_ := self._bring(self._refers[key], str(value), entry):
                packed[key] = id_
        return packed

    def _bring(self, table: str, id_: str, owner: Data) -> str | None:
        """NPCs stay in their story, and so does an item that is nothing outside it, such as a key."""
        if id_ in entries(self._library, table):
            return id_
        entry = entries(self._document, table).get(id_)
        if entry is None or table == "npcs":
            return None
        keepsake = any(value == id_ and self._refers.get(key) == table for key, value in owner.items())
        if table == "items" and not keepsake and all(key in _DESCRIPTIVE for key in entry):
            return None
        own = _OWN + id_.removeprefix(_OWN)
        portable = {key: value for key, value in entry.items() if key != "somewhere_in"}
        self.baggage.setdefault(table, {})[own] = self.pack(portable)
        return own
