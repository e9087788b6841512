"""Seeded games by a bot that tries everything, and the kinds of event that they hold."""

from collections import Counter
from random import Random

from engine.core.errors import StoryError
from engine.core.phrases import Phrase
from engine.game.game import Game
from engine.loading.loader import load
from engine.rulesets.registry import RULESETS
from tests.saves.gauntlets import gauntlet

MOST_ANSWERS = 400


class Curious:
    """Mostly picks whatever it has done least, and otherwise what the rules advise, so that fights get somewhere."""

    def __init__(self, seed):
        self._random, self._tried = Random(seed), Counter()

    def choose(self, question, view):
        advised = self._random.random() < 0.35

        def rank(option):
            return -option.merit if advised else self._tried[option.verb], self._random.random()

        picks = sorted(question.options, key=rank)[: max(question.min, min(1, question.max))]
        self._tried.update(option.verb for option in picks)
        return [option.id for option in picks]


def adventure_for(name, seed):
    """`name` is a bundled scenario, or a rule set for its gauntlet."""
    return gauntlet(name, seed) if name in RULESETS else load(name)


def seats_for(adventure, seed):
    return min(1 + seed % 4, len(adventure.scenario.starting_crew))


def kinds_in(entries, owner):
    """The keys of their phrases, those within others too, as `owner/key`."""
    words = [entry.phrase for entry in entries]
    for word in words:
        words += word.args.values() if isinstance(word, Phrase) else word if isinstance(word, tuple) else ()
    return {f"{owner}/{word.key}" for word in words if isinstance(word, Phrase)}


def kinds_in_play(name, seed):
    adventure, bot = adventure_for(name, seed), Curious(seed)
    game = Game.new(adventure, seed=seed, players=seats_for(adventure, seed), saveable=False)
    try:
        for _ in range(MOST_ANSWERS):
            if game.question:
                game.answer(*bot.choose(game.question, game.view))
    except StoryError:
        return set()
    return kinds_in(game.journal, adventure.rulebook.id)
