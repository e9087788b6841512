import json

import pytest
from click.testing import CliRunner

from engine.core.driver import advance
from engine.rulesets.year_zero.dice.pools import Roll
from engine.rulesets.year_zero.dice.rolls_and_pushing import make_roll
from tests.engine.rulesets.year_zero.helpers import actor, context, scene, sheet
from ui.cli import main

TABLE = [
    (3, 0, False, 0.421296, 0),
    (3, 0, True, 0.720918, 0.096451),
    (5, 2, False, 0.720918, 0.305556),
    (5, 2, True, 0.857991, 0.380804),
    (2, 4, False, 0.665102, 0.517747),
    (2, 4, True, 0.763993, 0.599794),
]
SAMPLE = 1000


def odds(*arguments):
    return CliRunner().invoke(main, ["odds", "year-zero", *map(str, arguments)])


@pytest.mark.parametrize(("base", "stress", "push", "success", "panic"), [*TABLE, (0, 0, True, 0, 0)])
def test_the_odds_are_exact(base, stress, push, success, panic):
    told = json.loads(odds("--base", base, "--stress", stress, "--json", *["--push"] * push).stdout)
    assert told == pytest.approx({"success": success, "panic": panic}, abs=1e-6)


def test_the_odds_are_worded_and_a_negative_pool_is_wrong_usage():
    assert odds("--base", 5, "--stress", 2).stdout == "Success: 72.1%. Panic roll: 30.6%.\n"
    assert odds("--base", -1).exit_code == 2


@pytest.mark.parametrize(("base", "stress", "push", "success", "panic"), TABLE)
def test_real_rolls_agree_with_the_odds(start, base, stress, push, success, panic):
    play = start(scene(), seed=base)
    roll, results = Roll(actor(play), "comtech", [("difficulty", base - 3)]), []

    async def roll_once():
        results.append(await make_roll(context(play), roll))

    for _ in range(SAMPLE):
        sheet(play).stress, sheet(play).panic = stress, None
        step = roll_once()
        if prompt := advance(step):
            assert advance(step, [[offer.id for offer in prompt.offers].index("push" if push else "accept")]) is None
    for chance, count in (
        (success, sum(6 in result.base + result.stress for result in results)),
        (panic, sum(entry.phrase.key == "panic-rolled" for entry in play.game.journal)),
    ):
        assert count / SAMPLE == pytest.approx(chance, abs=3 * (chance * (1 - chance) / SAMPLE) ** 0.5)
