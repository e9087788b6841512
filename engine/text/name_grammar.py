"""Articles, gender and number for the names that authors give."""

import re
from dataclasses import dataclass

from engine.core.ids import LANGUAGES, Language
from engine.core.languages import base_language
from engine.text import english_names, spanish_names

EL = "\ue000"
"""A placeholder for the Spanish "el " until the sentence is complete, when "a el" and "de el" are contracted."""

ARTICLES = ("the", "a", "an", "el", "la", "los", "las", "un", "una")


@dataclass(frozen=True, slots=True)
class Inflected:
    bare: str
    definite: str
    indefinite: str
    gender: str
    """`m`, `f`, or `n` where neither is known."""
    plural: bool


def inflect(
    language: Language, text: str, gender: str | None = None, plural: bool | None = None, article: bool | None = None
) -> Inflected:
    """A name's forms. Any gender, number or article that the author left out is guessed."""
    language = base_language(language)
    if language not in LANGUAGES:
        return _inflect_other(language, text, gender, plural, article)
    words = text.lower().split() or [""]
    if article is None:
        article = not text[:1].isupper() and words[0] not in ARTICLES
    if language == "es":
        plural = article and spanish_names.is_plural(text) if plural is None else plural
        gender = gender or spanish_names.gender(text)
        as_feminine = gender == "f" and (plural or not spanish_names.opens_with_stressed_a(text))
        the, some = [[(EL, "un "), ("la ", "una ")], [("los ", "unos "), ("las ", "unas ")]][plural][as_feminine]
    else:
        plural = article and english_names.is_plural(text) if plural is None else plural
        the, some = "the ", english_names.indefinite_article(text, plural=plural)
    if not article:
        the = some = ""
    return Inflected(text, the + text, some + text, gender or "n", plural)


def _inflect_other(
    language: Language, text: str, gender: str | None, plural: bool | None, article: bool | None
) -> Inflected:
    """A name may be written with its article. In a language with no `Grammar`, it is used as it is written."""
    from engine.text.other_languages import grammar_of

    grammar = grammar_of(language)
    if grammar and (not text[:1].isupper() if article is None else article):
        bare, found = grammar.read(text, gender or None, plural)
        if found:
            return Inflected(bare, found.definite + bare, found.indefinite + bare, found.gender, found.plural)
    return Inflected(text, text, text, gender or "n", bool(plural))


def contract(text: str) -> str:
    return re.sub(rf"\b([Aa]|[Dd]e) {EL}", r"\1l ", text).replace(EL, "el ")


def capitalise(text: str) -> str:
    if text.startswith(EL):
        return "El " + text[1:]
    start = len(text) - len(text.lstrip("¿¡"))
    return text[:start] + text[start : start + 1].upper() + text[start + 1 :]
