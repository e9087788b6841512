"""A catalogue for a language that is not bundled: the user's messages over the bundled ones."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from engine.core import LANGUAGES, Language, bundled_language, home
from engine.text.catalogues import Catalogue, bundled_catalogue
from engine.text.messages import Message
from engine.text.other_languages import grammar_of
from engine.text.user_catalogues import read_user_messages


class TranslatedCatalogue(Catalogue):
    """A message that the user has not translated, or that cannot be formatted, comes from the bundled catalogue."""

    def __init__(self, language: Language, own: Mapping[str, Message], bundled: Catalogue) -> None:
        super().__init__(language, {**bundled.messages, **own})
        self._own, self._bundled = own, bundled
        self._contractions: dict[str, str] = {}
        rules = (rule.partition(">") for rule in self.format("contractions", {}).split(","))
        self._contractions = {words.strip(): joined.strip() for words, _, joined in rules if words.strip() and joined}

    def language_of(self, key: str, /) -> Language:
        return self._language if key in self._own else self._bundled.language_of(key)

    def format(self, key: str, args: Mapping[str, object], variant: int = 0) -> str:
        if key in self._own:
            with suppress(LookupError, TypeError, ValueError, RecursionError):
                return self._contracted(super().format(key, args, variant))
        return self._bundled.format(key, args, variant) if key in self._bundled else ""

    def _contracted(self, text: str) -> str:
        for words, joined in self._contractions.items():
            text = re.sub(rf"(?<!\w){re.escape(words)}(?= )", joined.replace("\\", ""), text)
        return text


def translated_catalogue(language: Language, folders: tuple[Path, ...], names_in: Language) -> Catalogue:
    return _cached(home(), language, folders, names_in)


@cache
def _cached(_home: Path, language: Language, folders: tuple[Path, ...], names_in: Language) -> Catalogue:
    bundled = bundled_catalogue(bundled_language(language), folders)
    own = {} if language in LANGUAGES else read_user_messages(language).messages
    words = _words_in_names(TranslatedCatalogue(language, own, bundled), (names_in, language))
    return TranslatedCatalogue(language, own | words, bundled)


def _words_in_names(catalogue: Catalogue, languages: tuple[Language, ...]) -> dict[str, Message]:
    """The parser's lists, extended so that names in these languages can be typed as they are read."""
    grammars = [grammar for language in languages if (grammar := grammar_of(language))]
    if not grammars:
        return {}
    added = {
        "parser-articles": [grammar.article_words for grammar in grammars],
        "parser-prepositions": [grammar.prepositions for grammar in grammars],
    }
    lists = {key: " ".join(", ".join([catalogue.format(key, {}), *words]).split()) for key, words in added.items()}
    lists["parser-head"] = grammars[0].head
    return {key: Message(f"{key} = {text}", []) for key, text in lists.items()}
