"""Many games, on as many cores as there are. Each game's seed depends on its number alone."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from engine.authoring.trial import Failure, Tally, Trials
from engine.authoring.workers import WorkerLostError, shared_out
from engine.core.phrases import Phrase
from engine.game import Game

MAX_GAMES = 1_000_000
_BATCH = 5
_MOST_SAVES = 20


@dataclass(frozen=True, slots=True)
class Setback:
    failure: Failure
    save: Path | None
    """There is none if the game failed before its first question, or if many others have been saved."""


@dataclass(frozen=True, slots=True)
class Run:
    tally: Tally
    setbacks: list[Setback]
    seconds: float
    interrupted: bool
    mishap: Phrase | None
    """What interrupted it, if that was not Ctrl-C."""


def simulate(
    trials: Trials,
    *,
    games: int,
    seed: int,
    jobs: int,
    write_save: Callable[[Game, int], Path],
    progress: Callable[[int], None] = lambda _games: None,
) -> Run:
    """`write_save` is given a game that is about to fail, and its seed. An interrupted run has what was done."""
    first = first_seed(seed)
    starts = range(first, first + games, _BATCH)
    batches = (range(start, min(start + _BATCH, starts.stop)) for start in starts)
    total, interrupted, mishap, began = Tally(), False, None, time.perf_counter()
    try:
        with closing(shared_out(trials.tally, batches, min(jobs, len(starts)))) as tallies:
            for tally in tallies:
                total += tally  # a new tally, so that Ctrl-C cannot leave it half added
                progress(tally.totals["games"])
    except KeyboardInterrupt:
        interrupted = True
    except WorkerLostError as error:
        interrupted, mishap = True, error.phrase
    seconds = time.perf_counter() - began
    return Run(total, list(_setbacks(trials, total.failures.values(), write_save)), seconds, interrupted, mishap)


def first_seed(seed_of_run: int) -> int:
    return seed_of_run * MAX_GAMES % (2**64 - MAX_GAMES)


def _setbacks(
    trials: Trials, failures: Iterable[Failure], write_save: Callable[[Game, int], Path]
) -> Iterator[Setback]:
    for number, failure in enumerate(sorted(failures, key=lambda failure: failure.seed)):
        game = trials.play(failure.seed, saveable=True)[0] if number < _MOST_SAVES else None
        yield Setback(failure, write_save(game, failure.seed) if game else None)
