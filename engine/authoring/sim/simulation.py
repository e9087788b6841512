"""Plays many bot games in parallel. Each game's seed depends only on the run's seed and the game's number."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from engine.authoring.sim.bot_game import BotGames, Failure, Tally
from engine.authoring.sim.workers import WorkerLostError, parallel_map
from engine.core.phrases import Phrase
from engine.game.game import Game

MAX_GAMES = 1_000_000
_BATCH = 5
_MAX_SAVES = 20


@dataclass(frozen=True, slots=True)
class SavedFailure:
    failure: Failure
    save: Path | None
    """None if the game failed before its first question, or if the limit on saves was reached."""


@dataclass(frozen=True, slots=True)
class Run:
    tally: Tally
    saved_failures: list[SavedFailure]
    seconds: float
    interrupted: bool
    mishap: Phrase | None
    """Why the run was interrupted, unless it was by Ctrl-C."""


def simulate(
    trials: BotGames,
    *,
    games: int,
    seed: int,
    jobs: int,
    write_save: Callable[[Game, int], Path],
    progress: Callable[[int], None] = lambda _games: None,
) -> Run:
    """`write_save` gets a game that is about to fail, and its seed. An interrupted run returns its finished games."""
    first = first_seed(seed)
    starts = range(first, first + games, _BATCH)
    batches = (range(start, min(start + _BATCH, starts.stop)) for start in starts)
    total, interrupted, mishap, began = Tally(), False, None, time.perf_counter()
    try:
        with closing(parallel_map(trials.tally, batches, min(jobs, len(starts)))) as tallies:
            for tally in tallies:
                total += tally  # a new tally, so that Ctrl-C cannot leave it half added
                progress(tally.totals["games"])
    except KeyboardInterrupt:
        interrupted = True
    except WorkerLostError as error:
        interrupted, mishap = True, error.phrase
    seconds = time.perf_counter() - began
    return Run(total, list(_save_failures(trials, total.failures.values(), write_save)), seconds, interrupted, mishap)


def first_seed(seed_of_run: int) -> int:
    return seed_of_run * MAX_GAMES % (2**64 - MAX_GAMES)


def _save_failures(
    trials: BotGames, failures: Iterable[Failure], write_save: Callable[[Game, int], Path]
) -> Iterator[SavedFailure]:
    for number, failure in enumerate(sorted(failures, key=lambda failure: failure.seed)):
        game = trials.play(failure.seed, saveable=True)[0] if number < _MAX_SAVES else None
        yield SavedFailure(failure, write_save(game, failure.seed) if game else None)
