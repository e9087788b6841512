"""Long runs of each bundled scenario, derelicts and a campaign, with the invariants checked after every answer."""

import json
from random import Random

import pytest

from engine.ai.bots.strategies import BOTS
from engine.authoring.generator import generate_document
from engine.campaign import begin, is_in_port, load_campaign, next_game
from engine.campaign.game_chain import record_of, restore_leg
from engine.core.ids import LANGUAGES
from engine.core.phrases import Phrase
from engine.game.game import Game
from engine.loading.loader import restore
from engine.narration.narrator import Narrator
from tests.contract.games import BUNDLED_GAMES, STALL, adventure, assert_sound, resumed, screen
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

    def __init__(self, story):
        self._narrators = [Narrator(language, story) for language in LANGUAGES]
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


def new_game(story, seed, *, saveable=False):
    """Seeds take turns at every number of seats and every difficulty."""
    print("seed", seed)
    crew = len(story.scenario.starting_crew)
    difficulty = ("easy", "normal", "normal", "hard")[seed // crew % 4]
    return Game.new(story, seed=seed, players=1 + seed % crew, difficulty=difficulty, saveable=saveable)


def play_out(game, player, wording):
    """Yields before each answer."""
    invariants = INVARIANTS[game.adventure.rulebook.id](game)
    for _ in range(STALL):
        if game.question is None:
            break
        if not (is_in_port(game) or game.story_result):  # a campaign may ask only to go on, or ask the dead
            assert_sound(game)
        wording.of_question(game.question)
        yield game
        game.answer(*player.choose(game.question, game.view))
        invariants.check()
    assert game.question is None
    assert game.adventure.campaign or game.epilogue().fates
    wording.of_journal(game.journal)


def play_with_reloads(game, seed, wording):
    document = json.loads(json.dumps(game.adventure.document))
    saved = restore_leg(document) if game.adventure.campaign else restore(document, saved=True)
    for number, _ in enumerate(play_out(game, Erratic(seed), wording)):
        if number % BATCH == seed % BATCH:
            assert screen(resumed(game, saved)) == screen(game)


def batches(games):
    return [pytest.param(range(first, first + BATCH), marks=pytest.mark.soak) for first in range(0, games, BATCH)]


@pytest.mark.parametrize("name", BUNDLED_GAMES)
@pytest.mark.parametrize("seeds", batches(10_000), ids=str)
def test_random_games_end_with_nothing_broken(name, seeds):
    wording = Wording(adventure(name))
    for seed in seeds:
        assert sum(1 for _ in play_out(new_game(adventure(name), seed), BOTS["random"](seed), wording))


@pytest.mark.parametrize("name", BUNDLED_GAMES)
@pytest.mark.parametrize("seeds", [range(1), *batches(1_000)], ids=str)
def test_erratic_games_end_with_nothing_broken_and_can_be_reloaded(name, seeds):
    wording = Wording(adventure(name))
    for seed in seeds:
        play_with_reloads(new_game(adventure(name), seed, saveable=True), seed, wording)


@pytest.mark.parametrize("ruleset", INVARIANTS)
@pytest.mark.parametrize("seeds", [range(1), *batches(500)], ids=str)
def test_erratic_games_of_derelicts_end_with_nothing_broken_and_can_be_reloaded(ruleset, seeds):
    for seed in seeds:
        derelict = restore(generate_document(seed, ruleset, 12 + seed % 17))
        play_with_reloads(new_game(derelict, seed, saveable=True), seed, Wording(derelict))


@pytest.mark.parametrize("ruleset", INVARIANTS)
@pytest.mark.parametrize("seeds", batches(100), ids=str)
def test_erratic_campaigns_end_with_nothing_broken_and_can_be_reloaded(ruleset, seeds):
    plan = load_campaign("arrears").plan
    for seed in seeds:
        print("seed", seed)
        game = Game.new(begin(plan, seed=seed, ruleset=ruleset), seed=seed, players=1 + seed % 4)
        for leg in range(STALL):
            play_with_reloads(game, seed + leg, Wording(game.adventure))
            if record_of(game).ending and game.result:
                break
            game = next_game(game)
        assert game.result.ending == record_of(game).ending
