"""Has a bot play campaigns, and counts how they go."""

from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, field

from engine.ai.bots.strategies import BOTS
from engine.authoring.sim.bot_game import MAX_PROMPTS, STALLED, Failure
from engine.authoring.sim.comparison import Summary
from engine.authoring.sim.intervals import Interval, interval
from engine.authoring.sim.sampling import Run, Sample, play_sample
from engine.campaign.game_chain import begin, next_game, record_of
from engine.campaign.loading import Plan, restore_plan
from engine.campaign.port.hiring import PARTY
from engine.campaign.record import Played
from engine.core import Difficulty, Outcome, StoryError
from engine.game.game import Game
from engine.narration.narrator import Narrator

MAX_MISSIONS = 100
"""A campaign that is not over after this many has stalled."""


@dataclass(slots=True)
class CampaignReport:
    """What `sim --json` prints."""

    campaign: str
    ruleset: str
    bot: str
    win_interval: Interval
    margin_met: bool | None
    interrupted: bool
    games: int
    outcomes: Counter[str] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    missions: dict[str, Counter[str]] = field(default_factory=dict)
    """For each mission, how often it had each outcome."""
    routes: Counter[str] = field(default_factory=Counter)
    """For the campaigns won, their missions in order, with spaces between."""
    deaths: int = 0
    failures: dict[int, str] = field(default_factory=dict)
    """The cause of each crash or stall, by seed."""


@dataclass(frozen=True, slots=True)
class _Finished:
    ending: str
    outcome: Outcome
    history: list[Played]
    deaths: int


def play_on(game: Game, bot: str, seed: int, *, saveable: bool = False) -> Iterator[Game]:
    """Yields the game at each question, and at the end. Each leg gets a new bot, since a bot remembers its map."""
    while (missions := len((record := record_of(game)).history)) < MAX_MISSIONS:
        player = BOTS[bot](seed + missions * MAX_PROMPTS + len(game.journal))
        for _ in range(MAX_PROMPTS):
            if game.question is None:
                break
            yield game
            game.answer(*player.choose(game.question, game.view))
        if game.result and record.ending:
            yield game
            return
        if not (following := next_game(game, saveable=saveable)):
            break
        game = following
    raise StoryError(STALLED)


class BotCampaigns:
    def __init__(self, plan: Plan, ruleset: str | None, bot: str, difficulty: Difficulty) -> None:
        # The plan is kept as data, because compiled conditions cannot be sent to another process.
        self._plan = dict(plan.document), dict(plan.scenarios)
        self._id, self._ruleset = plan.campaign.id, plan.ruleset(ruleset)
        self._bot, self._difficulty = bot, difficulty

    def simulate(self, sample: Sample) -> Run[list[_Finished | Failure]]:
        none: list[_Finished | Failure] = []
        return play_sample(sample, self._play_each, none, _win_interval)

    def report(self, run: Run[list[_Finished | Failure]], narrator: Narrator) -> CampaignReport:
        report = CampaignReport(
            self._id,
            self._ruleset,
            self._bot,
            _win_interval(run.total),
            run.margin_met,
            run.interrupted,
            len(run.total),
        )
        for result in run.total:
            if isinstance(result, Failure):
                report.failures[result.seed] = narrator.say(result.cause)
            else:
                _count(report, result)
        return report

    def summarise(self, seed: int) -> Summary | None:
        result = self._play(seed)
        return None if isinstance(result, Failure) else Summary(result.outcome, len(result.history), result.deaths)

    def _play_each(self, seeds: range) -> list[_Finished | Failure]:
        return [self._play(seed) for seed in seeds]

    def _play(self, seed: int) -> _Finished | Failure:
        try:
            first = begin(restore_plan(*self._plan), seed=seed, ruleset=self._ruleset)
            crew = first.scenario.starting_crew
            start = Game.new(first, seed=seed, players=[crew[:PARTY]], difficulty=self._difficulty, saveable=False)
            (game,) = deque(play_on(start, self._bot, seed), maxlen=1)
        except Exception as error:
            return Failure.of(error, seed)
        assert game.result
        record = record_of(game)
        deaths = sum(one.dead for one in record.members)
        return _Finished(game.result.ending, game.result.outcome, record.history, deaths)


def _win_interval(results: list[_Finished | Failure]) -> Interval:
    return interval(sum(isinstance(one, _Finished) and one.outcome == "win" for one in results), len(results))


def _count(report: CampaignReport, result: _Finished) -> None:
    report.outcomes[result.outcome] += 1
    report.endings[result.ending] += 1
    report.deaths += result.deaths
    for played in result.history:
        report.missions.setdefault(played.mission, Counter())[played.outcome] += 1
    if result.outcome == "win":
        report.routes[" ".join(played.mission for played in result.history)] += 1
