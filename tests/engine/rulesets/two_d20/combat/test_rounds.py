import pytest

from engine.rulesets.two_d20.state import Stance
from tests.engine.rulesets.two_d20.helpers import BELIEVER, BLANK, HIT, MISS, WIDE, lever

SHOOT = "shoot:foe:gun"
IN_REACH = {"reach": [("ana", "foe")]}
COVER = {"a": {"cover": "furniture"}}


def order(play):
    """Who passed or fired, in order."""
    return [event.args["who"].id for event in play.events() if event.key in ("passed", "fired")]


@pytest.mark.rule("round.order")
def test_the_crew_start_and_the_sides_alternate(fight):
    play = fight(bo={}, pal={})
    assert play.narrator.say(play.view.board.notes[0]) == "The crew are up"
    assert order(play.next_round()) == ["ana", "foe", "bo", "pal"]
    assert play.question.actor == "ana"


@pytest.mark.rule("round.order")
def test_leftovers_go_in_a_row(fight):
    assert order(fight(pal={}).next_round()) == ["ana", "foe", "pal"]


@pytest.mark.rule("round.order")
def test_the_side_that_did_not_go_last_opens_the_next_round(fight):
    play = fight(bo={}).dice("foe", *WIDE, *WIDE).pick("wait", "wait")
    assert (order(play), play.view.round) == (["ana", "foe", "bo", "foe"], 2)


@pytest.mark.rule("round.order")
def test_a_side_picks_who_goes(fight):
    assert order(fight(bo={}, pal={}).pick("defer:bo").next_round()) == ["bo", "foe", "ana", "pal"]


@pytest.mark.rule("round.order", "task.guard")
def test_letting_another_go_first_does_not_end_one_s_guard(fight):
    play = fight(bo={}, pal={}).dice("ana", *MISS).do("guard").next_round()
    assert play.pick("defer:bo").sheet("ana").stance.guarded


@pytest.mark.rule("zone.range")
@pytest.mark.parametrize(
    ("zone", "name"), [("a", "close"), ("b", "medium"), ("c", "long"), ("d", "extreme"), ("e", "extreme")]
)
def test_range_is_counted_in_zones_and_costs_nothing(fight, zone, name):
    play = fight(foe={"zone": zone})
    assert (play.option(SHOOT).label.args["range"], play.difficulty(SHOOT)) == (name, 2)


@pytest.mark.rule("zone.range", "attack.ranged")
def test_an_enemy_in_reach_adds_one_to_everything_but_melee(fight):
    play = fight(given=IN_REACH)
    assert [play.difficulty(id_) for id_ in (SHOOT, "recover", "sprint:b", "strike:foe")] == [3, 3, 1, 1]


@pytest.mark.rule("minor.budget")
def test_one_minor_action_is_free_and_each_other_costs_a_point(fight):
    play = fight(given={"momentum": 1})
    assert [play.pick(id_).pools for id_ in ("aim", "go:b", "prone")] == [(1, 0), (0, 0), (0, 1)]


@pytest.mark.rule("minor.budget")
def test_a_minor_action_can_be_bought_after_the_task_and_the_turn_ends_with_the_momentum(fight):
    play = fight(given={"momentum": 1}).dice("ana", *WIDE).do("aim", SHOOT)
    assert (play.view.round, play.question.text.key) == (1, "prompt-extra-action")
    play.dice("foe", *WIDE).pick("go:b")
    assert (play.view.round, play.actor("ana").zone, play.pools) == (2, "b", (0, 0))


@pytest.mark.rule("minor.budget")
def test_a_turn_that_is_kept_open_can_be_paid_for_in_threat_or_determination(fight):
    play = fight(ana=BELIEVER).dice("ana", *WIDE).do("prolong", "aim", SHOOT, "accept", "go:b")
    assert (play.view.round, play.pools, "surge" in play.options) == (1, (0, 1), True)


@pytest.mark.rule("minor.budget")
def test_each_kind_is_taken_once_a_turn(fight):
    assert "once a Turn" in fight().pick("go:b").refusal("go:c")


@pytest.mark.rule("minor.kinds")
def test_aiming_re_rolls_one_die(fight):
    play = fight(bo={}).dice("ana", 18, 19, 12).dice("foe", *WIDE).do("aim", SHOOT)
    assert play.rolls()[0]["successes"] == 1


