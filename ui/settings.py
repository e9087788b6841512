"""What a player prefers, kept from one game to the next."""

import json
import locale
import os
from pathlib import Path
from typing import Literal

import msgspec

from engine.content.folders import home
from engine.core.errors import BulkheadError
from engine.core.ids import LANGUAGES, Language
from saves.errors import cause_of

Theme = Literal["amber", "green", "contrast"]


class Settings(msgspec.Struct):
    language: Language | None = None
    """By default, the locale's."""
    theme: Theme = "amber"
    animations: bool = True
    ascii: bool = False
    hand_over: bool = True


def load_settings() -> Settings:
    """A setting that cannot be read is left at its default: none is worth refusing to start for."""
    try:
        # Unlike msgspec, json reads the byte-order marks and the UTF-16 that editors on Windows write.
        # So does `read_text` in the scenario loader, but importing that would hold up the title screen.
        stored = msgspec.convert(json.loads(_file().read_bytes()), dict[str, object])
    except (OSError, ValueError, RecursionError):
        return Settings()
    return msgspec.convert({name: value for name, value in stored.items() if is_setting(name, value)}, Settings)


def save_settings(settings: Settings) -> None:
    draft = _file().with_suffix(f".{os.getpid()}.tmp")
    try:
        draft.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(settings)) + b"\n")
        draft.replace(_file())
    except OSError as error:
        raise BulkheadError("settings-unwritable", path=str(_file()), cause=cause_of(error)) from error


def is_setting(name: str, value: object) -> bool:
    try:
        msgspec.convert({name: value}, Settings)
    except (msgspec.ValidationError, UnicodeError):
        return False
    return name in Settings.__struct_fields__


def choose_language(asked: Language | None = None) -> Language:
    """What the command line asks for, else the setting, else the locale's, else English."""
    return asked or load_settings().language or _of_locale()


def _of_locale() -> Language:
    named = (os.environ.get(variable) for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, named), None) or locale.getlocale()[0] or ""
    code = name.lower().replace("spanish", "es")[:2]  # Windows spells its locales out
    return next((language for language in LANGUAGES if language == code), "en")


def _file() -> Path:
    return home() / "settings.json"
