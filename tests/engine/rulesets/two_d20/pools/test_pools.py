import pytest

from tests.engine.rulesets.two_d20.helpers import BELIEVER, BLANK, HIT, INJURY, MISS, WIDE, lever

USE = "use:console"


@pytest.mark.rule("pool.momentum")
def test_the_pool_holds_six_and_loses_one_a_scene(task):
    play = task(1, given={"momentum": 5}).dice("ana", 1, 1).do(USE)
    assert play.pools == (6, 0)
    assert play.wait_until(6).pools == (6, 0)
    assert play.wait_until(7).pools == (5, 0)


@pytest.mark.rule("pool.momentum")
def test_an_immediate_spend_is_paid_in_threat_where_momentum_runs_out(fight):
    assert fight(given={"momentum": 1}).pick("hinder:foe").pools == (0, 1)


@pytest.mark.rule("pool.threat")
@pytest.mark.parametrize(("difficulty", "threat"), [("easy", 2), ("normal", 4), ("hard", 6)])
def test_threat_starts_at_two_an_officer(start_game, difficulty, threat):
    play = start_game({"difficulty": difficulty}, fight=False, bo={}, rules={"threat_per_officer": None})
    assert play.pools == (0, threat)


@pytest.mark.rule("pool.threat")
def test_an_npc_banks_into_threat(fight):
    play = fight().dice("foe", 1, 10, 2, 2, 3, 3).given(ana={"stress": 3}, momentum=2).pick("wait", "avoid")
    assert play.pools == (0, 1)


@pytest.mark.rule("pool.threat")
def test_an_npc_buys_dice_with_threat(fight):
    play = fight(given={"threat": 4}).dice("foe", 19, *WIDE).pick("wait")
    assert (play.events("dice-bought")[0].args["who"].id, play.pools) == ("foe", (0, 3))


@pytest.mark.rule("pool.threat")
@pytest.mark.parametrize(("rank", "left"), [("minor", 2), ("notable", 1)])
def test_the_director_buys_reinforcements_out_of_sight(task, rank, left):
    play = task(
        foe={"zone": None, "rank": rank, "pace": 0},
        reinforcements={"help": {"npc": "foe", "zone": "closet"}},
        director={"enabled": True},
        given={"threat": 3},
    )
    with play.editing() as world:
        world.door(world.zone_map.borders["a"]["closet"]).state = "welded"
    assert (play.wait_until(5).actor("foe").zone, play.pools) == ("closet", (0, left))


@pytest.mark.rule("pool.threat")
@pytest.mark.parametrize(("threat", "bought"), [(1, 0), (3, 1)])
def test_the_director_buys_a_complication_for_two(task, threat, bought):
    play = task(director={"enabled": True}, given={"threat": threat}).wait_until(5)
    assert (len(play.traits("complication")), play.pools) == (bought, (0, 1))


@pytest.mark.rule("pool.determination")
def test_determination_sets_down_a_die_that_shows_one_and_counts_toward_the_five(task):
    play = task(3, ana=BELIEVER).pick(USE, "resolve")
    assert ("buy:2" in play.options, "buy:3" in play.options) == (True, False)
    play.dice("ana", 12, 19).do("roll")
    assert (play.wins, play.sheet("ana").determination) == (1, 0)


@pytest.mark.rule("pool.determination")
def test_determination_re_rolls_the_misses(task):
    play = task(2, ana=BELIEVER).dice("ana", 12, 19, 12).do(USE, "reroll")
    assert (play.wins, play.sheet("ana").determination) == (1, 0)


@pytest.mark.rule("pool.determination")
def test_determination_buys_an_advantage(task):
    play = task(2, ana=BELIEVER).dice("ana", 12, 19).do(USE, "inspire")
    assert (play.wins, play.traits("advantage"), play.sheet("ana").determination) == (1, ["baseline"], 0)


@pytest.mark.rule("pool.determination")
@pytest.mark.parametrize(("tags", "fits"), [([], False), (["mercy"], True)])
def test_a_value_must_fit_the_task_or_the_scene(task, tags, fits):
    play = task(2, ana={"values": [{"text": "Be kind.", "tags": ["mercy"]}]}, zones={"a": {"tags": tags}})
    assert ("resolve" in play.pick(USE).options) == fits


