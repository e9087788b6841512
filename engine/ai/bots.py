"""Bots that take a player's seat. They get what a player gets: the question, and the seat's view."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

from engine.ai.careful import Careful, Heedless
from engine.core.dice import Dice
from engine.view import Viewer

if TYPE_CHECKING:
    from engine.game import Question


class Bot(Protocol):
    def choose(self, question: Question, view: Viewer) -> Sequence[str]:
        """The ids of the options to pick. A view takes time to build, so it comes only when called for."""


class Random:
    """Picks among all the options alike."""

    def __init__(self, seed: int) -> None:
        self._dice = Dice(seed, {}, {})

    def choose(self, question: Question, view: Viewer) -> Sequence[str]:
        left = [option.id for option in question.options]
        count = question.min if question.min == question.max else self._pick(range(question.min, question.max + 1))
        return [left.pop(self._pick(range(len(left)))) for _ in range(min(count, len(left)))]

    def _pick(self, numbers: range) -> int:
        return self._dice.pick("ai", "bot", numbers)


BOTS: dict[str, Callable[[int], Bot]] = {
    "random": Random,
    "careful": lambda _seed: Careful(),
    "heedless": lambda _seed: Heedless(),
}
"""Each makes a bot for one game, from that game's seed."""
