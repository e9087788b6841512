"""A reader's choices about how the story is told."""

from dataclasses import dataclass
from typing import Literal

Person = Literal["auto", "second", "third"]
DiceShown = Literal["own", "all"]


@dataclass(frozen=True, slots=True)
class Style:
    person: Person = "auto"
    """`auto` is the second person for a crew of one. `second` is for any lone player of one character."""
    dice: DiceShown = "own"
