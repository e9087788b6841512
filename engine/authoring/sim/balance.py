"""The statistics of a simulation. `sim --json` prints these structs directly, so their field names are public."""

from collections import Counter
from collections.abc import Iterable, Mapping
from statistics import fmean, median_high
from typing import TypeVar, get_args

from msgspec import Struct

from engine.authoring.sim.bot_game import BotGames, Tally, story_texts
from engine.authoring.sim.intervals import Interval, interval
from engine.authoring.sim.sampling import Run
from engine.authoring.sim.simulation import SavedFailure
from engine.core import Outcome, command_line
from engine.loading.diagnostics.faults import dotted, fault
from engine.loading.file_names import zip_of
from engine.loading.toml.merged_document import Draft
from engine.model.scenario import ALL_DEAD
from engine.narration.narrator import Narrator

_Key = TypeVar("_Key", str, tuple[str, ...])


class Length(Struct):
    """The length in Turns of the games that ended."""

    mean: float
    shortest: int
    median: int
    longest: int
    games_by_turns: dict[int, int]


class Deaths(Struct):
    total: int
    by_cause: dict[str, int]
    by_zone: dict[str, int]
    by_character: dict[str, int]


class Panic(Struct):
    total: int
    games: int
    by_effect: dict[str, int]


class UnreadText(Struct):
    key: str
    file: str
    line: int


class NeverReached(Struct):
    zones: list[str]
    triggers: list[str]
    texts: list[UnreadText]


class LeftOpen(Struct):
    objective: str
    games: int
    reason: str


class Route(Struct):
    objectives: list[str]
    """In the order done."""
    games: int


class Way(Struct):
    objective: str
    part_of: str
    games: int
    """The games in which it was done."""
    wins: int


class FailureReport(Struct):
    kind: str
    games: int
    seed: int
    message: str
    answer: tuple[str, ...]
    save: str | None
    command: str | None
    """The command that reproduces the failure, followed by `answer` if there is one."""


class Balance(Struct):
    scenario: str
    bot: str
    difficulty: str
    seed: int
    games: int
    errors: int
    stalls: int
    decisions: int
    seconds: float
    margin_met: bool | None
    interrupted: bool
    outcomes: dict[str, int]
    endings: dict[str, int]
    outcome_intervals: dict[str, Interval]
    ending_intervals: dict[str, Interval]
    turns: Length
    deaths: Deaths
    panic: Panic
    objectives: dict[str, int]
    """The number of games in which each objective was done."""
    routes: list[Route]
    """How the games that were won went, commonest first."""
    ways: list[Way]
    """Each objective that is one of the alternatives of another."""
    choices: dict[str, int]
    """The stealth decisions, counted by purpose."""
    left_open: list[LeftOpen]
    """What blocked each open objective at the end of the games that were not won."""
    zones: dict[str, int]
    """The number of games in which each zone was visited."""
    never_reached: NeverReached
    failures: list[FailureReport]


def balance_of(
    run: Run[Tally], saved: Iterable[SavedFailure], trials: BotGames, draft: Draft, seed: int, narrator: Narrator
) -> Balance:
    scenario, tally = trials.adventure.scenario, run.total
    games = tally.totals["games"]
    endings = {id_: tally.endings[id_] for id_ in (*scenario.endings, ALL_DEAD)}
    outcomes = dict.fromkeys(get_args(Outcome), 0)
    for id_, count in endings.items():
        outcomes[scenario.endings[id_].outcome if id_ in scenario.endings else "loss"] += count
    return Balance(
        scenario=scenario.id,
        bot=trials.bot,
        difficulty=trials.difficulty,
        seed=seed,
        games=games,
        errors=sum(failure.games for failure in tally.failures.values() if not failure.stalled),
        stalls=sum(failure.games for failure in tally.failures.values() if failure.stalled),
        decisions=tally.totals["decisions"],
        seconds=round(run.seconds, 3),
        margin_met=run.margin_met,
        interrupted=run.interrupted,
        outcomes=outcomes,
        endings=endings,
        outcome_intervals={outcome: interval(count, games) for outcome, count in outcomes.items()},
        ending_intervals={ending: interval(count, games) for ending, count in endings.items()},
        turns=_length(tally.turns),
        deaths=Deaths(
            tally.deaths_by_zone.total(),
            *map(_ranked, (tally.causes_of_death, tally.deaths_by_zone, tally.deaths_by_crew)),
        ),
        panic=Panic(tally.panics.total(), tally.totals["games_with_panic"], _ranked(tally.panics)),
        objectives={id_: tally.objectives[id_] for id_ in scenario.objectives},
        routes=[Route(list(done), count) for done, count in _ranked(tally.routes).items()],
        ways=[
            Way(way, id_, tally.objectives[way], sum(count for done, count in tally.routes.items() if way in done))
            for id_, objective in scenario.objectives.items()
            for way in objective.any_of
        ],
        choices=_ranked(tally.choices),
        left_open=[
            LeftOpen(id_, count, narrator.fragment(obstacle.phrase))
            for (id_, obstacle), count in sorted(tally.left_open.items(), key=lambda pair: (-pair[1], pair[0]))
        ],
        zones={id_: tally.zones[id_] for id_ in scenario.zones},
        never_reached=NeverReached(
            [id_ for id_ in scenario.zones if not tally.zones[id_]],
            [id_ for id_ in scenario.triggers if not tally.triggers[id_]],
            list(_unread(trials, tally, draft)),
        ),
        failures=[_failure_report(one, trials, draft, narrator) for one in saved],
    )


def _length(turns: Counter[int]) -> Length:
    lengths = sorted(turns.elements())
    if not lengths:
        return Length(0, 0, 0, 0, {})
    return Length(round(fmean(lengths), 2), lengths[0], median_high(lengths), lengths[-1], dict(sorted(turns.items())))


def _ranked(counts: Mapping[_Key, int]) -> dict[_Key, int]:
    return dict(sorted(counts.items(), key=lambda pair: (-pair[1], pair[0])))


def _unread(trials: BotGames, tally: Tally, draft: Draft) -> Iterable[UnreadText]:
    for path, _ in story_texts(trials.adventure):
        if not tally.texts[path] and draft.is_own(path):
            spot = draft.locate(fault("", path))
            yield UnreadText(dotted(path), spot.file, spot.line)


def _failure_report(saved: SavedFailure, trials: BotGames, draft: Draft, narrator: Narrator) -> FailureReport:
    failure, save = saved.failure, str(saved.save) if saved.save else None
    kind = "stall" if failure.stalled else "error"
    message, command = narrator.say(failure.cause), _command(saved, trials, draft)
    return FailureReport(kind, failure.games, failure.seed, message, failure.picks, save, command)


def _command(saved: SavedFailure, trials: BotGames, draft: Draft) -> str | None:
    if saved.save:
        return command_line("bulkhead", "resume", str(saved.save))
    if saved.failure.began:
        return None
    # One seat for the whole crew, as the bot has. Otherwise companions would act before the first question.
    settings = ["--seed", str(saved.failure.seed), "--difficulty", trials.difficulty, "--seat", ",".join(trials.crew)]
    archive = draft.main.path and zip_of(draft.main.path)
    return command_line("bulkhead", "play", str(archive or draft.main.name), *settings)
