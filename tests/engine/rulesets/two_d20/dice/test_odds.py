import json
from itertools import product

import pytest
from click.testing import CliRunner
from hypothesis import given, strategies as st

from engine.rulesets.two_d20.dice.odds import (
    DicePool,
    Skill,
    chance_of_success,
    chance_of_winning,
    success_distribution,
)
from ui.cli import main

TABLE = [(12, 0, 2, 2, 0.4, 0.0975), (12, 3, 2, 2, 0.48, 0.0975), (15, 5, 3, 3, 0.65625, 0.142625)]
SKILLS = st.builds(Skill, st.integers(7, 17), st.integers(0, 5))
HANDS = st.builds(DicePool, SKILLS, st.integers(2, 4), st.integers(0, 1), st.integers(0, 5), st.none() | SKILLS)


@pytest.mark.parametrize(("target", "focus", "dice", "difficulty", "success", "complication"), TABLE)
def test_the_command_gives_the_exact_odds(target, focus, dice, difficulty, success, complication):
    words = f"odds 2d20 --target {target} --focus {focus} --dice {dice} --difficulty {difficulty} --json"
    assert json.loads(CliRunner().invoke(main, words.split()).stdout) == {
        "success": success,
        "complication": complication,
    }


def test_the_command_gives_percentages_in_words():
    told = CliRunner().invoke(main, ["odds", "2d20", "--target", "12", "--difficulty", "2"]).stdout
    assert told == "Success: 40.0%\nA complication: 9.8%\n"


def test_real_rolls_agree_with_the_odds_on_the_menu(task):
    """1,000 tasks with a focus and a helper. The margin is over three standard deviations."""
    quiet = {id_: {"common": False} for id_ in ("interference", "baseline")}
    play = task(3, ana={"focuses": ["xenobiology"]}, bo={"attributes": {"reason": 7}}, traits=quiet)
    promised = play.option("use:console").odds().chance
    for _ in range(1_000):
        play.game.answer("use:console")
        play.game.answer("roll")
    rolls = play.rolls()
    assert len(rolls) == 1_000
    assert play.wins / 1_000 == pytest.approx(promised, abs=0.05)
    assert sum(roll["complications"] > 0 for roll in rolls) / 1_000 == pytest.approx(1 - 0.95**3, abs=0.035)


def test_the_odds_with_a_re_roll_and_a_helper_match_counting_every_throw():
    own, helper = Skill(12, 3), Skill(9)
    wins = 0
    for one, two, again, third in product(range(1, 21), repeat=4):
        first = [own.successes(one), own.successes(two)]
        scored = sum(first) + (own.successes(again) if 0 in first else 0)
        wins += bool(scored) and scored + helper.successes(third) >= 3
    assert chance_of_success(DicePool(own, rerolls=1, helper=helper), 3) == pytest.approx(wins / 20**4)


def test_the_odds_of_an_opposed_task_match_counting_every_throw():
    ours, theirs = Skill(12), Skill(10, 2)
    totals = [
        [one.successes(a) + one.successes(b) for a, b in product(range(1, 21), repeat=2)] for one in (ours, theirs)
    ]
    wins = sum(mine >= 2 and mine - 2 >= yours - 1 for mine, yours in product(*totals))
    assert chance_of_winning(DicePool(ours), 2, DicePool(theirs), 1) == pytest.approx(wins / 20**4)


@given(HANDS)
def test_the_chances_of_any_hand_add_up_to_one(dice_pool):
    assert sum(success_distribution(dice_pool)) == pytest.approx(1)
