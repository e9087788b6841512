"""Articles, gender and number for the names that authors give."""

import re
from dataclasses import dataclass

from engine.core.ids import Language

EL = "\ue000"
"""Stands for the Spanish article "el " until the sentence is whole, since "a el" and "de el" then contract."""

ARTICLES = ("the", "a", "an", "el", "la", "los", "las", "un", "una")
_FEMININE = re.compile(r"(?:a|ción|sión|dad|tad|tud|umbre|nave|llave|base|torre|red|luz|pared)(?:e?s)?$|[cs]iones$")
_STRESSED_A = ("agua", "ala", "área", "arma", "aula", "hacha", "ancla", "arca", "alma")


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
    """Whatever the author left out is guessed."""
    words = text.lower().split() or [""]
    if article is None:
        article = not text[:1].isupper() and words[0] not in ARTICLES
    if language == "es":
        head = words[0]
        plural = article and head.endswith(("os", "as", "es")) if plural is None else plural
        gender = gender or ("f" if _FEMININE.search(head) else "m")
        as_feminine = gender == "f" and (plural or head not in _STRESSED_A)
        the, some = [[(EL, "un "), ("la ", "una ")], [("los ", "unos "), ("las ", "unas ")]][plural][as_feminine]
    else:
        head = words[words.index("of") - 1] if "of" in words else words[-1]
        plural = article and bool(re.search(r"[^sui]s$", head)) if plural is None else plural
        the, some = "the ", "some " if plural else "an " if words[0][:1] in tuple("aeiou") else "a "
    if not article:
        the = some = ""
    return Inflected(text, the + text, some + text, gender or "n", plural)


def contract(text: str) -> str:
    return re.sub(rf"\b([Aa]|[Dd]e) {EL}", r"\1l ", text).replace(EL, "el ")
