import pytest

from tests.engine.rulesets.two_d20.helpers import HIT, INJURY, MISS, SCRATCH, WIDE, lever

FOUR = (2, 2, 3, 3)
BARE = {"used": ["avoid"], "determination": 0}
"""Nothing stands between them and an injury."""


@pytest.fixture
def casualty(fight):
    """Bo has been shot down next to Ana, who is up next."""

    def begin(*, lethal=False, momentum=0):
        given = {"bo": BARE, "threat": int(lethal), "momentum": momentum}
        play = fight(bo={"zone": "b"}, foe={"zone": "c", "lethal": lethal}, given=given).be_shot(INJURY)
        assert (play.sheet("bo").injury, play.question.actor) == ("dying" if lethal else "stunned", "ana")
        return play

    return begin


@pytest.fixture
def accident(task):
    """Outside a fight, a lever injures Bo."""

    def begin(*, lethal=True, bo=BARE, **given):
        play = task(bo={}, things=lever({"harm": 4, "lethal": lethal, "who": "bo"}), given={"bo": bo, **given})
        return play.dice("hazard", *INJURY).do("use:lever")

    return begin


@pytest.mark.rule("injury.cause")
@pytest.mark.parametrize(
    ("stress", "damage", "injury"),
    [(10, FOUR, None), (10, INJURY, "stunned"), (4, FOUR, "stunned"), (0, SCRATCH, "stunned"), (5, INJURY, "dying")],
)
def test_five_damage_is_an_injury_and_so_is_running_out_of_stress(fight, stress, damage, injury):
    assert fight(pal={}, given={"foe": {"stress": stress}}).shoot(damage).sheet("foe").injury == injury


@pytest.mark.rule("injury.avoid")
@pytest.mark.parametrize(
    ("momentum", "answer", "pools", "wounds"),
    [(2, "avoid", (0, 0), 0), (0, "avoid", (0, 2), 0), (2, "graze", (2, 0), 1)],
)
def test_an_injury_is_avoided_for_momentum_or_threat_or_a_wound(fight, momentum, answer, pools, wounds):
    play = fight(given={"momentum": momentum}).be_shot(INJURY).pick(answer)
    assert (play.sheet("ana").injury, play.sheet("ana").stress) == (None, 7)
    assert (play.pools, len(play.traits("wound"))) == (pools, wounds)


@pytest.mark.rule("injury.avoid")
def test_only_one_injury_is_avoided_in_a_scene(fight):
    play = fight(given={"momentum": 4}).be_shot(INJURY).pick("avoid").be_shot(INJURY)
    assert (play.sheet("ana").injury, play.question.kind) == ("stunned", "ignore")


@pytest.mark.rule("injury.avoid")
def test_of_two_injuries_one_is_avoided(fight):
    play = fight(given={"ana": {"stress": 5}}).be_shot(INJURY).pick("avoid")
    assert play.sheet("ana").injury == "stunned"


@pytest.mark.rule("injury.ladder")
def test_the_injured_get_no_turn(casualty):
    play = casualty().next_round()
    assert [slot.actor for slot in play.view.board.order] == ["foe", "ana"]


@pytest.mark.rule("injury.ladder")
@pytest.mark.parametrize(("first", "threat", "after"), [("shoot", 1, "down"), ("kill", 2, "dead")])
def test_attacking_the_injured_costs_threat_and_a_second_injury_is_a_step_worse(fight, first, threat, after):
    play = fight(pal={}).shoot(INJURY, verb=first)
    with play.editing():
        play.rules_state.threat, play.sheet("foe").stress = 0, 10
    play.next_round().shoot(INJURY, verb=first)
    assert (play.pools[1], play.sheet("foe").injury, play.actor("foe").status) == (threat, "dying", after)


@pytest.mark.rule("injury.ladder")
def test_two_lethal_injuries_at_once_kill(fight):
    assert not fight(given={"foe": {"stress": 5}}).shoot(INJURY, verb="kill").actor("foe").alive


