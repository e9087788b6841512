"""Has a bot play games, and counts what happens in them."""

import traceback
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from pathlib import Path

from engine.ai.bots.strategies import BOTS
from engine.authoring.sim.obstacles import Obstacle, left_open
from engine.core import BulkheadError, Difficulty, Noun, Phrase, Prose, kind_of, say
from engine.game.game import Game
from engine.loading.diagnostics.faults import KeyPath
from engine.loading.loader import restore
from engine.loading.validation.introspection import Parts
from engine.narration.narrator import Narrator
from engine.text.control_characters import printable
from engine.world.adventure import Adventure
from engine.world.state import Status

MAX_PROMPTS = 20_000
"""A game that is not over after this many has stalled."""
PANICKED = "panicked"
"""The kind of event that is counted as a panic."""
STALLED = "error-stalled"

_STORY_TABLES = ("intro", "zones", "things", "logs", "acts", "objectives", "tips", "endings")
_ON_REQUEST = ("scenery", "verbs", "talk")
"""The keys of an entry that hold what only a player asks for, and no bot."""


@dataclass(frozen=True, slots=True)
class Failure:
    """A group of games that failed with the same cause."""

    seed: int
    """The lowest seed among them."""
    stalled: bool
    cause: Phrase
    picks: tuple[str, ...] = ()
    """The answer that causes the crash."""
    began: bool = True
    """Whether the game got as far as its first question."""
    games: int = 1

    @classmethod
    def of(cls, error: Exception, seed: int) -> "Failure":
        if isinstance(error, BulkheadError):
            return cls(seed, error.phrase.key == STALLED, error.phrase)
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return cls(
            seed, False, say("sim-crash", error=repr(error), where=f"{Path(frame.filename).name}:{frame.lineno}")
        )

    def merged(self, other: "Failure") -> "Failure":
        return replace(min(self, other, key=lambda failure: failure.seed), games=self.games + other.games)


@dataclass(slots=True)
class Tally:
    """Holds only counts, so that tallies give the same sum in any order."""

    totals: Counter[str] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    causes_of_death: Counter[str] = field(default_factory=Counter)
    deaths_by_zone: Counter[str] = field(default_factory=Counter)
    deaths_by_crew: Counter[str] = field(default_factory=Counter)
    panics: Counter[str] = field(default_factory=Counter)
    zones: Counter[str] = field(default_factory=Counter)
    triggers: Counter[str] = field(default_factory=Counter)
    objectives: Counter[str] = field(default_factory=Counter)
    routes: Counter[tuple[str, ...]] = field(default_factory=Counter)
    choices: Counter[str] = field(default_factory=Counter)
    left_open: Counter[tuple[str, Obstacle]] = field(default_factory=Counter)
    texts: Counter[KeyPath] = field(default_factory=Counter)
    failures: dict[str, Failure] = field(default_factory=dict)

    def __add__(self, other: "Tally") -> "Tally":
        names = [one.name for one in fields(self) if one.name != "failures"]
        total = Tally(**{name: getattr(self, name) + getattr(other, name) for name in names})
        for failure in (*self.failures.values(), *other.failures.values()):
            total.add_failure(failure)
        return total

    def count_choice(self, game: Game, picks: Sequence[str]) -> None:
        question = game.question
        if question and question.kind in ("turn", "encounter"):
            for option in question.options:
                if option.id in picks:
                    self.choices[str(option.purpose)] += 1

    def add_failure(self, failure: Failure) -> None:
        cause = repr(failure.cause)
        self.failures[cause] = self.failures[cause].merged(failure) if cause in self.failures else failure


