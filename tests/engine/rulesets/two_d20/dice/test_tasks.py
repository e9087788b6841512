import pytest

from engine.loading.diagnostics.faults import ScenarioError
from tests.engine.rulesets.two_d20.helpers import BELIEVER, HIT, MISS, lever, scenario

USE = "use:console"
FOCUSED = {"focuses": ["xenobiology"]}
NOVICE = {"attributes": {"reason": 7}}
"""Assists against 9."""


@pytest.mark.rule("char.stats")
def test_stress_is_fitness_and_security_and_the_sheet_shows_the_rest(task):
    play = task(ana={"attributes": {"fitness": 11}, "disciplines": {"security": 4}, **FOCUSED, **BELIEVER})
    sheet = play.view.crew[0].sheet
    assert [(meter.id, meter.value, meter.maximum) for meter in sheet.meters] == [
        ("stress", 15, 15),
        ("determination", 1, 3),
    ]
    lines = {play.narrator.say(line) for section in sheet.sections for line in section.lines}
    assert {"Fitness 11", "Security 4", "Xenobiology (research)", '"Hold the line." (danger and research)'} <= lines


@pytest.mark.rule("char.stats")
@pytest.mark.parametrize(
    "ana", [{"attributes": {"reason": 6}}, {"attributes": {"reason": 13}}, {"disciplines": {"conn": 6}}]
)
def test_a_rating_out_of_range_does_not_load(ana):
    with pytest.raises(ScenarioError):
        scenario(ana=ana)


@pytest.mark.rule("task.roll")
@pytest.mark.parametrize(
    ("ana", "faces", "successes"),
    [({}, (13, 19), 0), ({}, (12, 13), 1), ({}, (2, 12), 2), ({}, (1, 13), 2), (FOCUSED, (2, 3), 3), ({}, (1, 1), 4)],
)
def test_successes_beyond_the_difficulty_are_momentum(task, ana, faces, successes):
    play = task(2, ana=ana).dice("ana", *faces).do(USE)
    assert play.rolls()[0]["successes"] == successes
    assert (play.wins, play.pools[0]) == (successes >= 2, max(0, successes - 2))


@pytest.mark.rule("task.roll")
def test_a_focus_counts_only_where_it_fits(task):
    play = task(2, ana={"focuses": ["marksmanship"]}).dice("ana", 2, 19).do(USE)
    assert play.wins == 0


@pytest.mark.rule("task.roll")
def test_a_roll_explains_itself(task):
    play = task(2, ana={"gear": ["logic-probe"]}, check={"tags": ["computers"]}).dice("ana", *HIT).do(USE)
    why = play.narrator.say(play.rolls()[0]["why"])
    assert "Reason 10 + Science 2" in why
    assert "Difficulty: 2, with -1 for the logic probe, makes 1." in why


@pytest.mark.rule("task.complication", "scene.traits")
def test_a_20_cancels_no_success_and_leaves_a_trait_that_makes_the_next_task_harder(task):
    play = task(1).dice("ana", 12, 20).do(USE)
    assert (play.wins, play.traits("complication"), play.difficulty(USE)) == (1, ["interference"], 2)


@pytest.mark.rule("task.complication")
def test_with_no_trait_left_to_take_a_complication_is_two_threat(task):
    play = task(1).dice("ana", 20, 20).do(USE)
    assert (play.traits("complication"), play.pools) == (["interference"], (0, 2))


@pytest.mark.rule("task.complication")
@pytest.mark.parametrize(("face", "complications"), [(15, 0), (16, 1)])
def test_the_range_widens_as_far_as_16(task, face, complications):
    play = task(1, check={"complication_range": 5}).dice("ana", 12, face).do(USE)
    assert play.rolls()[0]["complications"] == complications


@pytest.mark.rule("task.buy-dice")
@pytest.mark.parametrize(
    ("pick", "dice", "pools"),
    [("buy:1", 3, (3, 0)), ("buy:2", 4, (1, 0)), ("buy:3", 5, (0, 2)), ("risk:2", 4, (4, 3))],
)
def test_dice_cost_one_then_two_then_three_in_momentum_or_threat(task, pick, dice, pools):
    play = task(3, given={"momentum": 4}).pick(USE)
    assert "buy:4" not in play.options
    assert play.option(pick).odds().pool.args["dice"] == dice
    assert play.dice("ana", *[19] * dice).pick(pick).pools == pools