@pytest.mark.rule("pool.determination")
def test_a_value_that_gets_in_the_way_earns_a_point_once_a_scene(task):
    play = task(1, ana=BELIEVER).pick(USE, "doubt")
    assert (play.traits("complication"), play.sheet("ana").determination) == (["interference"], 2)
    assert "doubt" not in play.options


@pytest.mark.rule("pool.determination")
def test_nobody_holds_more_than_three(task):
    assert task(things=lever({"determination": 3})).do("use:lever").sheet("ana").determination == 3


@pytest.mark.rule("npc.classes")
@pytest.mark.parametrize(
    ("rank", "threat", "stands", "left"),
    [("minor", 2, False, 2), ("notable", 1, False, 1), ("notable", 2, True, 0), ("major", 2, True, 0)],
)
def test_which_npcs_pay_to_avoid_an_injury(fight, rank, threat, stands, left):
    play = fight(foe={"rank": rank}, given={"threat": threat}).shoot(INJURY)
    assert (play.actor("foe").up, play.pools[1]) == (stands, left)


@pytest.mark.rule("npc.classes")
def test_a_notable_npc_avoids_once_a_scene(fight):
    play = fight(foe={"rank": "notable"}, given={"threat": 2, "foe": {"used": ["avoid"]}}).shoot(INJURY)
    assert not play.actor("foe").up


@pytest.mark.rule("npc.classes")
def test_a_major_npc_can_take_a_wound_instead_and_then_fight_on_by_determination(fight):
    play = fight(foe={"rank": "major"}).shoot(INJURY)
    assert (play.sheet("foe").injury, len(play.traits("wound"))) == (None, 1)
    play = fight(foe={"rank": "major"}, given={"foe": {"used": ["avoid"]}}).shoot(INJURY)
    assert (play.sheet("foe").injury, play.actor("foe").up, play.sheet("foe").determination) == ("stunned", True, 0)


@pytest.mark.rule("scene.bounds", "char.stats")
def test_the_end_of_a_fight_ends_the_scene(fight):
    play = fight(given={"momentum": 2, "ana": {"stress": 1, "used": ["avoid"]}}).shoot(INJURY)
    assert (play.view.mode, play.pools, play.sheet("ana").stress, play.sheet("ana").used) == ("stealth", (1, 0), 12, [])


@pytest.mark.rule("scene.bounds")
def test_a_new_act_and_a_new_fight_each_begin_a_scene(task):
    acts = {"one": {"title": "One"}, "two": {"title": "Two"}}
    assert task(acts=acts, things=lever({"act": "two"}), given={"momentum": 2}).do("use:lever").pools == (1, 0)
    assert task(foe={"side": "neutral"}, given={"momentum": 2}).do("attack:foe").pools == (1, 0)


@pytest.mark.rule("scene.bounds")
def test_the_stunned_stay_down_for_six_turns(fight):
    play = fight().shoot(INJURY).do("go:closet", "shut:a")
    assert not play.wait_until(6).actor("foe").up
    assert play.wait_until(7).actor("foe").up


@pytest.mark.rule("injury.captives")
def test_a_captive_is_disarmed_and_stays_out_of_it(fight):
    play = fight().shoot(INJURY).dice("ana", 12, 19).do("capture:foe").wait_until(10)
    foe = play.actor("foe")
    assert (foe.up, foe.side, foe.gear, play.view.mode) == (True, "neutral", [], "stealth")
    assert "take:gun" in play.options


@pytest.mark.rule("injury.captives")
def test_a_captive_who_joins_the_crew_is_no_longer_tied_up(fight):
    play = fight(things=lever({"direct": "foe", "side": "crew"})).shoot(INJURY).dice("ana", 12, 19).do("capture:foe")
    assert [condition.key for condition in play.view.contacts[0].sheet.conditions] == ["condition-captive"]
    assert play.do("use:lever").view.crew[1].sheet.conditions == ()


@pytest.mark.rule("scene.traits")
def test_a_trait_bears_on_its_tags_alone_and_lasts_the_scene_unless_it_is_a_wound(task):
    play = task(2, things=lever({"trait": "baseline"}, {"trait": "crossfire"})).do("use:lever")
    assert play.difficulty(USE) == 1
    assert play.wait_until(7).difficulty(USE) == 2
    play = task(2, things=lever({"trait": "concussion"})).do("use:lever")
    assert play.wait_until(7).difficulty(USE) == 3


