"""Correcting a word that means nothing as it stands."""

import re
from collections.abc import Collection

from engine.parser.lexicon import Lexicon

_LONG = 8


def corrections(lexicon: Lexicon, word: str, among: Collection[str]) -> dict[str, bool]:
    """The words that it may be a slip for, each with whether that is beyond doubt.

    One letter changed often makes another real word, as "shout" is to "shoot", so that is only a guess.
    """
    if len(word) < 3 or not word.isalpha():
        return {}
    from rapidfuzz import distance, process  # slow to import

    found = process.extract(word, sorted(among), scorer=distance.OSA.distance, score_cutoff=2, limit=None)
    near = {known: edits for known, edits, _ in found}
    if sure := [known for known, edits in near.items() if _is_fumble(lexicon, word, known, edits)]:
        return dict.fromkeys(sure, True)
    slips = 0 if len(word) < 5 else 1 if len(word) < _LONG else 2
    guesses = [known for known, edits in near.items() if known[0] == word[0] and edits <= slips]
    return dict.fromkeys(guesses or (known for known in among if known.startswith(word)), False)


def _is_fumble(lexicon: Lexicon, word: str, known: str, edits: float) -> bool:
    """The same sounds, two keys swapped, or one dropped or added in a word too long to be another."""
    if len(word) > 3 and _sounded(lexicon, word) == _sounded(lexicon, known):
        return True
    if edits != 1:
        return False
    dropped, added = len(known) > len(word) > 5, len(word) > len(known) >= _LONG
    return sorted(word) == sorted(known) or (word[0] == known[0] and (dropped or added))


def _sounded(lexicon: Lexicon, word: str) -> str:
    for letters, *same in lexicon.phrases("parser-homophones"):
        word = word.replace(letters, "".join(same))
    return re.sub(r"(.)\1+", r"\1", word)
