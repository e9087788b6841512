"""Compares two versions of a scenario or a campaign on the same seeds. `sim --json` prints these structs directly."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean
from typing import Literal, NamedTuple, TypeAlias, get_args

from msgspec import Struct

from engine.authoring.sim.bot_game import BotGames
from engine.authoring.sim.intervals import Interval, mean_interval, paired_interval
from engine.authoring.sim.sampling import Run, Sample, play_sample
from engine.core import Outcome
from engine.world.state import Status


class Summary(NamedTuple):
    """What is compared of one game."""

    outcome: Outcome
    length: int
    """In Turns, or for a campaign in missions."""
    deaths: int


Summarise: TypeAlias = Callable[[int], Summary | None]
"""Plays a seed. Gives None if the game crashes or stalls."""
Pairs: TypeAlias = Counter[tuple[Summary | None, Summary | None]]


class Change(Struct):
    before: float
    after: float
    interval: Interval | None
    """Of `after - before`. A mean of few games has none."""


class Comparison(Struct):
    games: int
    """The seeds that both versions played to an end."""
    changed: int
    """Those of them with another outcome, length or number of deaths."""
    gained: int
    """Those won only after the edit."""
    lost: int
    verdict: Literal["easier", "harder", "unclear"]
    outcomes: dict[str, Change]
    length: Change
    deaths: Change
    failures: dict[str, int]
    """The games that crashed or stalled, `before` and `after`."""
    seconds: float
    margin_met: bool | None
    interrupted: bool


def compare(before: Summarise, after: Summarise, sample: Sample) -> Run[Pairs]:
    none: Pairs = Counter()
    return play_sample(sample, partial(_play, before, after), none, lambda pairs: _interval(_ended(pairs), "win"))


def comparison_of(run: Run[Pairs]) -> Comparison:
    ended = _ended(run.total)
    games, (gained, lost), (low, high) = list(ended.elements()), _flips(ended, "win"), _interval(ended, "win")
    outcomes = {
        outcome: Change(
            *_means([(old.outcome == outcome, new.outcome == outcome) for old, new in games]), _interval(ended, outcome)
        )
        for outcome in get_args(Outcome)
    }
    return Comparison(
        games=len(games),
        changed=sum(old != new for old, new in games),
        gained=gained,
        lost=lost,
        verdict="easier" if low > 0 else "harder" if high < 0 else "unclear",
        outcomes=outcomes,
        length=_change([(old.length, new.length) for old, new in games]),
        deaths=_change([(old.deaths, new.deaths) for old, new in games]),
        failures={
            "before": sum(count for (old, _), count in run.total.items() if old is None),
            "after": sum(count for (_, new), count in run.total.items() if new is None),
        },
        seconds=round(run.seconds, 3),
        margin_met=run.margin_met,
        interrupted=run.interrupted,
    )


def summarise(trials: BotGames, seed: int) -> Summary | None:
    game, _, failure = trials.play(seed)
    if failure or not game or not game.result:
        return None
    crew = [actor for actor in game.truth.actors.values() if actor.side == "crew"]
    return Summary(game.result.outcome, game.truth.state.turn, sum(actor.status is Status.DEAD for actor in crew))


def _play(before: Summarise, after: Summarise, seeds: range) -> Pairs:
    return Counter((before(seed), after(seed)) for seed in seeds)


def _ended(pairs: Pairs) -> Counter[tuple[Summary, Summary]]:
    return Counter({(old, new): count for (old, new), count in pairs.items() if old and new})


def _flips(ended: Counter[tuple[Summary, Summary]], outcome: Outcome) -> tuple[int, int]:
    """How many seeds have this outcome only after the edit, and how many only before it."""
    gained = sum(count for (old, new), count in ended.items() if old.outcome != outcome == new.outcome)
    return gained, sum(count for (old, new), count in ended.items() if old.outcome == outcome != new.outcome)


def _interval(ended: Counter[tuple[Summary, Summary]], outcome: Outcome) -> Interval:
    return paired_interval(*_flips(ended, outcome), ended.total())


def _change(values: Sequence[tuple[int, int]]) -> Change:
    return Change(*_means(values), mean_interval([new - old for old, new in values]))


def _means(values: Sequence[tuple[int, int]]) -> tuple[float, float]:
    before, after = zip(*values or [(0, 0)], strict=True)
    return round(fmean(before), 4), round(fmean(after), 4)
