"""Ten thousand random games of each bundled scenario, with the invariants checked after every answer."""

import pytest

from engine.game import Game
from tests.contract.games import BUNDLED_GAMES, adventure, answers, assert_sound
from tests.engine.rulesets.two_d20 import invariants as two_d20
from tests.engine.rulesets.year_zero import invariants as year_zero

INVARIANTS = {"year-zero": year_zero.Invariants, "2d20": two_d20.Invariants}
GAMES, BATCH = 10_000, 100


@pytest.mark.soak
@pytest.mark.parametrize("name", BUNDLED_GAMES)
@pytest.mark.parametrize("first", range(0, GAMES, BATCH))
def test_random_games_end_with_nothing_broken(name, first):
    crew = len(adventure(name).scenario.starting_crew)
    for seed in range(first, first + BATCH):
        difficulty = ("easy", "normal", "normal", "hard")[seed // crew % 4]
        game = Game.new(adventure(name), seed=seed, players=1 + seed % crew, difficulty=difficulty, saveable=False)
        print("seed", seed)
        invariants = INVARIANTS[game.adventure.rulebook.id](game)
        for picks in answers(game, "random", seed):
            assert_sound(game)
            game.answer(*picks)
            invariants.check()
        assert game.result
