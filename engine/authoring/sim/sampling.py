"""Plays a run's seeds in parallel, until there are enough. A seed depends only on the run's and the game's number."""

import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from typing import Generic, Protocol, Self, TypeVar

from engine.authoring.sim.intervals import Interval
from engine.authoring.sim.workers import WorkerLostError, parallel_map
from engine.core import Phrase

MAX_GAMES = 1_000_000
_BATCH = 5


class _Summable(Protocol):
    def __add__(self, other: Self, /) -> Self: ...


Total = TypeVar("Total", bound=_Summable)


@dataclass(frozen=True, slots=True)
class Sample:
    """Which games to play."""

    games: int
    seed: int = 0
    jobs: int = 1
    margin: float | None = None
    """Stop early once the interval reaches no further than this from its middle. A share, from 0 to 1."""
    progress: Callable[[int], None] = lambda _games: None


@dataclass(frozen=True, slots=True)
class Run(Generic[Total]):
    total: Total
    seconds: float
    margin_met: bool | None
    """None if no margin was asked for."""
    interrupted: bool
    mishap: Phrase | None
    """Why the run was interrupted, unless it was by Ctrl-C."""


def play_sample(
    sample: Sample, play: Callable[[range], Total], total: Total, interval_of: Callable[[Total], Interval]
) -> Run[Total]:
    """Adds each batch's result to `total`, in order of seed, so that where it stops does not depend on the jobs."""
    first = first_seed(sample.seed)
    starts = range(first, first + sample.games, _BATCH)
    batches = (range(start, min(start + _BATCH, starts.stop)) for start in starts)
    margin_met = None if sample.margin is None else False
    interrupted, mishap, began = False, None, time.perf_counter()
    try:
        with closing(parallel_map(play, batches, min(sample.jobs, len(starts)))) as results:
            for start, result in zip(starts, results, strict=True):
                total = total + result  # a new total, so that Ctrl-C cannot leave it half added
                sample.progress(min(_BATCH, starts.stop - start))
                if sample.margin is not None:
                    low, high = interval_of(total)
                    if margin_met := high - low <= 2 * sample.margin:
                        break
    except KeyboardInterrupt:
        interrupted = True
    except WorkerLostError as error:
        interrupted, mishap = True, error.phrase
    return Run(total, time.perf_counter() - began, margin_met, interrupted, mishap)


def first_seed(seed_of_run: int) -> int:
    return seed_of_run * MAX_GAMES % (2**64 - MAX_GAMES)
