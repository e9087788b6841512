"""Has a bot play a sample of one scenario's games, and saves those that fail."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from engine.authoring.sim.bot_game import BotGames, Failure, Tally
from engine.authoring.sim.intervals import interval
from engine.authoring.sim.sampling import Run, Sample, play_sample
from engine.game.game import Game

_MAX_SAVES = 20


@dataclass(frozen=True, slots=True)
class SavedFailure:
    failure: Failure
    save: Path | None
    """None if the game failed before its first question, or if the limit on saves was reached."""


def simulate(trials: BotGames, sample: Sample) -> Run[Tally]:
    return play_sample(sample, trials.tally, Tally(), lambda all_: interval(all_.routes.total(), all_.totals["games"]))


def save_failures(trials: BotGames, tally: Tally, write_save: Callable[[Game, int], Path]) -> Iterator[SavedFailure]:
    """`write_save` gets a game that is about to fail, and its seed."""
    for number, failure in enumerate(sorted(tally.failures.values(), key=lambda failure: failure.seed)):
        game = trials.play(failure.seed, saveable=True)[0] if number < _MAX_SAVES else None
        yield SavedFailure(failure, write_save(game, failure.seed) if game else None)