@pytest.mark.rule("minor.kinds")
def test_an_aim_lapses_at_the_next_turn(fight):
    play = fight().pick("aim").next_round().dice("ana", *MISS).do(SHOOT)
    assert not play.events("rerolled")


@pytest.mark.rule("minor.kinds")
def test_a_weapon_is_drawn_with_a_minor_action_or_as_part_of_the_attack(fight):
    play = fight(given={"armed": []}).pick("draw:gun")
    assert (play.actor("ana").gear[0].held, play.rules_state.order.turns[0].minors) == (True, ["draw"])
    play = fight(given={"armed": [], "momentum": 1}).pick("prone").pick(SHOOT)
    assert (play.kinds()[:3], play.pools) == (["minor-bought", "momentum-changed", "drew"], (0, 0))


@pytest.mark.rule("minor.kinds")
def test_drawing_also_picks_up(fight):
    play = fight(zones={"a": {"items": ["knife"]}}).pick("take:knife")
    assert [(gear.kind, gear.held) for gear in play.actor("ana").gear] == [("gun", False), ("knife", True)]


@pytest.mark.rule("minor.kinds")
def test_interacting_works_a_door_or_a_quick_thing_but_not_both(fight):
    play = fight(things=lever({"add": "wins"}))
    assert "opened first" in play.refusal("go:closet")
    assert "go:closet" in play.pick("open:closet").options
    assert "once a Turn" in play.refusal("use:lever")
    assert play.next_round().pick("use:lever").wins == 1


@pytest.mark.rule("minor.kinds")
def test_a_move_goes_to_any_point_at_medium_range(fight):
    assert fight(foe={"zone": "b"}).pick("approach:foe").actor("ana").engaged == ["foe"]
    assert "approach:foe" not in fight(foe={"zone": "c"}).options


@pytest.mark.rule("minor.kinds", "task.sprint")
def test_no_move_with_an_enemy_in_reach_or_with_a_sprint(fight):
    assert "too close" in fight(given=IN_REACH).refusal("go:b")
    assert "both move and sprint" in fight().pick("go:b").refusal("sprint:c")
    assert "both move and sprint" in fight().dice("ana", *MISS).do("sprint:b").refusal("go:c")


@pytest.mark.rule("minor.kinds")
def test_nobody_drops_prone_and_stands_in_one_turn(fight):
    play = fight().pick("prone")
    assert "once a Turn" in play.refusal("stand")
    assert not play.next_round().pick("stand").sheet("ana").prone


@pytest.mark.rule("minor.prone")
@pytest.mark.parametrize(("zone", "difficulty", "momentum"), [("a", 2, 3), ("b", 3, 0)])
def test_the_prone_are_hard_to_hit_from_afar_and_easy_prey_close_by(fight, zone, difficulty, momentum):
    play = fight(foe={"zone": zone}, given={"foe": {"prone": True}}).shoot(BLANK, d20=(1, 10))
    assert (play.rolls()[0]["difficulty"], play.pools[0]) == (difficulty, momentum)


@pytest.mark.rule("minor.prone")
def test_a_blow_at_the_prone_gains_two_momentum(fight):
    play = fight(given={"foe": {"prone": True}, **IN_REACH}).dice("ana", 12, 19, 3, 3, 3).dice("foe", *MISS)
    assert play.do("strike:foe").pools == (2, 0)


@pytest.mark.rule("minor.prone")
def test_the_prone_re_roll_blank_cover_dice_and_cannot_sprint(fight):
    play = fight(zones=COVER, foe={"zone": "b"}).pick("prone")
    assert "prone" in play.refusal("sprint:b")
    play.dice("ana", 1, 3, 2).dice("foe", 1, 10, 2, 2, 3, 3).pick("wait")
    assert play.sheet("ana").stress == 11


@pytest.mark.rule("task.second")
def test_one_task_a_turn(fight):
    assert "has been taken" in fight().shoot(BLANK).refusal(SHOOT)


@pytest.mark.rule("task.second", "pool.determination")
def test_determination_buys_a_second_task_and_never_a_third(fight):
    play = fight(ana=BELIEVER, given={"ana": {"determination": 3}}).shoot(BLANK).pick("surge")
    assert (play.difficulty(SHOOT), play.sheet("ana").determination) == (2, 2)
    assert {"surge", SHOOT}.isdisjoint(play.shoot(BLANK).options)
    assert "surge" not in fight().options


