"""Bots that take a player's seat. They get what a player gets: the question, and the seat's view."""

from collections.abc import Callable, Sequence
from typing import Protocol

from engine.ai.bots.careful import Careful, Heedless
from engine.ai.crew.safe_routes import KnownMap
from engine.core import Dice, Option, Question
from engine.world.brief_view import Viewer

TRICKS = (("wait", "breath", "creep"), ("toss",), ("go",), ("decoy",))
"""The verbs of hiding, throwing, slipping out and drawing it off."""


class Bot(Protocol):
    def choose(self, question: Question, view: Viewer) -> Sequence[str]:
        """The ids of the options to pick. `view` is a function because a view is slow to build."""


class Random:
    """Picks options uniformly at random."""

    def __init__(self, seed: int) -> None:
        self._dice = Dice(seed, {}, {})

    def choose(self, question: Question, view: Viewer) -> Sequence[str]:
        left = [option.id for option in question.options]
        count = question.min if question.min == question.max else self._pick(range(question.min, question.max + 1))
        return [left.pop(self._pick(range(len(left)))) for _ in range(min(count, len(left)))]

    def _pick(self, numbers: range) -> int:
        return self._dice.pick("ai", "bot", numbers)


class Habitual(Careful):
    """Plays as `Careful`, but meets every hunter with the trick that its seed picks, whenever that can be done."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.trick = Dice(seed, {}, {}).pick("ai", "bot", TRICKS)

    def _meet_hunter(self, outlook: KnownMap, options: Sequence[Option]) -> Option:
        return super()._meet_hunter(outlook, [option for option in options if option.verb in self.trick] or options)


BOTS: dict[str, Callable[[int], Bot]] = {
    "random": Random,
    "careful": Careful,
    "heedless": Heedless,
    "habitual": Habitual,
}
"""Bot factories by name. Each takes the game's seed."""
