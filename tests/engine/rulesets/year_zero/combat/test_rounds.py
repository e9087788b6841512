import pytest

from engine.world.actors import add_actor
from tests.engine.rulesets.year_zero.helpers import WITH_BO, actor, fight, order, scene, sheet, sixes, stance

STILL = 'npcs.post = { like = "thug", name = "post", pace = 0 }\n'
"""It draws a card, and can do nothing with it from a distance."""


def barge_in(play, *faces):
    return play.dice("initiative", *faces).pick("hurry", "go:store")


@pytest.mark.rule("init.cards")
class TestCards:
    def test_the_lowest_goes_first_and_cards_last_the_fight(self, start):
        play = barge_in(start(scene('npcs.thug.zone = "store"')), 7, 2)
        assert (order(play), play.question.kind) == ([("thug", 2), ("ada", 7)], "block")
        play.dice("thug", 2, 2, 2).pick("accept", "wait")
        assert (play.view.round, order(play)) == (2, [("thug", 2), ("ada", 7)])

    @pytest.mark.rule("xeno.speed")
    def test_a_creature_with_speed_two_has_two_cards_two_goes_and_one_health(self, start):
        play = barge_in(start(scene('npcs.beast = { zone = "store", speed = 2 }')), 1, 4, 8)
        assert (order(play), sheet(play, "beast").health) == ([("ada", 1), ("beast", 5), ("beast", 10)], 9)
        assert "Initiative: Ada 1 and the beast 5 (and 10)." in play.text()
        play.dice("beast", 1, 2, 2, 1, 2, 2).dice("ada", 1).pick("wait")
        assert (play.kinds().count("closed"), play.kinds().count("creature-attacked")) == (1, 2)

    def test_a_latecomer_draws_what_is_left_and_then_cards_are_shared_or_come_from_a_second_deck(self, start):
        play = fight(start(scene(STILL + "npcs.beast.pace = 0")), "ada", "post", *(f"post#{n}" for n in range(2, 9)))
        play.dice("initiative", 1, 1)
        for kind in ("post", "post", "beast"):
            with play.editing() as world:
                add_actor(world, kind, "hall")
        cards = dict(order(play))
        assert (cards["post#9"], cards["post#10"], cards["beast"]) == (10, cards["post"], 1)
        assert order(play)[:2] == [("ada", 1), ("beast", 1)]


@pytest.mark.rule("init.swap")
class TestSwap:
    def test_the_crew_swap_at_the_start_of_the_fight_or_a_round_and_never_within_one(self, start):
        play = barge_in(start(scene(WITH_BO + STILL.replace("}", ', zone = "store" }'))), 9, 1, 4)
        assert order(play) == [("bo", 1), ("post", 5), ("ada", 9)]
        play.pick("swap:bo:ada")
        assert (order(play)[0], play.question.kind) == (("ada", 1), "action")
        assert not [id_ for id_ in play.options if id_.startswith("swap")]
        assert play.pick("wait").question.kind == "action"
        assert play.pick("reorder").question.text.args["left"] == "both"
        assert play.pick("wait").options == ["keep", "swap:ada:bo"]
        assert play.pick("keep", "wait").question.kind == "action"

    def test_those_who_have_just_swapped_are_not_asked_again(self, start):
        play = start(scene(WITH_BO + 'crew.cy = { name = "Cy", zone = "hall" }'), players=3)
        assert fight(play, "ada", "bo", "cy", "dummy", swapping=True).pick("swap:ada:cy").question.kind == "action"

    def test_nobody_is_asked_when_no_enemy_acts_between_them_and_a_companion(self, start):
        play = barge_in(start(scene(WITH_BO + STILL.replace("}", ', zone = "store" }'))), 1, 1, 1)
        assert play.question.kind == "action"

    @pytest.mark.parametrize(("radio", "kind"), [("true", "swap"), ("false", "action")])
    def test_they_must_be_able_to_talk(self, start, radio, kind):
        play = start(scene(f'crew.bo.zone = "aft"\nrules.radio = {radio}'), players=2)
        fight(play, "ada", "bo", "dummy", swapping=True)
        assert play.question.kind == kind


@pytest.mark.rule("action.budget")
class TestBudget:
    def test_a_slow_action_leaves_only_a_fast_one(self, start):
        play = fight(start(scene('crew.ada.gear = ["pistol"]')), "ada", "dummy").dice("ada", 2, 2, 2)
        assert "slow action" in play.pick("shoot:dummy", "accept").refusal("shoot:dummy")
        assert play.pick("go:aft").view.round == 2

    def test_two_fast_actions_are_a_whole_go(self, start):
        assert fight(start(scene()), "ada", "dummy").pick("go:aft", "go:hall").view.round == 2

    def test_a_block_before_the_go_comes_out_of_it(self, start):
        play = fight(start(scene()), "thug", "ada").dice("thug", 2, 2, 2).dice("ada", 2, 2, 2).pick("block")
        assert play.question.text.args["left"] == "one"

    @pytest.mark.parametrize(
        ("picks", "kind"), [(["open:store", "wait"], "block"), (["open:store", "shut:store"], "action")]
    )
    def test_a_block_after_the_go_needs_an_action_kept_back(self, start, picks, kind):
        play = fight(start(scene()), "ada", "thug").dice("thug", *[2, 2, 2] * (kind == "action")).pick(*picks)
        assert play.question.kind == kind


def costs(play):
    return {option.verb: option.cost.key.removeprefix("cost-") for option in play.question.options if option.cost}


