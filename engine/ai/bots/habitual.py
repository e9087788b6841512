"""A bot with one trick, to measure what an enemy's learning is worth."""

from collections.abc import Sequence

from engine.ai.bots.careful import Careful
from engine.ai.crew.safe_routes import KnownMap
from engine.core.dice import Dice
from engine.core.prompts import Option

TRICKS = (("wait", "breath", "creep"), ("toss",), ("go",), ("decoy",))
"""The verbs of hiding, throwing, slipping out and drawing it off."""


class Habitual(Careful):
    """Plays as `Careful`, but meets every hunter with the trick that its seed picks, whenever that can be done."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.trick = Dice(seed, {}, {}).pick("ai", "bot", TRICKS)

    def _meet_hunter(self, outlook: KnownMap, options: Sequence[Option]) -> Option:
        return super()._meet_hunter(outlook, [option for option in options if option.verb in self.trick] or options)
