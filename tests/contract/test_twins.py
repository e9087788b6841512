"""A game that is reloaded at every prompt is the same game as one that never is."""

from itertools import islice

import msgspec
import pytest

from engine.game.game import Game
from engine.game.progress import Answer
from tests.contract.games import GAMES, adventure, answers, reloaded, sampled, screen


@pytest.mark.parametrize(("bot", "players"), [("careful", 1), ("random", 2)])
@pytest.mark.parametrize("name", GAMES)
def test_a_reload_at_every_prompt_changes_nothing(name, bot, players):
    game, twin = (Game.new(adventure(name), seed=2, players=players) for _ in range(2))
    for picks, due in islice(sampled(game, bot, 2), 300 if bot == "random" else None):
        twin = reloaded(twin, name)
        assert not twin.rewound
        assert twin.progress == game.progress
        assert not due or screen(twin) == screen(game)
        game.answer(*picks)
        twin.answer(*picks)
    assert reloaded(twin, name).result == game.result
    assert twin.journal == game.journal


@pytest.mark.parametrize("name", GAMES[-2:])
def test_extreme_seeds_survive_a_save_and_differ(name):
    journals = set()
    for seed in (0, 2**32, 2**64 - 1):
        game = reloaded(Game.new(adventure(name), seed=seed), name)
        for picks in answers(game, "careful", 0):
            game.answer(*picks)
        assert game.truth.state.seed == str(seed)
        journals.add(msgspec.json.encode(game.journal))
    assert len(journals) == 3


@pytest.mark.parametrize("name", GAMES)
def test_answers_that_no_longer_fit_rewind_to_the_start_of_the_action(name):
    game = Game.new(adventure(name))
    stale = msgspec.structs.replace(game.progress, answers=(Answer("turn", ("a-retired-option",)),))
    resumed = Game.resume(game.adventure, stale, game.journal)
    assert resumed.rewound
    assert screen(resumed) == screen(game)