@pytest.mark.rule("injury.scene-end")
def test_a_stunned_officer_is_up_at_the_next_scene_but_keeps_the_wound(casualty):
    play = casualty().shoot(INJURY)
    assert (play.actor("bo").up, play.sheet("bo").injury, len(play.traits("wound"))) == (True, None, 1)


@pytest.mark.rule("injury.scene-end")
@pytest.mark.parametrize(("faces", "status"), [((12, 19), "down"), (MISS, "dead")])
def test_the_dying_get_a_last_chance_before_the_scene_closes(casualty, faces, status):
    play = casualty(lethal=True).dice("ana", *HIT, *INJURY, *faces).do("shoot:foe:gun")
    assert (play.view.mode, play.actor("bo").status) == ("stealth", status)


@pytest.mark.rule("injury.scene-end", "task.first-aid")
@pytest.mark.parametrize(
    ("zone", "faces", "status", "ends_in"),
    [("c", HIT, "down", "a"), ("d", (), "dead", "d"), ("closet", (), "dead", "closet")],
)
def test_the_last_chance_is_for_a_medic_who_can_walk_to_the_patient(start_game, zone, faces, status, ends_in):
    harm = lever({"harm": 4, "lethal": True})
    play = start_game(fight=False, bo={"zone": zone}, things=harm, rules={"scene_turns": 1}).given(ana=BARE)
    play.dice("hazard", *INJURY).dice("bo", *faces).do("use:lever", "wait")
    assert (play.actor("ana").status, play.actor("bo").zone) == (status, ends_in)


@pytest.mark.rule("injury.scene-end")
@pytest.mark.parametrize(("running", "ending"), [(True, "rescued"), (False, "all-dead")])
def test_a_stable_officer_lives_with_nobody_left_to_treat_her(task, running, ending):
    play = task(
        things=lever({"harm": 4, "lethal": True}),
        rules={"scene_turns": 1},
        timers={"shuttle": {"turns": 5, "running": running, "do": [{"end": "rescued"}]}},
        endings={"rescued": {"outcome": "mixed"}},
    )
    play.dice("hazard", *INJURY).dice("ana", 12, 19).do("use:lever", "accept", "ignore").pick("aid:ana", "roll")
    assert play.rolls()[0]["difficulty"] == 1  # the scene had not ended yet
    assert (play.game.result.ending, play.actor("ana").status) == (ending, "down")


@pytest.mark.rule("injury.scene-end")
def test_a_stranded_crew_do_not_wait_for_ever_on_a_timer_that_restarts(task):
    timers = {"drip": {"turns": 2, "running": True, "do": [{"start": "drip"}]}}
    play = task(things=lever({"harm": 4, "lethal": True}), rules={"scene_turns": 1}, timers=timers)
    play.dice("hazard", *INJURY).dice("ana", 12, 19).do("use:lever", "accept", "ignore").pick("aid:ana", "roll")
    assert (play.game.result.outcome, play.world.state.turn) == ("loss", 32)


@pytest.mark.rule("injury.scene-end")
def test_a_stunned_enemy_comes_round_when_the_next_scene_begins(fight):
    acts = {"one": {"title": "One"}, "two": {"title": "Two"}}
    play = fight(foe={"zone": "b"}, acts=acts, things=lever({"act": "two"})).shoot(INJURY)
    assert not play.actor("foe").up
    assert play.dice("ana", *HIT).dice("foe", *MISS).do("use:lever").actor("foe").up


@pytest.mark.rule("injury.scene-end")
def test_a_dying_enemy_can_be_left_to_die(fight):
    assert not fight().shoot(INJURY, verb="kill").pick("leave").actor("foe").alive


@pytest.mark.rule("injury.ignore")
def test_determination_needs_no_value_to_ignore_an_injury_but_another_then_kills(fight):
    play = fight(foe={"lethal": True}, given={"threat": 1, "ana": {"used": ["avoid"]}}).be_shot(INJURY).pick("ignore")
    assert (play.question.actor, play.question.kind, play.sheet("ana").determination) == ("ana", "action", 0)
    with play.editing():
        play.rules_state.traits.clear()
    assert play.be_shot(INJURY).game.result.ending == "all-dead"


