"""Telling a question from an order. To ask "should I push?" must not be to push."""

import re
import unicodedata

from engine.words.parser.lexicon import Lexicon


def is_question(lexicon: Lexicon, text: str) -> bool:
    """By its mark or, for a player who types none, by how one of its clauses opens."""
    sentence = re.split(r";|\.\s", text)[0]
    lead_in = rf"(?:^|[,:])\W*(?:(?:{_any_of(lexicon, 'parser-lead-ins')})\W+)*"
    opens_as_one = re.search(rf"{lead_in}(?:{_any_of(lexicon, 'parser-asking')})\b", _plain(sentence))
    return bool(re.search("[?¿？]", sentence) or opens_as_one) or is_wondering(lexicon, sentence)


def is_wondering(lexicon: Lexicon, text: str) -> bool:
    """Whether it weighs up a deed. That is never put to someone in the story, as "where is the captain?" may be."""
    found = re.finditer(rf"(\w* ?)\b(?:{_any_of(lexicon, 'parser-weighing')})\b", _plain(text))
    return any(one[1].strip() not in lexicon.words("parser-not") for one in found)  # "no merece la pena" has decided


def deed_weighed(lexicon: Lexicon, text: str) -> str:
    """Without the words that do the weighing: the "pasa" of "¿qué pasa si fuerzo?" is not to pass."""
    return re.sub(rf"\b(?:{_any_of(lexicon, 'parser-weighing')})\b", " ", _plain(text))


def _any_of(lexicon: Lexicon, key: str) -> str:
    return "|".join(map(re.escape, lexicon.spellings(key)))


def _plain(text: str) -> str:
    """Accents are kept: "qué" asks, and "que" gives an order."""
    return re.sub("['’]", "", unicodedata.normalize("NFC", text.casefold()))
