"""The Fluent catalogues of one language."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from engine.core import LANGUAGES, Cache, Language, Stamp, base_language, beside, library_files, stamps
from engine.text.bundled_formatter import BundledFormatter, NeedsFluentError
from engine.text.messages import Message

if TYPE_CHECKING:
    from engine.text.fluent_formatter import Patterns

SHARED = Path(__file__).parent / "locales"


class Catalogue:
    def __init__(self, language: Language, messages: Mapping[str, Message]) -> None:
        self.messages = dict(messages)
        self.sources = {key: message.source for key, message in self.messages.items()}
        self._language = language
        self._bundled_formatter = BundledFormatter(self.messages)

    def __contains__(self, key: str) -> bool:
        return key in self.messages

    def language_of(self, _key: str, /) -> Language:
        """The language that a message is in, which in a partial translation varies."""
        return self._language

    def has_in(self, language: Language, key: str) -> bool:
        return key in self and base_language(self.language_of(key)) == base_language(language)

    def format(self, key: str, args: Mapping[str, object], variant: int = 0) -> str:
        """A message's attributes are alternative wordings, and `variant` chooses one."""
        try:
            return self._bundled_formatter.format(key, args, variant)
        except NeedsFluentError:
            return self._patterns.format(key, args, variant)

    @cached_property
    def _patterns(self) -> Patterns:
        from engine.text.fluent_formatter import Patterns

        return Patterns(self._language, self.messages)


def message_files(language: Language, folders: tuple[Path, ...]) -> list[Path]:
    files = [file for folder in folders for file in sorted((folder / language).glob("*.ftl"))]
    return [file for file in files if not file.name.startswith("manual")]  # read only when a rule is looked up


@cache
def read_messages(file: Path) -> dict[str, Message]:
    """Parsing is slow, so the result is cached on disk."""
    kept = Cache(beside(file), dict[str, Message], (stamps([file]), _program()))
    if (messages := kept.read()) is None:
        from engine.text.fluent_reader import parse

        kept.write(messages := parse(file.read_text("utf-8")))
    return messages


@cache
def _program() -> list[Stamp]:
    own = (SHARED.with_name(name) for name in ("fluent_reader.py", "messages.py"))
    return stamps([*own, *library_files("fluent.syntax", "msgspec")])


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
