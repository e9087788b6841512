"""`sim --margin` and `sim --against`."""

import json
import random

import pytest

from engine.authoring.sim import bot_game
from engine.authoring.sim.intervals import mean_interval, paired_interval
from tests.drafts import bulkhead, save
from tests.engine.authoring.sim.test_simulation import COIN, sim

SURE = COIN.replace("[true, false]", "[true, true]")


def against(folder, before, after, *flags):
    (folder / "before").mkdir(exist_ok=True)
    return bulkhead("sim", save(folder, after), "--against", save(folder / "before", before), "--jobs", 1, *flags)


def width(interval):
    return interval[1] - interval[0]


def test_a_run_stops_at_the_first_batch_that_meets_the_margin_whatever_the_jobs(tmp_path):
    report = sim(tmp_path, COIN, "--margin", 15)
    shorter = sim(tmp_path, COIN, "--margin", 15, "--games", report["games"] - 5)
    assert width(report["outcome_intervals"]["win"]) <= 0.3 < width(shorter["outcome_intervals"]["win"])
    assert (report["margin_met"], shorter["margin_met"]) == (True, False)
    assert sim(tmp_path, COIN, "--margin", 15, "--jobs", 3) | {"seconds": 0} == report | {"seconds": 0}


def test_the_report_says_when_the_games_were_too_few_for_the_margin(tmp_path):
    assert "still wider than asked" in bulkhead("sim", save(tmp_path, COIN), "--margin", 1, "--games", 5).stdout


@pytest.mark.parametrize("margin", ["0", "nan", "51", "wide"])
def test_a_margin_that_means_nothing_is_refused(tmp_path, margin):
    result = bulkhead("sim", save(tmp_path, COIN), "--margin", margin)
    assert (result.exit_code, "--margin" in result.stderr) == (2, True)


def test_an_edit_that_wins_more_is_called_easier_and_its_reverse_harder(tmp_path):
    wins = sim(tmp_path, COIN, "--games", 40)["outcomes"]["win"]
    report = json.loads(against(tmp_path, COIN, SURE, "--games", 40, "--json").stdout)
    assert (report["verdict"], report["gained"], report["lost"], report["changed"]) == (
        "easier",
        40 - wins,
        0,
        40 - wins,
    )
    assert (report["outcomes"]["win"]["before"], report["outcomes"]["win"]["after"]) == (wins / 40, 1)
    assert report["length"] == {"before": 1, "after": 1, "interval": [0, 0]}
    assert against(tmp_path, SURE, COIN, "--games", 40).stdout.startswith("The edit made it harder to win.")
    assert "más difícil" in against(tmp_path, SURE, COIN, "--games", 40, "--lang", "es").stdout


def test_an_edit_of_words_changes_no_game_and_takes_few_to_tell(tmp_path):
    result = against(tmp_path, COIN, COIN.replace("Too late.", "Far too late."), "--margin", 5, "--json", "--jobs", 2)
    report = json.loads(result.stdout)
    assert (report["verdict"], report["changed"], report["games"], report["margin_met"]) == ("unclear", 0, 55, True)


def test_games_that_fail_are_counted_apart(tmp_path, monkeypatch):
    monkeypatch.setattr(bot_game, "MAX_PROMPTS", 20)
    endless = COIN.replace(', { end = "late" }', "")
    stalls = sim(tmp_path, endless, "--games", 10, status=1)["stalls"]
    result = against(tmp_path, COIN, endless, "--games", 10, "--json")
    report = json.loads(result.stdout)
    assert 0 < stalls < 10
    assert (result.exit_code, report["failures"], report["games"]) == (1, {"before": 0, "after": stalls}, 10 - stalls)


def test_a_scenario_is_not_compared_with_a_campaign():
    result = bulkhead("sim", "cold-start", "--against", "arrears")
    assert (result.exit_code, "two scenarios or two campaigns" in result.stderr) == (2, True)


@pytest.mark.parametrize(("gain", "loss", "games"), [(0.25, 0.25, 200), (0.05, 0.05, 60), (0.2, 0.02, 40)])
def test_the_paired_interval_holds_the_true_change_about_nineteen_times_in_twenty(gain, loss, games):
    draw, held = random.Random(1), 0
    for _ in range(1000):
        flips = draw.choices("+-=", (gain, loss, 1 - gain - loss), k=games)
        low, high = paired_interval(flips.count("+"), flips.count("-"), games)
        held += low <= gain - loss <= high
    assert 935 <= held <= 990


def test_a_mean_of_few_games_has_no_interval():
    assert mean_interval([1, 3] * 14) is None
    assert mean_interval([1, 3] * 50) == (1.803, 2.197)
