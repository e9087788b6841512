"""Has a bot play campaigns, and counts how they go."""

import traceback
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from engine.ai.bots.strategies import BOTS
from engine.authoring.sim.bot_game import MAX_PROMPTS
from engine.authoring.sim.simulation import first_seed
from engine.authoring.sim.workers import parallel_map
from engine.campaign.legs import begin, next_game, record_of
from engine.campaign.loading import Plan, restore_plan
from engine.campaign.port.hiring import PARTY
from engine.campaign.record import Played
from engine.core.errors import StoryError
from engine.core.ids import Difficulty
from engine.game.game import Game

MAX_MISSIONS = 100
"""A campaign that is not over after this many has stalled."""


@dataclass(frozen=True, slots=True)
class Failure:
    seed: int
    cause: str


@dataclass(slots=True)
class CampaignReport:
    """What `sim --json` prints."""

    campaign: str
    ruleset: str
    bot: str
    games: int = 0
    outcomes: Counter[str] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    missions: dict[str, Counter[str]] = field(default_factory=dict)
    """For each mission, how often it had each outcome."""
    routes: Counter[str] = field(default_factory=Counter)
    """For the campaigns won, their missions in order, with spaces between."""
    deaths: int = 0
    failures: list[Failure] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class _Finished:
    ending: str
    outcome: str
    history: list[Played]
    deaths: int


def play_on(game: Game, bot: str, seed: int, *, saveable: bool = False) -> Iterator[Game]:
    """Yields the game at each question, and at the end. Each leg gets a new bot, since a bot remembers its map."""
    while (missions := len(record_of(game).history)) < MAX_MISSIONS:
        player = BOTS[bot](seed + missions * MAX_PROMPTS + len(game.journal))
        for _ in range(MAX_PROMPTS):
            if game.question is None:
                break
            yield game
            game.answer(*player.choose(game.question, game.view))
        if game.result and record_of(game).ending:
            yield game
            return
        if not (following := next_game(game, saveable=saveable)):
            break
        game = following
    raise StoryError("error-stalled")


def simulate_campaigns(
    plan: Plan,
    *,
    ruleset: str,
    bot: str,
    difficulty: Difficulty,
    games: int,
    seed: int,
    jobs: int,
    progress: Callable[[int], None] = lambda _games: None,
) -> CampaignReport:
    report, seeds = CampaignReport(plan.campaign.id, ruleset, bot), range(first_seed(seed), first_seed(seed) + games)
    play = partial(_play, dict(plan.document), dict(plan.scenarios), ruleset, bot, difficulty)
    with closing(parallel_map(play, seeds, min(jobs, games))) as results:
        for result in results:
            _count(report, result)
            progress(1)
    return report


def _play(
    document: dict[str, object],
    scenarios: dict[str, Mapping[str, object]],
    ruleset: str,
    bot: str,
    difficulty: Difficulty,
    seed: int,
) -> _Finished | Failure:
    """It takes the plan as data, because compiled conditions cannot be sent to another process."""
    try:
        first = begin(restore_plan(document, scenarios), seed=seed, ruleset=ruleset)
        crew = first.scenario.starting_crew
        start = Game.new(first, seed=seed, players=[crew[:PARTY]], difficulty=difficulty, saveable=False)
        (game,) = deque(play_on(start, bot, seed), maxlen=1)
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return Failure(seed, f"{error!r} ({Path(frame.filename).name}:{frame.lineno})")
    assert game.result
    record = record_of(game)
    return _Finished(game.result.ending, game.result.outcome, record.history, sum(one.dead for one in record.members))


def _count(report: CampaignReport, result: _Finished | Failure) -> None:
    report.games += 1
    if isinstance(result, Failure):
        report.failures.append(result)
        return
    report.outcomes[result.outcome] += 1
    report.endings[result.ending] += 1
    report.deaths += result.deaths
    for played in result.history:
        report.missions.setdefault(played.mission, Counter())[played.outcome] += 1
    if result.outcome == "win":
        report.routes[" ".join(played.mission for played in result.history)] += 1
