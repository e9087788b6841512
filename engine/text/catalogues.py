"""The Fluent catalogues of one language."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from engine.core.ids import LANGUAGES, Language
from engine.text.grammar import EL
from engine.text.messages import Message

if TYPE_CHECKING:
    from engine.text.fluent_formatter import Patterns

SHARED = Path(__file__).parent / "locales"


def capitalise(text: str) -> str:
    if text.startswith(EL):
        return "El " + text[1:]
    start = len(text) - len(text.lstrip("¿¡"))
    return text[:start] + text[start : start + 1].upper() + text[start + 1 :]


class Catalogue:
    """Fills in plain messages itself, because importing fluent.runtime would delay the title screen."""

    def __init__(self, language: Language, messages: Mapping[str, Message]) -> None:
        self.messages = dict(messages)
        self.sources = {key: message.source for key, message in self.messages.items()}
        self._language = language

    def __contains__(self, key: str) -> bool:
        return key in self.messages

    def language_of(self, _key: str, /) -> Language:
        """The language that a message is in, which in a partial translation varies."""
        return self._language

    def format(self, key: str, args: Mapping[str, object], variant: int = 0) -> str:
        """A message's attributes are alternative wordings, and `variant` chooses one."""
        parts = self.messages[key].plain_parts
        if parts is None or not all(_needs_no_locale(args.get(name)) for name in parts[1::2]):
            return self._patterns.format(key, args, variant)
        return "".join(str(args[part]) if at % 2 else part for at, part in enumerate(parts))

    @cached_property
    def _patterns(self) -> Patterns:
        from engine.text.fluent_formatter import Patterns

        return Patterns(self._language, self.messages)


def message_files(language: Language, folders: tuple[Path, ...]) -> list[Path]:
    files = [file for folder in folders for file in sorted((folder / language).glob("*.ftl"))]
    return [file for file in files if not file.name.startswith("manual")]  # read only when a rule is looked up


@cache
def read_messages(file: Path) -> dict[str, Message]:
    """Parsing is slow, so the result is kept in `__pycache__` with the text that it came from.

    A cache that is stale, cut short or unwritable only costs time. Rename it when `Message` changes its meaning.
    """
    text, cached = file.read_text("utf-8"), file.parent / "__pycache__" / f"{file.stem}.msgpack"
    with suppress(OSError, ValueError):
        cached_text, messages = msgspec.msgpack.decode(cached.read_bytes(), type=tuple[str, dict[str, Message]])
        if cached_text == text:
            return messages
    from engine.text.fluent_reader import parse

    messages = parse(text)
    with suppress(OSError):
        cached.parent.mkdir(exist_ok=True)
        cached.write_bytes(msgspec.msgpack.encode((text, messages)))
    return messages


def _needs_no_locale(value: object) -> bool:
    return isinstance(value, str) or (type(value) is int and 0 <= value < 1000)


def catalogue(language: Language, *folders: Path, names_in: Language = LANGUAGES[0]) -> Catalogue:
    """The shared messages, and those of `folders`, each of which has a folder of `.ftl` files per language.

    `names_in` is the scenario's language, whose articles a player may type.
    """
    if language in LANGUAGES and names_in in LANGUAGES:
        return bundled_catalogue(language, folders)
    from engine.text.translated_catalogue import translated_catalogue

    return translated_catalogue(language, folders, names_in)


@cache
def bundled_catalogue(language: Language, folders: tuple[Path, ...]) -> Catalogue:
    files = message_files(language, (SHARED, *folders))
    return Catalogue(language, {key: message for file in files for key, message in read_messages(file).items()})
