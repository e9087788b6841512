"""Seeded random choices outside a game, for the derelict generator and the character creator."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from engine.core.dice import Dice

T = TypeVar("T")


class SeededRandom:
    def __init__(self, seed: int) -> None:
        self._dice = Dice(seed, {}, {})
        self._decks: dict[str, list[int]] = {}

    def pick(self, choices: Sequence[T]) -> T:
        return self._dice.pick("prose", "lots", choices)

    def chance(self, probability: float) -> bool:
        return self._dice.chance("prose", "lots", probability)

    def shuffled(self, things: Iterable[T]) -> list[T]:
        left = list(things)
        return [left.pop(self.pick(range(len(left)))) for _ in range(len(left))]

    def deal(self, deck: str, cards: Sequence[T]) -> T:
        """Picks at random, without repeating a card of this `deck` until all of them have been dealt."""
        if not self._decks.get(deck):
            self._decks[deck] = self.shuffled(range(len(cards)))
        return cards[self._decks[deck].pop()]
