"""Many games, on as many cores as there are. Each game's seed depends on its number alone."""

import multiprocessing
import signal
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from multiprocessing.pool import AsyncResult
from pathlib import Path

from engine.authoring.trial import Failure, Tally, Trials
from engine.game import Game

MAX_GAMES = 1_000_000
_BATCH = 5
_AHEAD = 50
"""Batches handed out for each process. A pool left to itself would queue them all."""
_MOST_SAVES = 20


@dataclass(frozen=True, slots=True)
class Setback:
    failure: Failure
    save: Path | None
    """There is none if the game failed before its first question."""


@dataclass(frozen=True, slots=True)
class Run:
    tally: Tally
    setbacks: list[Setback]
    seconds: float
    interrupted: bool


def simulate(
    trials: Trials,
    *,
    games: int,
    seed: int,
    jobs: int,
    write_save: Callable[[Game, int], Path],
    progress: Callable[[int], None] = lambda _games: None,
) -> Run:
    """`write_save` is given a game that is about to fail, and its seed. Ctrl-C ends the run with what is done."""
    first = first_seed(seed)
    starts = range(first, first + games, _BATCH)
    batches = (range(start, min(start + _BATCH, starts.stop)) for start in starts)
    total, interrupted, began = Tally(), False, time.perf_counter()
    try:
        with closing(_tallies(trials, batches, min(jobs, len(starts)))) as tallies:
            for tally in tallies:
                total += tally  # a new tally, so that Ctrl-C cannot leave it half added
                progress(tally.totals["games"])
    except KeyboardInterrupt:
        interrupted = True
    seconds = time.perf_counter() - began
    return Run(total, list(_setbacks(trials, total.failures.values(), write_save)), seconds, interrupted)


def first_seed(seed_of_run: int) -> int:
    return seed_of_run * MAX_GAMES % (2**64 - MAX_GAMES)


def _tallies(trials: Trials, batches: Iterable[range], jobs: int) -> Generator[Tally, None, None]:
    if jobs <= 1:
        yield from map(trials.tally, batches)
        return
    with multiprocessing.Pool(jobs, _Worker.prepare, (trials,)) as pool:
        pending: deque[AsyncResult[Tally]] = deque()
        for batch in batches:
            pending.append(pool.apply_async(_Worker.tally, (batch,)))
            if len(pending) >= _AHEAD * jobs:
                yield pending.popleft().get()
        while pending:
            yield pending.popleft().get()


class _Worker:
    trials: Trials

    @classmethod
    def prepare(cls, trials: Trials) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
        cls.trials = trials

    @classmethod
    def tally(cls, seeds: range) -> Tally:
        return cls.trials.tally(seeds)


def _setbacks(
    trials: Trials, failures: Iterable[Failure], write_save: Callable[[Game, int], Path]
) -> Iterator[Setback]:
    for number, failure in enumerate(sorted(failures, key=lambda failure: failure.seed)):
        game = trials.play(failure.seed, saveable=True)[0] if number < _MOST_SAVES else None
        yield Setback(failure, write_save(game, failure.seed) if game else None)
