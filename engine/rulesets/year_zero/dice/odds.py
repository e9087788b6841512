"""Exact odds. Nothing here rolls a die."""

from functools import cache
from math import comb

SIX = 1 / 6


@cache
def exactly(sixes: int, dice: int) -> float:
    return comb(dice, sixes) * SIX**sixes * (1 - SIX) ** (dice - sixes)


@cache
def at_least(sixes: int, dice: int) -> float:
    return 1.0 if sixes <= 0 else sum((exactly(count, dice) for count in range(sixes, dice + 1)), 0.0)


@cache
def beats(dice: int, opposing: int) -> float:
    """The chance of more successes than the opposing dice show."""
    return sum(exactly(theirs, opposing) * at_least(theirs + 1, dice) for theirs in range(opposing + 1))


def success_and_panic(base: int, stress: int, *, push: bool = False) -> tuple[float, float]:
    """The chances of at least one 6 and of a panic roll. A push re-rolls only a miss that shows no stress 1."""
    success, panic = at_least(1, base + stress), at_least(1, stress)
    if push and base + stress:
        pushed = (5 / 6) ** base * (4 / 6) ** stress
        success += pushed * at_least(1, base + stress + 1)
        panic += pushed * at_least(1, stress + 1)
    return success, panic
