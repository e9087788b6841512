"""95% confidence intervals for what a sample of games shows."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import TypeAlias

Interval: TypeAlias = tuple[float, float]

_Z = 1.959964
_FEWEST_FOR_A_MEAN = 30
"""With fewer values, the normal approximation gives too narrow an interval."""


def interval(count: int, games: int) -> Interval:
    """Wilson's interval for a rate. Unlike the normal approximation, it stays accurate near 0 and 1."""
    if not games:
        return 0, 1
    centre = (count + _Z**2 / 2) / (games + _Z**2)
    margin = _Z * sqrt(count * (games - count) / games + _Z**2 / 4) / (games + _Z**2)
    return round(max(0, centre - margin), 4), round(min(1, centre + margin), 4)


def paired_interval(gained: int, lost: int, games: int) -> Interval:
    """Bonett and Price's interval for the change in a rate between two plays of the same seeds."""
    up, down = (gained + 1) / (games + 2), (lost + 1) / (games + 2)
    margin = _Z * sqrt((up + down - (up - down) ** 2) / (games + 2))
    return round(max(-1, up - down - margin), 4), round(min(1, up - down + margin), 4)


def mean_interval(values: Sequence[int]) -> Interval | None:
    if len(values) < _FEWEST_FOR_A_MEAN:
        return None
    margin = _Z * stdev(values) / sqrt(len(values))
    return round(fmean(values) - margin, 4), round(fmean(values) + margin, 4)