@pytest.mark.rule("task.buy-dice")
def test_a_near_certain_task_is_rolled_without_a_question(task):
    play = task(0, given={"momentum": 1}).dice("ana", *MISS).pick(USE)
    assert (play.wins, play.question.kind) == (1, "turn")


@pytest.mark.rule("task.assist")
@pytest.mark.parametrize(("own", "helper", "successes"), [((12, 19), 9, 2), ((12, 19), 10, 1), (MISS, 1, 0)])
def test_a_helper_rolls_one_die_of_their_own_that_counts_if_the_leader_scores(task, own, helper, successes):
    play = task(2, bo=NOVICE).dice("ana", *own).dice("bo", helper).do(USE)
    assert play.rolls()[0]["successes"] == successes


@pytest.mark.rule("task.assist")
def test_the_ablest_of_a_group_leads(task):
    play = task(1, bo={"attributes": {"reason": 12}}).dice("bo", 14, 19).dice("ana", 19).do(USE)
    assert (play.rolls()[0]["who"].id, play.wins) == ("bo", 1)


@pytest.mark.rule("task.assist")
def test_a_helper_s_re_rolled_die_is_still_read_against_their_own_target(task):
    play = task(3, ana={"disciplines": {"science": 5}, **BELIEVER}, bo=NOVICE)
    play.dice("ana", 15, 15).dice("bo", 19, 12).do(USE, "reroll")
    assert ([roll["successes"] for roll in play.rolls()], play.wins) == ([2, 2], 0)


@pytest.mark.rule("task.opposed")
@pytest.mark.parametrize(
    ("ours", "theirs", "won", "pools"),
    [
        ((1, 1), (10, 10), True, (2, 0)),
        ((10, 10), (10, 10), True, (0, 0)),
        ((10, 10), (1, 1), False, (0, 2)),
        ((10, 10), MISS, True, (1, 0)),
        (MISS, (10, 10), False, (0, 1)),
        (MISS, MISS, False, (0, 0)),
    ],
)
def test_the_greater_margin_wins_and_keeps_the_difference(task, ours, theirs, won, pools):
    pair = {"attribute": "presence", "discipline": "command"}
    topic = {"npc": "foe", "label": "Yield.", "check": {**pair, "opposed": pair}, "success": [{"add": "wins"}]}
    play = task(foe={"side": "neutral"}, topics={"yield": topic})
    play.dice("ana", *ours).dice("foe", *theirs).do("ask:yield")
    assert (play.wins, play.pools) == (won, pools)


@pytest.mark.rule("task.opposed")
def test_an_npc_who_opposes_buys_first_and_the_odds_allow_for_it(fight):
    play = fight(given={"reach": [("ana", "foe")], "threat": 8})
    before = play.option("strike:foe").odds().chance
    bought = play.pick("strike:foe").events("dice-bought")[0].args["count"]
    assert (play.rolls(), play.option("roll").odds().chance < before) == ([], True)
    play.dice("ana", *MISS).dice("foe", *[19] * (2 + bought)).pick("roll")
    assert play.kinds() == ["task-rolled", "task-rolled", "deadlocked"]


@pytest.mark.rule("task.cost")
def test_success_at_a_cost_brings_a_complication_and_nothing_can_be_spent_on_it(task):
    play = task(2, check={"at_cost": True, "answers": ["It lies."]}, given={"momentum": 2})
    play.dice("ana", *MISS).pick(USE, "roll", "force")
    assert (play.wins, play.traits("complication"), play.pools) == (1, ["interference"], (2, 0))
    assert play.question.kind == "turn"


@pytest.mark.rule("task.cost")
def test_only_some_tasks_allow_success_at_a_cost(task):
    play = task(2).dice("ana", *MISS).pick(USE, "roll")
    assert (play.wins, play.question.kind) == (0, "turn")


@pytest.mark.rule("dice.challenge")
@pytest.mark.parametrize(
    ("face", "score", "effects"), [(1, 1, 0), (2, 2, 0), (3, 0, 0), (4, 0, 0), (5, 1, 1), (6, 1, 1)]
)
def test_the_faces_of_a_challenge_die(task, face, score, effects):
    play = task(things=lever({"harm": 1})).dice("hazard", face).do("use:lever")
    assert (play.events("damage-rolled")[0].args["effects"], play.sheet("ana").stress) == (effects, 12 - score)
