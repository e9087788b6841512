"""Compares keys, keywords and ids while ignoring letter case, spaces, hyphens and underscores."""

from collections.abc import Iterable
from unicodedata import normalize

_SEPARATORS = str.maketrans(" -", "__")
_LONGEST = 100


def fold(word: str) -> str:
    return (normalize("NFKC", word) if len(word) <= _LONGEST else word).strip().casefold().translate(_SEPARATORS)


def respell(word: str, known: Iterable[str]) -> str | None:
    """The known word that matches this spelling, if exactly one does."""
    folded = fold(word)
    matches = [name for name in known if len(name) <= len(word) and fold(name) == folded]
    return matches[0] if len(matches) == 1 else None