@pytest.mark.rule("injury.ignore")
def test_an_ignored_injury_tells_when_the_scene_ends_and_is_harder_to_treat(fight):
    given = {"threat": 1, "ana": {"used": ["avoid"]}}
    play = fight(foe={"lethal": True}, bo={"zone": "b"}, given=given).be_shot(INJURY).pick("ignore")
    play.dice("bo", *HIT, *INJURY, *HIT).do("shoot:foe:gun")
    assert play.rolls()[-1]["difficulty"] == 2
    assert (play.actor("ana").status, play.sheet("ana").injury, play.difficulty("treat:ana")) == ("down", "stable", 3)


@pytest.mark.rule("task.first-aid")
@pytest.mark.parametrize(("faces", "injury"), [((12, 19), "stable"), (MISS, "dying")])
def test_first_aid_stabilises_a_patient_in_reach(casualty, faces, injury):
    play = casualty(lethal=True)
    assert "not within Reach" in play.refusal("aid:bo")
    play.dice("ana", *faces).dice("foe", *WIDE).do("approach:bo", "aid:bo")
    assert ("Daring + Medicine" in play.text(), play.rolls()[0]["difficulty"]) == (True, 1)
    assert (play.sheet("bo").injury, play.actor("bo").up) == (injury, False)


@pytest.mark.rule("task.first-aid")
def test_two_momentum_put_the_patient_back_in_the_fight(casualty):
    play = casualty(momentum=2).dice("ana", 12, 19).dice("foe", *WIDE).do("approach:bo", "aid:bo", "rally:bo")
    assert (play.question.actor, play.sheet("bo").ignoring, play.pools) == ("bo", True, (0, 0))


@pytest.mark.rule("injury.treat")
@pytest.mark.parametrize(("faces", "cured"), [(HIT, True), ((12, 19), False)])
def test_treatment_removes_an_injury_with_its_wounds(accident, faces, cured):
    play = accident().dice("ana", 12, 19).do("aid:bo").dice("ana", *faces).do("treat:bo")
    assert "Control + Medicine" in play.text()
    assert (play.actor("bo").up, len(play.traits("wound"))) == (cured, not cured)


@pytest.mark.rule("injury.treat")
def test_there_is_no_treatment_in_a_fight(casualty):
    assert "treat:bo" not in casualty().pick("approach:bo").options


@pytest.mark.rule("injury.treat")
def test_one_leftover_wound_goes_and_another_for_two_momentum(task):
    wounds = lever(*({"trait": id_} for id_ in ("wounded-arm", "wounded-leg", "concussion")))
    play = task(things=wounds).do("use:lever").dice("ana", 1, 1).do("treat:ana", "treat:concussion")
    assert (play.traits("wound"), play.pools) == (["wounded-leg"], (0, 0))


@pytest.mark.rule("injury.treat")
def test_an_officer_can_start_with_an_old_wound_and_have_it_treated(task):
    play = task(2, ana={"traits": ["concussion"]})
    assert play.difficulty("use:console") == 3
    assert play.dice("ana", *HIT).do("treat:ana").difficulty("use:console") == 2


@pytest.mark.rule("task.first-aid")
def test_someone_struck_down_while_hiding_can_be_given_first_aid(task):
    play = task(bo={}, things=lever({"harm": 4, "lethal": True, "who": "bo"}), given={"bo": BARE}).do("hide")
    play.dice("hazard", *INJURY).do("use:lever").dice("ana", 12, 19).do("aid:bo")
    assert play.sheet("bo").injury == "stable"


@pytest.mark.rule("scene.bounds")
def test_no_option_gives_away_an_enemy_who_has_fallen_unseen(task):
    stalker = {"stalks": True, "awareness": "active", "pace": 0, "zone": "closet"}
    play = task(foe=stalker, things=lever({"harm": 4, "who": "foe"}))
    play.dice("hazard", *INJURY).do("use:lever", "go:closet")
    assert (play.actor("foe").up, play.view.contacts) == (False, ())
    assert "capture:foe" not in play.options
    assert "capture:foe" in play.dice("ana", *MISS).do("search").options