KIT = """
items.pistol.weapon.full_auto = true
items.suit = { name = "suit", suit.armour = 1 }
items.vest = { name = "vest", suit.armour = 1 }
items.pills = { name = "pills", dose.stress = -1 }
items.knife = { name = "knife", weapon = { range = "short", thrown = true } }
zones.hall = { cover = "furniture", items = ["club"] }
crew.ada.gear = ["pistol", "vest", "suit", "pills", "knife"]
crew.bo.zone = "hall"
topics.truce = { npc = "dummy", label = "Offer a truce", check = { skill = "manipulation" } }
"""


@pytest.mark.rule("action.slow", "action.fast")
def test_each_action_has_its_price(start):
    play = fight(start(scene(KIT), players=2), "ada", "bo", "dummy")
    prices = costs(play)
    prices |= costs(play.pick("approach:dummy"))
    prices |= costs(play.pick("draw:knife", "wait"))
    slow = {"attack", "shoot", "burst", "throw", "order", "ask", "wear"}
    fast = {"go", "open", "approach", "draw", "drop", "take", "shove", "retreat", "aim", "cover", "overwatch", "dose"}
    assert {verb: prices[verb] for verb in slow | fast} == dict.fromkeys(slow, "slow") | dict.fromkeys(fast, "fast")


@pytest.mark.rule("action.fast")
def test_a_weapon_picked_up_goes_straight_into_an_empty_hand(start):
    play = fight(start(scene('zones.hall.items = ["pistol"]')), "ada", "dummy").pick("take:pistol")
    assert "shoot:dummy" in play.options


@pytest.mark.rule("move.run")
class TestRunning:
    def test_closing_in_is_a_run_and_an_engaged_enemy_bars_the_next(self, start):
        play = fight(start(scene()), "ada", "dummy@aft").pick("go:aft", "approach:dummy")
        assert (actor(play).engaged, "Break away first" in play.refusal("go:hall")) == (["dummy"], True)

    def test_the_prone_crawl_once_a_round_or_get_up(self, start):
        play = start(scene('zones.aft.features = ["cluttered"]'))
        fight(play, "ada", "dummy").dice("ada", 2, 2, 2).pick("go:aft", "accept", "wait", "go:hall")
        assert ("slow action" in play.refusal("go:aft"), costs(play)["stand"]) == (True, "fast")
        assert not stance(play.pick("stand")).prone


def locked(terms="", more=""):
    door = f'{{ between = ["hall", "store"], kind = "door", state = "locked"{terms} }}'
    return scene(f'borders = [{{ between = ["hall", "aft"] }}, {door}]\n{more}')


def door(play):
    return play.world.state.doors["hall/store"]


@pytest.mark.rule("move.doors")
class TestDoors:
    def test_in_a_fight_opening_is_one_fast_action_and_going_through_another(self, start):
        play = fight(start(scene()), "ada", "dummy")
        assert "is shut" in play.refusal("go:store")
        assert play.pick("open:store", "go:store").view.round == 2

    def test_in_stealth_an_unlocked_door_costs_nothing(self, start):
        assert start(scene()).pick("go:store").view.moves == 1

    def test_ten_damage_breaks_a_locked_door(self, start):
        play = fight(start(locked(more='crew.ada.gear = ["club"]')), "ada", "dummy")
        for damage, state in ((4, "locked"), (8, "locked"), (12, "broken")):
            play.dice("ada", 6, 6, 6).pick("force:store", "accept", "wait")
            assert (door(play).damage, door(play).state) == (damage, state)

    def test_a_sturdy_door_rolls_its_armour(self, start):
        play = fight(start(locked(", armour = 2", 'crew.ada.gear = ["club"]')), "ada", "dummy")
        assert door(play.dice("ada", 6, 2, 2, 6, 2).pick("force:store", "accept")).damage == 1

    @pytest.mark.parametrize(("successes", "damage"), [(1, 10), (0, 5)])
    def test_in_stealth_forcing_it_is_a_turn_of_heavy_machinery(self, start, successes, damage):
        play = start(locked()).dice("ada", *sixes(successes, of=3)).pick("force:store", *["accept"] * (not successes))
        assert (door(play).damage, play.view.turn) == (damage, 2)

    @pytest.mark.parametrize("successes", [0, 1])
    def test_an_electronic_lock_gets_one_try_at_comtech(self, start, successes):
        assert "hack:store" not in start(locked()).options
        play = start(locked(", electronic = true")).dice("ada", *sixes(successes, of=3))
        play.pick("hack:store", *["accept"] * (not successes))
        assert ("go:store" in play.options, "hack:store" in play.options) == (bool(successes), False)

    def test_a_key_unlocks_and_locks_it_and_a_torch_welds_it(self, start):
        kit = 'items.key.name = "key"\nitems.torch = { name = "torch", welds = true }\ncrew.ada.gear = ["key", "torch"]'
        play = fight(start(locked(', key = "key"', kit)), "ada", "dummy")
        assert (door(play.pick("unlock:store")).state, door(play.pick("lock:store")).state) == ("shut", "locked")
        assert door(start(scene(kit)).pick("weld:store")).state == "welded"


@pytest.mark.rule("char.traitor")
def test_a_feud_ends_after_three_rounds_with_no_blow(start):
    play = start(scene(WITH_BO), players=2).dice("bo", 2, 2, 2).dice("ada", 2).dice("initiative", 1, 1)
    play.pick("pounce:bo", "betray", "accept", "keep", *["wait"] * 5)
    assert (play.view.round, actor(play).side) == (3, "crew")
    assert actor(play.pick("wait")).side == "hostile"