@pytest.mark.rule("task.second")
def test_two_momentum_from_the_roll_itself_buy_a_harder_second_task(fight):
    assert fight().shoot(BLANK, "again", d20=(1, 1)).difficulty(SHOOT) == 3
    play = fight(given={"momentum": 6}).dice("ana", 1, 10, *BLANK).do(SHOOT, spending=True)
    assert "again" not in play.options


@pytest.mark.rule("task.kinds")
def test_assisting_adds_a_die_to_an_ally_s_next_task(fight):
    play = fight(bo={}).dice("foe", *WIDE).pick("assist:bo", "wait")
    play.dice("ana", 12).shoot(BLANK, d20=(12, 19))
    assert play.rolls()[0]["successes"] == 2


@pytest.mark.rule("task.kinds")
def test_creating_an_advantage_and_removing_a_complication_are_difficulty_two(fight):
    play = fight().dice("ana", *HIT).do("create:crossfire")
    assert (play.rolls()[0]["difficulty"], play.next_round().difficulty(SHOOT)) == (2, 1)
    play = fight(things=lever({"trait": "overheated"})).do("use:lever").dice("ana", *HIT).dice("foe", *WIDE)
    assert "Control + Engineering: 2 against Difficulty 2" in play.do("clear:overheated").text()
    assert play.traits("complication") == []


@pytest.mark.rule("task.kinds")
def test_the_scenario_s_own_tasks_can_be_done_under_fire(fight):
    play = fight(check={}).dice("ana", 12, 19).do("use:console")
    assert (play.wins, "has been taken" in play.refusal(SHOOT)) == (1, True)


@pytest.mark.rule("task.kinds")
@pytest.mark.parametrize(("cue", "reacts"), [("moves", True), ("closes", True), ("attacks", False), ("falls", False)])
def test_a_readied_task_interrupts_an_enemy_who_charges(fight, cue, reacts):
    play = fight(foe={"zone": "b", "gear": []}).pick("ready", f"when:{cue}", "wait")
    assert (play.question.kind == "action" and "reacted" in play.kinds()) == reacts
    assert (SHOOT in play.options, "aim" in play.options) == (reacts, False)


@pytest.mark.rule("task.kinds")
def test_a_readied_task_can_wait_for_an_attack_or_for_an_ally_to_fall(fight):
    play = fight().pick("ready", "when:attacks").dice("foe", *WIDE).pick("wait")
    assert (play.kinds()[-1], play.view.round) == ("reacted", 1)
    play = fight(bo={"zone": "b"}, foe={"zone": "b"}, given={"bo": {"used": ["avoid"], "determination": 0}})
    play.pick("ready", "when:falls").be_shot((2, 2, 1, 3))
    assert (play.kinds()[-1], play.question.actor) == ("reacted", "ana")


@pytest.mark.rule("task.direct", "task.second")
def test_the_commander_gives_another_a_task_at_once_with_help_once_a_scene(fight):
    play = fight(ana={"commander": True}, bo={}, pal={}).pick("direct:bo")
    assert (play.question.actor, "Only a Task" in play.refusal("aim")) == ("bo", True)
    assert play.dice("ana", 12).shoot(BLANK, d20=(12, 19)).rolls()[0]["successes"] == 2
    assert order(play.next_round()) == ["foe", "bo", "pal"]
    assert "once a scene" in play.refusal("direct:bo")
    assert "direct:bo" not in fight(bo={}).options


@pytest.mark.rule("task.second")
def test_whoever_has_been_directed_has_had_their_second_task(fight):
    play = fight(ana={"commander": True}, bo=BELIEVER).pick("direct:bo").dice("ana", 19).shoot(BLANK)
    play.dice("foe", *WIDE).pick("wait")
    assert (play.question.actor, SHOOT in play.options, "surge" in play.options) == ("bo", True, False)


@pytest.mark.rule("task.guard")
def test_a_guard_makes_attacks_harder_until_the_next_turn(fight):
    play = fight().dice("ana", *MISS).do("guard")
    assert "Insight + Security: 0 against Difficulty 0" in play.text()
    assert [play.next_round().rolls()[0]["difficulty"] for _ in range(2)] == [3, 2]


