"""Articles, gender and number for the names that authors give."""

import re
from dataclasses import dataclass, replace

from engine.core import LANGUAGES, Language, base_language
from engine.text import english_names, spanish_names

EL = "\ue000"
"""A placeholder for the Spanish "el " until the sentence is complete, when "a el" and "de el" are contracted."""

_MARKS = {"in": "\ue001", "on": "\ue002", "at": "\ue003"}
"""Go before the English name of a place until the sentence is complete, when its preposition is fitted to it."""
_PREPOSITIONS = {mark: word for word, mark in _MARKS.items()}
_MARK = re.compile(f"[{''.join(_PREPOSITIONS)}]")
_FITTED = {
    "on": {"in": "on", "into": "onto", "on into": "on to", "through": "across"},
    "at": {"in": "at", "into": "to", "on into": "on to"},
}

ARTICLES = ("the", "a", "an", "el", "la", "los", "las", "un", "una")


@dataclass(frozen=True, slots=True)
class Inflected:
    bare: str
    definite: str
    indefinite: str
    gender: str
    """`m`, `f`, or `n` where neither is known."""
    plural: bool
    several: str = ""
    """Its plural, if it can be counted."""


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


def shortened(language: Language, text: str) -> str:
    """A common name without what qualifies it: "soldier" for "hive soldier", "soldado" for "soldado de la colmena"."""
    if text != text.lower():
        return text
    return {"en": english_names.head(text), "es": re.split(" del? ", text)[0]}.get(base_language(language), text)


def plural_of(language: Language, name: Inflected) -> str:
    """Empty for a proper name, and wherever a guess could be wrong."""
    rule = {"en": english_names.plural, "es": spanish_names.plural}.get(base_language(language))
    is_common = name.definite != name.bare and name.bare == name.bare.lower()
    return rule(name.bare) if rule and is_common and not name.plural else ""


def as_place(name: Inflected, preposition: str | None = None) -> Inflected:
    """An English name that turns "in" and "into" into its own preposition, which is guessed if it is not given."""
    preposition = preposition or english_names.preposition(name.bare)
    return name if preposition == "in" else replace(name, definite=_MARKS[preposition] + name.definite)


def listed(names: list[str]) -> list[str]:
    """If one place of a list has a preposition of its own, each needs one: "in the mess and on the ramp"."""
    if len(names) < 2 or not any(map(_MARK.match, names)):
        return names
    return [name if _MARK.match(name) else _MARKS["in"] + name for name in names]


def _fit_prepositions(text: str) -> str:
    def in_each(found: re.Match[str]) -> str:
        return re.sub(rf"(,| and) (?={_MARK.pattern})", r"\1 in ", found[0])

    def fitted(found: re.Match[str]) -> str:
        word = _FITTED.get(_PREPOSITIONS[found[2]], {}).get(found[1].lower(), found[1])
        return f"{capitalise(word) if found[1].istitle() else word} "

    text = re.sub(rf"\b[Ii]n {_MARK.pattern}[^.:;]*", in_each, text)
    return _MARK.sub("", re.sub(rf"\b(on into|[Ii]nto|[Ii]n|[Tt]hrough) ({_MARK.pattern})", fitted, text))


def contract(text: str) -> str:
    """Completes a sentence: fits the words before its names to them."""
    text = _fit_prepositions(text) if _MARK.search(text) else text
    return re.sub(rf"\b([Aa]|[Dd]e) {EL}", r"\1l ", text).replace(EL, "el ")


def capitalise(text: str) -> str:
    text = text[1:] if _MARK.match(text) else text
    if text.startswith(EL):
        return "El " + text[1:]
    start = len(text) - len(text.lstrip("¿¡"))
    return text[:start] + text[start : start + 1].upper() + text[start + 1 :]
