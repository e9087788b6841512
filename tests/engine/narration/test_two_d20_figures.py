"""A reader of a whole 2d20 game can work out each total in its figures from the one before."""

import re

import pytest

from engine.core import Entry, Faces, Noun, place, say
from engine.narration.narrator import Narrator
from engine.narration.storyteller import Storyteller
from tests.bench.narration import play
from tests.bench.transcript import adventure_for

POOL = re.compile(r"(Momentum|Threat): (?:\+(\d+)[^,]*, )?(?:(\d+) spent, )?(?:-?(\d+)(?: faded)?, )?now (\d+)\.")
STRESS = re.compile(r"(?P<name>\w[^.:]+): (?P<parts>[^.]*Stress[^.]*)\.|(?P<restored>A new scene restores all Stress)")
CHANGE = re.compile(r"(\d+) damage(?: in \d+ hits)? \((\d+) Stress left\)|back to (\d+) Stress")
GAMES = [("second-signal", 3, "heedless"), ("derelict", 14, "heedless"), ("derelict", 15, "careful")]


def figures_of(name, seed, bot):
    adventure = adventure_for(name, seed, "2d20")
    storyteller = Storyteller(Narrator("en", adventure), adventure)
    lines = (line for batch in play(adventure, seed, bot) for line in storyteller.tell(batch))
    return [line.text for line in lines if line.kind == "figures"]


def pool_sums(figures):
    """Each total that is shown, with what the last one and the changes come to."""
    totals = {"Momentum": 0}
    for name, *numbers in POOL.findall(" ".join(figures)):
        gained, spent, lost, total = (int(one or 0) for one in numbers)
        if name in totals:
            yield total, totals[name] + gained - spent - lost
        totals[name] = total


def stress_sums(figures):
    left = {}
    for found in (found for line in figures for found in STRESS.finditer(line)):
        if found["restored"]:
            left.clear()
            continue
        for damage, after, regained in CHANGE.findall(found["parts"]):
            if damage and found["name"] in left:
                yield int(after), max(0, left[found["name"]] - int(damage))
            left[found["name"]] = int(after or regained)


@pytest.mark.parametrize("sums", [pool_sums, stress_sums])
def test_each_total_follows_from_the_last(sums):
    pairs = [pair for game in GAMES for pair in sums(figures_of(*game))]
    assert len(pairs) >= 5
    assert [shown for shown, _ in pairs] == [worked_out for _, worked_out in pairs]


def test_the_complications_of_one_roll_are_counted():
    adventure = adventure_for("second-signal", 1, "2d20")
    phrase = say("complicated", who=Noun("actors", "adeyemi"), camp="crew", amount=2)
    entries = [Entry(phrase, ("p1",), "mechanics", 0, 1, "crew", ("adeyemi",)) for _ in range(2)]
    (line,) = Storyteller(Narrator("en", adventure), adventure).tell(entries)
    assert line.text == "Adeyemi: +4 Threat for 2 complications."


@pytest.mark.parametrize(("step", "is_shown"), [(1, True), (2, False)])
def test_the_result_of_a_companions_contest_is_shown_only_with_its_roll(step, is_shown):
    adventure, quispe = adventure_for("second-signal", 1, "2d20"), Noun("actors", "quispe")
    terms = {"successes": 0, "difficulty": 1, "result": "failure", "margin": 0, "complications": 0}
    rolled = say("task-rolled", who=quispe, helpers=(), pair="Stealth", dice=Faces(()), **terms)
    together = say("moved", who=(Noun("actors", "adeyemi"), quispe), zone=place("bore"), manner="walk")
    job = say("used", who=Noun("actors", "adeyemi"), thing=Noun("things", "winch"))
    told = [(together, 0), (job, 1), (rolled, 1), (say("both-failed", who=quispe, attempt="stealth"), step)]
    entries = [Entry(phrase, ("p1",), "mechanics", 0, at, "crew", ("adeyemi",)) for phrase, at in told]
    lines = Storyteller(Narrator("en", adventure), adventure).tell(entries)
    assert any("fails too" in line.text for line in lines) == is_shown
