"""Reads and writes the player's settings."""

import json
import locale
import os
from collections.abc import Collection
from pathlib import Path
from typing import Literal, get_args

import msgspec

from engine.core import LANGUAGES, BulkheadError, Language, Phrase, language_code, say
from engine.loading import home
from engine.model import fold
from engine.narration import DiceShown, Person, Style
from engine.text import available_languages
from saves.atomic_write import make_folder_for, write_over
from saves.errors import SaveError, cause_of

Theme = Literal["amber", "green", "contrast"]


class Settings(msgspec.Struct):
    language: Language | None = None
    """By default, the locale's."""
    theme: Theme = "amber"
    animations: bool = True
    sound: bool = False
    ascii: bool = False
    hand_over: bool = True
    dice: DiceShown = "own"
    person: Person = "auto"

    @property
    def style(self) -> Style:
        return Style(self.person, self.dice)


_WORDS = {"auto": None} | dict.fromkeys(("true", "on", "yes"), True) | dict.fromkeys(("false", "off", "no"), False)
_Pairs = tuple[tuple[str, object], ...]


def load_settings() -> Settings:
    """An unreadable setting keeps its default, so that a bad file never stops the program."""
    try:
        meant = (_normalised(name, value) for name, value in _stored())
    except BulkheadError:
        return Settings()
    return msgspec.convert({name: value for name, value in meant if is_setting(name, value)}, Settings)


def settings_faults() -> list[Phrase]:
    """A message for each problem that `load_settings` ignores."""
    try:
        stored = _stored()
    except BulkheadError as error:
        return [error.phrase]
    faults, path = [], str(_file())
    seen: dict[str, object] = {}
    for written, given in stored:
        name, value = _normalised(written, given)
        if name not in Settings.__struct_fields__:
            faults.append(say("settings-unknown", path=path, name=written, known=", ".join(Settings.__struct_fields__)))
        elif not is_setting(name, value):
            choices = {"language": (*available_languages(), "auto"), "theme": get_args(Theme)}
            choices |= {"dice": get_args(DiceShown), "person": get_args(Person)}
            known = ", ".join(choices.get(name, ("true", "false")))
            shown = json.dumps(given, ensure_ascii=False)[:40]
            faults.append(say("settings-bad-value", path=path, name=written, value=shown, known=known))
        elif seen.setdefault(name, value) != value:
            faults.append(say("settings-twice", path=path, name=name))
    return faults


def save_settings(settings: Settings, names: Collection[str] = Settings.__struct_fields__) -> None:
    """Writes the named settings and keeps the rest of the file. Raises, and writes nothing, if it is unreadable."""
    kept = {written: value for written, value in _stored() if fold(written) not in names}
    text = json.dumps(kept | {name: getattr(settings, name) for name in names}, indent=2)
    try:
        make_folder_for(_file())
        write_over(_file(), text + "\n")
    except SaveError as error:
        raise BulkheadError("settings-unwritable", **error.phrase.args) from error


def _stored() -> _Pairs:
    """The file's names and values as written, including duplicates."""
    objects: list[_Pairs] = []

    def note(pairs: list[tuple[str, object]]) -> dict[str, object]:
        objects.append(tuple(pairs))
        return dict(pairs)

    path = str(_file())
    try:
        # Unlike msgspec, json reads the byte-order marks and the UTF-16 that editors on Windows write.
        # The scenario loader's `read_text` does too, but its imports would delay the title screen.
        if isinstance(json.loads(_file().read_bytes(), object_pairs_hook=note), dict):
            return objects[-1]
        fault = say("settings-not-an-object", path=path)
    except (FileNotFoundError, NotADirectoryError):
        return ()
    except OSError as error:
        fault = say("file-error", path=path, cause=cause_of(error))
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            return ()
        fault = say("settings-not-json", path=path, line=str(error.lineno), column=str(error.colno))
    except (ValueError, RecursionError):
        fault = say("settings-not-an-object", path=path)
    raise BulkheadError("settings-unreadable", fault=fault)


def _normalised(name: str, value: object) -> tuple[str, object]:
    """Letter case and hyphens make no difference, and a value may be the word that `set` takes."""
    if fold(name) == "language" and isinstance(value, str) and (code := language_code(value)):
        return "language", code
    if fold(name) in ("dice", "person") and isinstance(value, str):
        return fold(name), fold(value)
    return fold(name), _WORDS.get(fold(value), fold(value)) if isinstance(value, str) else value


def is_setting(name: str, value: object) -> bool:
    try:
        msgspec.convert({name: value}, Settings)
    except (msgspec.ValidationError, UnicodeError):
        return False
    if name == "language" and value is not None and value not in LANGUAGES:
        return value in available_languages()
    return name in Settings.__struct_fields__


def choose_language(asked: Language | None = None) -> Language:
    """What the command line asks for, else the setting, else the locale's, else English."""
    return asked or load_settings().language or _of_locale()


def _of_locale() -> Language:
    named = (os.environ.get(variable) for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, named), None) or locale.getlocale()[0] or ""
    code = name.lower().replace("spanish", "es").replace("_", "-")  # Windows spells its locales out
    return max((language for language in available_languages() if code.startswith(language)), key=len, default="en")


def _file() -> Path:
    return home() / "settings.json"