@pytest.mark.rule("task.guard")
@pytest.mark.parametrize(("faces", "guarded"), [((12, 19), True), (MISS, False)])
def test_guarding_an_ally_is_difficulty_one_and_lasts_until_their_turn(fight, faces, guarded):
    play = fight(bo={}).dice("ana", *faces).do("guard:bo")
    assert (play.sheet("bo").stance.guarded, play.sheet("ana").stance.guarded) == (guarded, False)
    assert not play.dice("foe", *WIDE).pick("wait").sheet("bo").stance.guarded


@pytest.mark.rule("task.guard")
def test_nobody_is_guarded_twice(fight):
    play = fight(bo={}).given(bo={"stance": Stance(guarded=True)})
    assert play.refusal("guard:bo") == "Attacks on Bo are harder already."


@pytest.mark.rule("task.recover")
def test_recovering_restores_avoidance_buys_stress_and_makes_cover_better(fight):
    play = fight(zones=COVER, given={"ana": {"stress": 5, "used": ["avoid"]}})
    play.dice("ana", 1, 1).do("recover", "recover", "recover")
    assert "Fitness + Command: 4 against Difficulty 2" in play.text()
    assert (play.sheet("ana").stress, play.sheet("ana").used) == (9, [])
    assert play.dice("ana", 5, 3).be_shot((2, 2, 3, 3)).sheet("ana").stress == 7


@pytest.mark.rule("task.recover")
def test_a_failed_recovery_gives_nothing(fight):
    play = fight(given={"ana": {"used": ["avoid"]}}).dice("ana", 12, 19).do("recover")
    assert (play.sheet("ana").used, play.sheet("ana").stance.braced) == (["avoid"], False)


@pytest.mark.rule("task.sprint")
def test_a_sprint_is_one_zone_and_one_more_for_each_momentum(fight):
    play = fight().dice("ana", *HIT).do("sprint:b", "sprint:c", "sprint:d")
    assert "Fitness + Security: 2 against Difficulty 0" in play.text()
    assert (play.actor("ana").zone, play.pools) == ("d", (0, 0))


@pytest.mark.rule("task.sprint")
def test_nobody_sprints_twice_in_a_round(fight):
    play = fight(ana=BELIEVER).pick("surge").dice("ana", *MISS).do("sprint:b")
    assert "twice in a Round" in play.refusal("sprint:c")


@pytest.mark.rule("task.sprint", "task.cost")
@pytest.mark.parametrize(("answer", "zone", "complications"), [("accept", "a", []), ("force", "b", ["winded"])])
def test_terrain_can_stop_a_sprint_unless_it_succeeds_at_a_cost(fight, answer, zone, complications):
    play = fight(zones={"b": {"features": ["cluttered"]}})
    assert (play.difficulty("sprint:b"), play.difficulty("sprint:vent")) == (1, 2)
    play.dice("ana", *MISS).do("sprint:b", answer)
    assert (play.actor("ana").zone, play.traits("complication")) == (zone, complications)


@pytest.mark.rule("task.sprint", "minor.kinds")
def test_a_sprint_or_a_move_can_end_within_someone_s_reach(fight):
    play = fight(foe={"zone": "b"}).dice("ana", *MISS).do("sprint:b", "approach:foe")
    assert (play.actor("ana").engaged, play.rules_state.order.turns[0].minors) == (["foe"], [])
    assert "approach:foe" not in fight(foe={"zone": "b"}).pick("go:b", "aim").options


@pytest.mark.rule("task.sprint")
def test_a_failed_sprint_out_of_reach_gets_away_only_at_a_cost(fight):
    play = fight(given=IN_REACH).dice("ana", *MISS).pick("sprint:b", "roll", "accept")
    assert (play.kinds()[-1], play.actor("ana").engaged) == ("stumbled", ["foe"])
    play = fight(given=IN_REACH).dice("ana", *MISS).pick("sprint:b", "roll", "force")
    assert (play.actor("ana").zone, len(play.traits("complication"))) == ("b", 1)


@pytest.mark.rule("pool.threat")
def test_a_creature_spends_threat_to_open_a_door_close_in_and_strike_in_one_turn(fight):
    play = fight(foe={"gear": [], "creature": True, "tenacity": 1.0}, given={"threat": 1})
    play.dice("ana", *MISS).do("open:closet", "sprint:closet").pick("shut:a", "wait")
    assert ("punched" in play.kinds(), play.pools[1]) == (True, 0)
