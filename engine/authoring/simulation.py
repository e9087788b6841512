"""Many games, on as many cores as there are. Each game's seed depends on its number alone."""

import multiprocessing
import signal
import time
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from engine.authoring.trial import Failure, Tally, Trials
from engine.content.loader import restore
from engine.core.ids import Difficulty
from engine.game import Game

MAX_GAMES = 1_000_000
_BATCH = 5
_MOST_SAVES = 20


@dataclass(frozen=True, slots=True)
class Setback:
    """All the games that failed in one way."""

    first: Failure
    count: int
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
    first = seed * MAX_GAMES % (2**64 - MAX_GAMES)
    batches = [range(first + start, first + min(start + _BATCH, games)) for start in range(0, games, _BATCH)]
    total, interrupted, began = Tally(), False, time.perf_counter()
    try:
        with closing(_tallies(trials, batches, min(jobs, len(batches)))) as tallies:
            for tally in tallies:
                total.add(tally)
                progress(tally.totals["games"])
    except KeyboardInterrupt:
        interrupted = True
    seconds = time.perf_counter() - began
    return Run(total, list(_setbacks(trials, total.failures, write_save)), seconds, interrupted)


def _tallies(trials: Trials, batches: list[range], jobs: int) -> Generator[Tally, None, None]:
    if jobs <= 1:
        yield from map(trials.tally, batches)
        return
    settings = (trials.adventure.document, trials.bot, trials.difficulty)
    with multiprocessing.Pool(jobs, _Worker.prepare, settings) as pool:
        yield from pool.imap_unordered(_Worker.tally, batches)


class _Worker:
    trials: Trials

    @classmethod
    def prepare(cls, document: Mapping[str, object], bot: str, difficulty: Difficulty) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
        cls.trials = Trials(restore(document), bot, difficulty)

    @classmethod
    def tally(cls, seeds: range) -> Tally:
        return cls.trials.tally(seeds)


def _setbacks(trials: Trials, failures: list[Failure], write_save: Callable[[Game, int], Path]) -> Iterator[Setback]:
    alike: dict[str, list[Failure]] = {}
    for failure in sorted(failures, key=lambda failure: failure.seed):
        alike.setdefault(repr(failure.cause), []).append(failure)
    for number, (first, *others) in enumerate(alike.values()):
        game = trials.play(first.seed, saveable=True)[0] if number < _MOST_SAVES else None
        yield Setback(first, 1 + len(others), write_save(game, first.seed) if game else None)
