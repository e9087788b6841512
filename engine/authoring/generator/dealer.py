"""Deals rows of the tables so that a campaign's crew meet first what they have not seen, or saw longest ago."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar
from zlib import crc32

from engine.authoring.generator.tables import Description, Part, Translations
from engine.core import SeededRandom

T = TypeVar("T")

_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?])\s+")


def sentence_marks(english: str) -> list[str]:
    """Short stand-ins for its sentences, which a save can hold."""
    return [f"{crc32(sentence.encode()):x}" for sentence in _BETWEEN_SENTENCES.split(english)]


def text_marks(text: Translations) -> list[str]:
    return sentence_marks(text["en"])


def description_marks(description: Description) -> list[str]:
    return text_marks(description.text)


def part_marks(part: Part) -> list[str]:
    """The ids of its things and NPCs."""
    sections = (part.writes.get(section) for section in ("things", "npcs"))
    return [id_ for entries in sections if isinstance(entries, dict) for id_ in entries]


class Dealer:
    def __init__(self, rng: SeededRandom, seen: Sequence[str] = ()) -> None:
        """`seen` has the marks of what the crew have seen, the oldest first."""
        self._rng = rng
        self._order = {mark: number for number, mark in enumerate(seen, 1)}
        self._decks: dict[str, list[int]] = {}

    def last_seen(self, marks: Iterable[str]) -> int:
        """Greater is later, and 0 is never."""
        return max((self._order.get(mark, 0) for mark in marks), default=0)

    def pick(self, rows: Sequence[T], marks: Callable[[T], Iterable[str]]) -> T:
        oldest = min(self.last_seen(marks(row)) for row in rows)
        return self._rng.pick([row for row in rows if self.last_seen(marks(row)) == oldest])

    def shuffled(self, rows: Iterable[T], marks: Callable[[T], Iterable[str]]) -> list[T]:
        return sorted(self._rng.shuffled(rows), key=lambda row: self.last_seen(marks(row)))

    def deal(self, deck: str, cards: Sequence[T], marks: Callable[[T], Iterable[str]]) -> T:
        """No card of this `deck` comes twice until all of them have been dealt."""
        if not self._decks.get(deck):
            numbers = self._rng.shuffled(range(len(cards)))
            self._decks[deck] = sorted(numbers, key=lambda number: -self.last_seen(marks(cards[number])))
        return cards[self._decks[deck].pop()]
