"""Reads and writes the player's settings."""

import json
import locale
import os
import re
from collections.abc import Collection, Mapping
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
from ui.keys import ACTIONS, DEFAULT_KEYS, Keymap, Keys, keymap_with, read_key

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
_KEYS = "keys"
_Pairs = tuple[tuple[str, object], ...]


class _Object(dict[str, object]):
    """A JSON object that also has its names and values as written, including duplicates."""

    def __init__(self, pairs: list[tuple[str, object]]) -> None:
        super().__init__(pairs)
        self.pairs = tuple(pairs)


def load_settings() -> Settings:
    """An unreadable setting keeps its default, so that a bad file never stops the program."""
    try:
        meant = (_normalised(name, value) for name, value in _stored())
    except BulkheadError:
        return Settings()
    return msgspec.convert({name: value for name, value in meant if is_setting(name, value)}, Settings)


def settings_faults() -> list[Phrase]:
    """A message for each problem that `load_settings` or `load_keys` ignores."""
    try:
        stored = _stored()
    except BulkheadError as error:
        return [error.phrase]
    faults, path = [], str(_file())
    seen: dict[str, object] = {}
    for written, given in stored:
        name, value = _normalised(written, given)
        if name == _KEYS:
            continue
        if name not in Settings.__struct_fields__:
            known = ", ".join((*Settings.__struct_fields__, _KEYS))
            faults.append(say("settings-unknown", path=path, name=written, known=known))
        elif not is_setting(name, value):
            choices = {"language": (*available_languages(), "auto"), "theme": get_args(Theme)}
            choices |= {"dice": get_args(DiceShown), "person": get_args(Person)}
            known = ", ".join(choices.get(name, ("true", "false")))
            faults.append(say("settings-bad-value", path=path, name=written, value=_shown(given), known=known))
        elif seen.setdefault(name, value) != value:
            faults.append(say("settings-twice", path=path, name=name))
    return faults + _keys_in(stored)[1]


def save_settings(settings: Settings, names: Collection[str] = Settings.__struct_fields__) -> None:
    """Writes the named settings and keeps the rest of the file. Raises, and writes nothing, if it is unreadable."""
    kept = {written: value for written, value in _stored() if fold(written) not in names}
    _write(kept | {name: getattr(settings, name) for name in names})


def load_keys() -> Keymap:
    """Every action's keys. One whose entry has a fault keeps its default."""
    try:
        return _keys_in(_stored())[0]
    except BulkheadError:
        return DEFAULT_KEYS


def save_keys(changes: Mapping[str, Keys | None]) -> None:
    """`None` restores an action's default. The rest of the file is kept, faults included."""
    stored = _stored()
    entries = {name: keys for name, keys in _key_entries(stored) if fold(name) not in changes}
    entries |= {action: keys[0] if len(keys) == 1 else keys for action, keys in changes.items() if keys}
    _write({name: value for name, value in stored if fold(name) != _KEYS} | ({_KEYS: entries} if entries else {}))


def _key_entries(stored: _Pairs) -> _Pairs:
    tables = [value for name, value in stored if fold(name) == _KEYS and value is not None]
    if not all(isinstance(table, _Object) for table in tables):
        raise BulkheadError("keys-not-an-object", path=str(_file()))
    return tuple(pair for table in tables if isinstance(table, _Object) for pair in table.pairs)


def _keys_in(stored: _Pairs) -> tuple[Keymap, list[Phrase]]:
    try:
        entries = _key_entries(stored)
    except BulkheadError as error:
        return DEFAULT_KEYS, [error.phrase]
    faults, path = [], str(_file())
    changes: dict[str, Keys] = {}
    for name, given in entries:
        if (action := fold(name)) not in ACTIONS:
            faults.append(say("keys-unknown-action", path=path, name=name, known=", ".join(ACTIONS)))
            continue
        try:
            keys = _read_keys(given) or DEFAULT_KEYS[action]
        except BulkheadError as error:
            faults.append(say("keys-refused", path=path, name=name, key=_shown(given), reason=error.phrase))
            continue
        if changes.get(action, keys) != keys:
            faults.append(say("settings-twice", path=path, name=action))
        changes[action] = keys
    keymap, refused = keymap_with(changes)
    for action, (key, reason) in refused.items():
        faults.append(say("keys-refused", path=path, name=action, key=_shown(key), reason=reason))
    return keymap, faults


def _read_keys(given: object) -> Keys:
    """One key, a list, or several with commas between. Null stands for the default."""
    if given is None:
        return ()
    listed = re.split(r"(?<=[^,]),(?=.)", given) if isinstance(given, str) else given
    if not (listed and isinstance(listed, list)):
        raise BulkheadError("keys-no-such-key")
    return tuple(dict.fromkeys(read_key(key if isinstance(key, str) else "") for key in listed))


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)[:40]


def _write(stored: Mapping[str, object]) -> None:
    try:
        make_folder_for(_file())
        write_over(_file(), json.dumps(stored, indent=2) + "\n")
    except SaveError as error:
        raise BulkheadError("settings-unwritable", **error.phrase.args) from error


def _stored() -> _Pairs:
    """The file's names and values as written, including duplicates."""
    path = str(_file())
    try:
        # Unlike msgspec, json reads the byte-order marks and the UTF-16 that editors on Windows write.
        # The scenario loader's `read_text` does too, but its imports would delay the title screen.
        if isinstance(stored := json.loads(_file().read_bytes(), object_pairs_hook=_Object), _Object):
            return stored.pairs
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
