"""Random fights between the library's officers and NPCs."""

import pytest

from engine.ai.bots.strategies import Random
from engine.game.game import Game
from tests.engine.rulesets.two_d20.helpers import scenario
from tests.engine.rulesets.two_d20.invariants import Invariants

FOES = {"warlord": "b", "sergeant": "c", "infiltrator": "closet", "raider": "a", "burrower": "vent", "loader": "d"}
OFFICERS = ("commander", "doctor", "security")


@pytest.mark.parametrize("seed", [*range(6), *(pytest.param(n, marks=pytest.mark.soak) for n in range(6, 200))])
def test_the_pools_and_tracks_stay_in_range_and_each_task_is_rolled_as_previewed(seed):
    adventure = scenario(
        crew={id_: {"like": f"ready-{id_}", "zone": "a"} for id_ in OFFICERS},
        npcs={f"a-{id_}": {"like": id_, "zone": zone} for id_, zone in FOES.items()},
        rules={"threat_per_officer": 2},
    )
    game, bot = Game.new(adventure, seed=seed, players=4, saveable=False), Random(seed)
    previews = 0
    for _ in range(150):
        if game.question is None:
            break
        Invariants(game).check()
        [pick], mark = bot.choose(game.question, game.view), len(game.journal)
        option = next(option for option in game.question.options if option.id == pick)
        preview = option.odds().pool.args if option.verb in ("roll", "buy", "risk") else None
        game.answer(pick)
        if preview:
            roll = next(entry.phrase.args for entry in game.journal[mark:] if entry.phrase.key == "task-rolled")
            assert len(roll["dice"].dice) == preview["dice"] + preview["helped"] <= 6
            assert (roll["difficulty"], roll["why"].args["target"]) == (preview["difficulty"], preview["target"])
            previews += 1
    assert previews
