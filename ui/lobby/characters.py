"""Menus to list, show and delete the player's own characters."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from engine.characters import Character
from engine.core import BulkheadError, Language
from engine.game import Game
from engine.narration import Narrator
from engine.rulesets import RULESETS
from engine.text import printable
from saves.characters import character_files, delete_character, load_character
from ui.error_messages import explain
from ui.lobby.creator import NewCharacter
from ui.lobby.forms import Entry, Form, Next
from ui.session.seat import reports


def stored() -> Iterator[tuple[Path, Character | BulkheadError]]:
    for file in character_files():
        try:
            yield file, load_character(file)
        except BulkheadError as error:
            yield file, error


def byline(character: Character, language: Language) -> str:
    words, role = Narrator(language, character.alone), character.alone.scenario.crew[character.id].role
    return ", ".join(words.say(part) for part in (character.noun, role) if part)


def record(character: Character, language: Language) -> str:
    text = character.alone.scenario.crew[character.id].text
    return Narrator(language, character.alone).say(text) if text else ""


def sheet_of(character: Character, language: Language) -> list[str]:
    """The character's sheet, as it is shown in play."""
    words, view = Narrator(language, character.alone), Game.new(character.alone).view()
    _, *sections = reports.sheet(view, view.crew[0])
    gear = [words.text("character-carries", gear=tuple(gear.name for gear in view.crew[0].gear))]
    told = "\n".join(lines := [words.say(section) for section in sections])
    return lines if all(words.say(gear.name) in told for gear in view.crew[0].gear) else [*lines, *gear]


class Characters(Form):
    heading_key = "characters"

    def __init__(self, words: Narrator) -> None:
        super().__init__(words)
        self._latest: Path | None = None

    def lead(self) -> str:
        if self._latest and self._latest.exists():
            return self.words.text("character-stored", path=str(self._latest), id=self._latest.stem)
        return self.say("characters-lead")

    def entries(self) -> Iterable[Entry]:
        language = self.words.language
        for ruleset in RULESETS:
            create = partial(NewCharacter, ruleset, language, self._note)
            yield Entry(self.say("new-character", rules=ruleset), create, about=self.say(f"rules-{ruleset}"), slow=True)
        for file, found in stored():
            look = partial(_Sheet, self.words, file, found)
            if isinstance(found, Character):
                yield Entry(byline(found, language), look, printable(file.stem), record(found, language))
            else:
                yield Entry(printable(file.name), look, self.say("unreadable"), self.words.say(found.phrase))

    def _note(self, file: Path) -> None:
        self._latest = file


class _Sheet(Form):
    wordy = passing = True

    def __init__(self, words: Narrator, file: Path, found: Character | BulkheadError) -> None:
        super().__init__(words)
        self._file = file
        if isinstance(found, Character):
            self._title, self._lines = byline(found, words.language), sheet_of(found, words.language)
        else:
            self._title, self._lines = printable(file.name), explain(found, words)

    def heading(self) -> str:
        return self._title

    def lead(self) -> str:
        return "\n".join(self._lines)

    def entries(self) -> Iterable[Entry]:
        delete = partial(_Deletion, self.words, self._file)
        yield Entry(self.say("delete-character"), delete, about=printable(str(self._file)))


class _Deletion(Form):
    heading_key = "sure"

    def __init__(self, words: Narrator, file: Path) -> None:
        super().__init__(words)
        self._file = file

    def lead(self) -> str:
        return self.say("delete-character-sure", path=str(self._file))

    def entries(self) -> Iterable[Entry]:
        """ "No" comes first, so that a key pressed twice deletes nothing."""
        yield self.entry("no", lambda: "back")
        yield self.entry("yes", self._delete)

    def _delete(self) -> Next:
        delete_character(self._file)
        return "back"