class BotGames:
    def __init__(self, adventure: Adventure, bot: str, difficulty: Difficulty) -> None:
        self.adventure = adventure
        self.bot = bot
        self.difficulty = difficulty
        self.crew = adventure.scenario.starting_crew
        # Events share the scenario's own dict of translations, so its identity tells equal texts apart.
        self._paths = {id(prose.by_language): path for path, prose in story_texts(adventure)}

    def __reduce__(self) -> tuple[object, ...]:
        """Compiled conditions cannot be pickled, so a worker that is not forked loads the scenario again."""
        return _restored, (self.adventure.document, self.bot, self.difficulty)

    def tally(self, seeds: range) -> Tally:
        tally = Tally()
        for seed in seeds:
            game, decisions, failure = self.play(seed, watch=tally.count_choice)
            tally.totals.update(games=1, decisions=decisions)
            if failure:
                tally.add_failure(failure)
            if game:
                self._count(game, tally)
        return tally

    def transcript(self, seed: int, narrator: Narrator) -> Iterator[str]:
        """The full text of one game, with the bot's answers."""
        answers: dict[int, list[str]] = {}
        game = self.play(seed, watch=lambda game, picks: answers.setdefault(len(game.journal), []).extend(picks))[0]
        journal = game.journal if game else ()
        for position in range(len(journal) + 1):
            if position in answers:
                yield from ("", printable(f"> {', '.join(answers[position])}"))
            yield from (narrator.line(one).text_with_dice for one in journal[position : position + 1] if one.audience)

    def play(
        self, seed: int, *, saveable: bool = False, watch: Callable[[Game, Sequence[str]], None] | None = None
    ) -> tuple[Game | None, int, Failure | None]:
        """Returns the game, the number of decisions and any failure.

        A `saveable` game that crashes is left at the question whose answer crashed it.
        """
        bot, game, decisions = BOTS[self.bot](seed), None, 0
        picks: tuple[str, ...] = ()
        try:
            game = Game.new(
                self.adventure, seed=seed, players=[self.crew], difficulty=self.difficulty, saveable=saveable
            )
            for _ in range(MAX_PROMPTS):
                if game.question is None:
                    break
                decisions += len(game.question.options) > 1
                picks = ()
                picks = tuple(bot.choose(game.question, game.view))
                if watch:
                    watch(game, picks)
                game.answer(*picks)
        except Exception as error:
            return game, decisions, replace(Failure.of(error, seed), picks=picks, began=bool(game))
        return game, decisions, None if game.result else Failure(seed, True, say("sim-stall", limit=MAX_PROMPTS))

    def _count(self, game: Game, tally: Tally) -> None:
        state = game.truth.state
        if state.story.ending:
            tally.endings[state.story.ending] += 1
            tally.turns[state.turn] += 1
        crew = {id_: actor for id_, actor in state.actors.items() if actor.side == "crew"}
        dead = [actor for actor in crew.values() if actor.status is Status.DEAD]
        tally.deaths_by_zone.update(actor.zone for actor in dead)
        tally.deaths_by_crew.update(actor.kind for actor in dead)
        tally.zones.update({zone for actor in crew.values() for zone in actor.visited})
        tally.triggers.update(state.story.fired.keys())
        done = tuple(id_ for id_, progress in state.story.objectives.items() if progress == "done")
        tally.objectives.update(done)
        if game.result and game.result.outcome == "win":
            tally.routes[done] += 1
        else:
            tally.left_open.update(left_open(game.truth).items())
        told: set[int] = set()
        panicked = False
        for phrase in (entry.phrase for entry in game.journal):
            told.update(id(word.by_language) for word in phrase.args.values() if isinstance(word, Prose))
            who = phrase.args.get("who")
            if phrase.key == "died" and isinstance(who, Noun) and who.id in crew:
                tally.causes_of_death[kind_of(str(phrase.args["cause"]))] += 1
            elif phrase.key == PANICKED and isinstance(who, Noun) and who.id in crew:
                tally.panics[str(phrase.args.get("effect", ""))] += 1
                panicked = True
        tally.totals["games_with_panic"] += panicked
        tally.texts.update(self._paths[text] for text in told if text in self._paths)


def _restored(document: Mapping[str, object], bot: str, difficulty: Difficulty) -> BotGames:
    return BotGames(restore(document), bot, difficulty)


def story_texts(adventure: Adventure) -> Iterator[tuple[KeyPath, Prose]]:
    """The texts that a game shows unprompted. Leaves out labels and what a player must ask to see."""
    for path, prose in Parts(adventure.scenario).of(Prose):
        is_story = path[-1] == "say" or (path[0] in _STORY_TABLES and path[-1] in ("intro", "text", "again"))
        if is_story and not any(key in _ON_REQUEST for key in path[2:3]):
            yield path, prose
