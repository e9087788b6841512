"""Long runs of each bundled scenario, with the invariants checked after every answer."""

from random import Random

import pytest

from engine.ai.bots.strategies import BOTS
from engine.core.ids import LANGUAGES
from engine.core.phrases import Phrase
from engine.game.game import Game
from engine.narration.narrator import Narrator
from tests.contract.games import BUNDLED_GAMES, STALL, adventure, assert_sound, reloaded, screen
from tests.engine.rulesets.two_d20 import invariants as two_d20
from tests.engine.rulesets.year_zero import invariants as year_zero

INVARIANTS = {"year-zero": year_zero.Invariants, "2d20": two_d20.Invariants}
BATCH = 100


class Erratic:
    """Random play seldom gets past the first Act. This plays well enough to, but for one answer in six."""

    def __init__(self, seed):
        self._whim, self._careful, self._random = Random(seed), BOTS["careful"](seed), BOTS["random"](seed)

    def choose(self, question, view):
        return (self._random if self._whim.random() < 1 / 6 else self._careful).choose(question, view)


class Wording:
    """Words each kind of event, question and option in both languages, once: a missing message raises."""

    def __init__(self, name):
        self._narrators = [Narrator(language, adventure(name)) for language in LANGUAGES]
        self._seen = set()

    def of_question(self, question):
        if self._is_new(question.text):
            self._say(question.text)
        for option in question.options:
            if option.label.key not in self._seen:
                self._seen.add(option.label.key)
                self._say(option.label, option.cost, option.odds and option.odds().pool)
        for refusal in question.refusals:
            if refusal.reason.key not in self._seen:
                self._seen.add(refusal.reason.key)
                self._say(refusal.label, refusal.reason)

    def of_journal(self, journal):
        for entry in journal:
            if entry.audience and self._is_new(entry.phrase):
                assert all(narrator.line(entry).text for narrator in self._narrators)

    def _is_new(self, phrase):
        form = (phrase.key, *[word for word in phrase.args.values() if type(word) is str])
        return form not in self._seen and not self._seen.add(form)

    def _say(self, *phrases):
        assert all(narrator.say(one) for one in phrases if isinstance(one, Phrase) for narrator in self._narrators)


def play_out(name, seed, player, wording, *, saveable=False):
    """Seeds take turns at every number of seats and every difficulty. Yields the game before each answer."""
    print("seed", seed)
    crew = len(adventure(name).scenario.starting_crew)
    difficulty = ("easy", "normal", "normal", "hard")[seed // crew % 4]
    game = Game.new(adventure(name), seed=seed, players=1 + seed % crew, difficulty=difficulty, saveable=saveable)
    invariants = INVARIANTS[game.adventure.rulebook.id](game)
    for _ in range(STALL):
        if game.result:
            break
        assert_sound(game)
        wording.of_question(game.question)
        yield game
        game.answer(*player.choose(game.question, game.view))
        invariants.check()
    assert game.epilogue().fates
    wording.of_journal(game.journal)


def batches(games):
    return [pytest.param(range(first, first + BATCH), marks=pytest.mark.soak) for first in range(0, games, BATCH)]


@pytest.mark.parametrize("name", BUNDLED_GAMES)
@pytest.mark.parametrize("seeds", batches(10_000), ids=str)
def test_random_games_end_with_nothing_broken(name, seeds):
    wording = Wording(name)
    for seed in seeds:
        assert sum(1 for _ in play_out(name, seed, BOTS["random"](seed), wording))


@pytest.mark.parametrize("name", BUNDLED_GAMES)
@pytest.mark.parametrize("seeds", [range(1), *batches(1_000)], ids=str)
def test_erratic_games_end_with_nothing_broken_and_can_be_reloaded(name, seeds):
    wording = Wording(name)
    for seed in seeds:
        for number, game in enumerate(play_out(name, seed, Erratic(seed), wording, saveable=True)):
            if number % BATCH == seed % BATCH:
                assert screen(reloaded(game, name)) == screen(game)
