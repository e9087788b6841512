"""Letter case, spaces, hyphens and underscores make no difference to a key, a keyword or a reference."""

from collections.abc import Iterable

_SEPARATORS = str.maketrans(" -", "__")


def fold(word: str) -> str:
    return word.strip().casefold().translate(_SEPARATORS)


def respell(word: str, known: Iterable[str]) -> str | None:
    """The one known word that this is another way to write."""
    folded = fold(word)
    matches = [name for name in known if len(name) <= len(word) and fold(name) == folded]
    return matches[0] if len(matches) == 1 else None
