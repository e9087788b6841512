"""Menus for putting the player's own characters into a scenario's crew."""

from collections.abc import Callable, Iterable
from functools import partial

from engine.characters import Character, cast, open_places
from engine.core import ActorId, Language, Noun
from engine.narration import Narrator
from engine.text import printable
from engine.world import Adventure
from ui.lobby.characters import byline, record, stored
from ui.lobby.creator import NewCharacter
from ui.lobby.forms import Entry, Form, Next
from ui.locales import LOCALES


class Places(Form):
    """Calls `recast` with the updated adventure after each change."""

    heading_key = "own-characters"
    lead_key = "places-lead"

    def __init__(self, adventure: Adventure, language: Language, recast: Callable[[Adventure], None]) -> None:
        super().__init__(Narrator(language, adventure, LOCALES))
        self.adventure, self._recast = adventure, recast
        self._taken: dict[ActorId, Character] = {}

    def entries(self) -> Iterable[Entry]:
        for place in open_places(self.adventure):
            parts = (Noun("actors", place), self.adventure.scenario.crew[place].role)
            taker = byline(self._taken[place], self.words.language) if place in self._taken else ""
            label = ", ".join(self.words.say(part) for part in parts if part)
            yield Entry(label, partial(_Replacements, self, place), taker, slow=True)

    def fill(self, place: ActorId, character: Character | None) -> Next:
        """With `None`, puts the scenario's own character back."""
        others = {other: taker for other, taker in self._taken.items() if other != place}
        taken = others | {place: character} if character else others
        self._recast(cast(self.adventure, taken))
        self._taken = taken
        return "back"


class _Replacements(Form):
    def __init__(self, places: Places, place: ActorId) -> None:
        super().__init__(places.words)
        self._ruleset, self._fill = places.adventure.rulebook.id, partial(places.fill, place)
        self._original = Noun("actors", place)

    def heading(self) -> str:
        return self.say("in-place-of", who=self._original)

    def entries(self) -> Iterable[Entry]:
        language = self.words.language
        for file, found in stored():
            if isinstance(found, Character) and found.ruleset == self._ruleset:
                choose = partial(self._fill, found)
                yield Entry(byline(found, language), choose, printable(file.stem), record(found, language), slow=True)
        create = partial(NewCharacter, self._ruleset, language, lambda _: None)
        yield Entry(self.say("new-character", rules=self._ruleset), create, slow=True)
        yield Entry(self.say("keep-original", who=self._original), partial(self._fill, None))