@pytest.mark.rule("scene.traits")
def test_a_scenario_can_clear_a_trait_and_move_the_pools(task):
    effects = lever({"trait": "baseline"}, {"clear": "baseline"}, {"momentum": 9}, {"threat": -9})
    play = task(things=effects, given={"threat": 2}).do("use:lever")
    assert (play.traits("advantage"), play.pools) == ([], (6, 0))


@pytest.mark.rule("spend.table")
def test_no_panel_opens_when_nothing_can_be_afforded(fight):
    play = fight().dice("ana", *HIT, *BLANK).pick("shoot:foe:gun", "roll")
    assert play.question.kind == "action"


@pytest.mark.rule("spend.table")
def test_damage_is_bought_a_point_at_a_time_from_the_roll_and_then_the_pool(fight):
    play = fight(given={"momentum": 2}).shoot((1, 3, 3, 3), "damage", "damage", d20=(1, 10))
    assert (play.sheet("foe").stress, play.pools) == (7, (1, 0))


@pytest.mark.rule("spend.table")
def test_a_point_ignores_two_resistance_and_can_be_spent_again(fight):
    play = fight(foe={"resistance": 5}, given={"momentum": 2}).shoot((2, 2, 3, 3), "pierce", "pierce")
    assert (play.sheet("foe").stress, play.pools) == (7, (0, 0))


@pytest.mark.rule("spend.table")
def test_the_blank_damage_dice_are_re_rolled_once_a_round(fight):
    play = fight(given={"momentum": 3}).dice("ana", *HIT, 1, 3, 3, 4, 2, 3, 3)
    assert "reroll" not in play.do("shoot:foe:gun", "reroll", spending=True).options
    assert (play.pick("done").sheet("foe").stress, play.pools) == (7, (2, 0))


@pytest.mark.rule("spend.table")
def test_two_points_disarm(fight):
    play = fight(given={"momentum": 2}).shoot(BLANK, "disarm")
    assert (play.actor("foe").gear, "take:gun" in play.options, play.pools) == ([], True, (0, 0))


@pytest.mark.rule("spend.table")
def test_two_points_deal_half_rounded_down_to_a_second_target_in_reach_of_the_first(fight):
    play = fight(pal={}, given={"momentum": 2, "reach": [("foe", "pal")]}).shoot(INJURY, "also:pal")
    assert (play.sheet("pal").stress, play.pools) == (8, (0, 0))
    play = fight(pal={}, given={"momentum": 2}).dice("ana", *HIT, *BLANK).do("shoot:foe:gun", spending=True)
    assert "also:pal" not in play.options


@pytest.mark.rule("spend.table")
def test_the_initiative_is_kept_but_not_twice_running(fight):
    play = fight(bo={}, crew={"cy": {"name": "Cy", "zone": "a"}}, given={"momentum": 4}).pick("keep", "wait")
    assert (play.question.actor, play.rules_state.order.done, play.pools) == ("bo", ["ana"], (2, 0))
    assert "keep" not in play.options


@pytest.mark.rule("spend.table")
def test_hindering_adds_up_and_spoils_one_task(fight):
    play = fight(given={"momentum": 4}).pick("hinder:foe", "hinder:foe")
    assert (play.pools, play.next_round().rolls()[0]["difficulty"]) == ((0, 0), 4)
    assert play.next_round().rolls()[0]["difficulty"] == 2


@pytest.mark.rule("spend.table")
def test_two_points_create_an_advantage(task):
    play = task(1).dice("ana", 1, 12).do(USE, "advantage")
    assert (play.traits("advantage"), play.pools) == (["baseline"], (0, 0))


@pytest.mark.rule("spend.table")
def test_each_point_buys_the_next_true_answer(task):
    play = task(1, check={"answers": ["It is old.", "It is awake."]}, given={"momentum": 3})
    play.dice("ana", 12, 19).do(USE, "learn", "learn")
    assert ("It is old.\nMomentum: 1 spent, now 1.\nIt is awake." in play.text(), play.pools) == (True, (1, 0))


@pytest.mark.rule("spend.table")
def test_in_a_fight_the_true_answer_is_the_target_s_sheet(fight):
    play = fight(given={"momentum": 1})
    assert not play.view.contacts[0].sheet.sections
    assert play.shoot(BLANK, "learn:foe").view.contacts[0].sheet.sections


@pytest.mark.rule("spend.table")
def test_nothing_is_spent_on_a_failure(fight):
    play = fight(given={"momentum": 6}).dice("ana", *MISS).pick("shoot:foe:gun", "roll")
    assert play.question.kind == "action"
