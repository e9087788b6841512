"""Puts a sentence that was written about one person into the second person, or the plural."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from msgspec import Struct

FOCUS = "\x01"
"""Stands for the name that the sentence is changed for. In a result it is left only where it is the subject."""

_TOKEN = re.compile(r'"[^"]*"|«[^»]*»|\x01(?:\'s)?|\x02\d+\x03(?:\'s)?|[\w\ue000]+(?:[\'-]\w+)*|\S')


@dataclass(slots=True)
class Token:
    """A word, a mark or a whole quotation."""

    text: str
    space: str = ""
    """What comes before it."""

    @property
    def word(self) -> str:
        return self.text.lower()


class Agreement(Struct, frozen=True):
    """What the narration needs of one language's grammar."""

    second_person: Callable[[str], str | None]
    """Gives `None` for a sentence that its rules do not cover."""
    plural: Callable[[str], str]
    you: str
    """The subject pronoun, which is empty where the verb is enough."""
    tidy: Callable[[str], str]
    """Fits words to those that have ended up next to them."""
    conjunctions: frozenset[str]
    is_action: Callable[[str], bool]
    """Whether a menu label can follow "sets out to"."""
    refer_back: Callable[[str, str | None, bool], str]
    """Replaces `FOCUS` by a pronoun where it can, given its gender if that is enough to tell who is meant, and
    whether it was the last subject."""
    list_after: Callable[[str, str], str]
    """Fits a list of names to the text before it."""
    articles: frozenset[str] = frozenset()
    """Where nouns have genders, one of these brings in a noun that a later pronoun may be taken for."""


def tokens_of(text: str) -> list[Token]:
    tokens, end = [], 0
    for found in _TOKEN.finditer(text):
        tokens.append(Token(found[0], text[end : found.start()]))
        end = found.end()
    return tokens


def text_of(tokens: list[Token]) -> str:
    return "".join(token.space + token.text for token in tokens if token.text).lstrip()


def word_at(tokens: list[Token], at: int) -> str:
    return tokens[at].word if 0 <= at < len(tokens) else ""


def skip(tokens: list[Token], at: int, words: frozenset[str]) -> int:
    """The first place from `at` on that holds none of `words`."""
    while word_at(tokens, at) in words:
        at += 1
    return at


def is_name(word: str) -> bool:
    return word[:1] in ("\x01", "\x02")


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())
