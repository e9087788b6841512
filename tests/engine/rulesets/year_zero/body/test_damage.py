import pytest

from tests.engine.rulesets.year_zero.helpers import (
    WITH_BO,
    actor,
    event_values,
    fight,
    sheet,
    sixes,
    skill_test,
    with_effects,
)

WINDED = (1, 1, 1)
"""A critical injury with no effect, and a calm panic roll."""
FELL_BO = '{ damage = 3, who = "bo" }'
COLD_BLOOD = 'talents.ice = { name = "ice", perk = "cold-blood" }\ncrew.ada.talents = ["ice"]\n'


def armoured(rating):
    return f'items.vest = {{ name = "vest", suit.armour = {rating} }}\ncrew.ada.gear = ["vest"]\n'


@pytest.mark.rule("damage.armour", "stress.gain")
@pytest.mark.parametrize(("stopped", "health", "stress"), [(0, 1, 1), (1, 2, 1), (3, 3, 0)])
def test_each_six_on_the_armour_dice_stops_a_point(start, stopped, health, stress):
    play = start(with_effects(armoured(4), x="{ damage = 2 }")).dice("ada", *sixes(stopped, of=4)).pick("use:x")
    assert (sheet(play).health, sheet(play).stress) == (health, stress)


@pytest.mark.rule("damage.armour")
@pytest.mark.parametrize(("rating", "dice"), [(1, 1), (5, 3), (6, 3)])
def test_piercing_halves_armour_rounding_up(start, rating, dice):
    play = start(with_effects(armoured(rating), x="{ damage = 1, piercing = true }")).pick("use:x")
    assert [len(faces.dice) for faces in event_values(play, "armour-rolled", "dice")] == [dice]


@pytest.mark.rule("damage.armour")
def test_only_the_suit_that_is_worn_counts(start):
    suits = 'items.plate = { name = "plate", suit.armour = 5 }\nzones.hall.items = ["plate"]\n'
    play = start(with_effects(armoured(2) + suits, x="{ damage = 1 }")).pick(
        "take:plate", "use:x", "wear:plate", "use:x"
    )
    assert [len(faces.dice) for faces in event_values(play, "armour-rolled", "dice")] == [2, 5]


@pytest.mark.rule("damage.broken", "panic.triggers")
def test_at_no_health_they_are_broken_and_each_further_hit_is_another_injury(start):
    play = start(with_effects(WITH_BO, x='{ damage = 9, who = "bo" }')).dice("bo", *WINDED).pick("use:x")
    assert (sheet(play, "bo").health, actor(play, "bo").up) == (0, False)
    assert [kind for kind in play.kinds() if kind in ("broken", "injured", "panic-rolled")] == [
        "broken",
        "injured",
        "panic-rolled",
    ]
    play.dice("bo", 1, 2, 1).pick("use:x")
    assert (event_values(play, "injury-rolled", "injury"), sheet(play, "bo").health) == (["stunned"], 0)


@pytest.mark.rule("damage.broken")
def test_the_broken_can_only_crawl(start):
    ada_falls = with_effects(WITH_BO + 'crew.ada.gear = ["pistol"]', x='{ damage = 3, who = "ada" }')
    play = fight(start(ada_falls, players=2), "bo", "ada", "dummy")
    play.dice("ada", *WINDED).pick("use:x", "wait")
    assert (play.question.actor, sorted(play.options)) == ("ada", ["go:aft", "wait"])
    assert play.option("go:aft").cost.key == "cost-slow"


@pytest.mark.rule("damage.recover")
def test_first_aid_restores_a_point_per_success_and_only_to_the_broken(start):
    play = start(with_effects(WITH_BO, x=FELL_BO)).dice("bo", *WINDED).pick("use:x")
    play.dice("ada", *sixes(2, of=3)).pick("aid:bo", "accept")
    assert (sheet(play, "bo").health, actor(play, "bo").up) == (2, True)
    assert "aid:bo" not in play.options


@pytest.mark.rule("damage.recover")
def test_the_broken_get_up_after_a_whole_turn_and_then_mend_only_by_resting(start):
    play = start(with_effects(WITH_BO, x=FELL_BO)).dice("bo", *WINDED).pick("use:x")
    seen = [sheet(play.pick(action), "bo").health for action in ("wait", "wait", "wait", "rest", "rest", "rest")]
    assert seen == [0, 1, 1, 2, 3, 3]


@pytest.mark.rule("damage.recover")
def test_a_companion_gets_a_fallen_player_up(start):
    play = start(with_effects(WITH_BO, x='{ damage = 3, who = "ada" }')).dice("ada", *WINDED).pick("use:x")
    assert play.question.actor == "bo"
    assert play.option("aid:ada").merit > 0


def felling_a_thug(start, toml=""):
    play = start(with_effects(toml, x='{ spawn = "thug", zone = "hall" }, { damage = 9, who = "thug" }'))
    return play.dice("thug", 1, 1).pick("use:x")


@pytest.mark.rule("damage.coup")
@pytest.mark.parametrize(("successes", "alive"), [(0, False), (1, True)])
def test_killing_the_broken_takes_a_failed_empathy_roll_and_stresses_either_way(start, successes, alive):
    play = felling_a_thug(start, "crew.ada.stress = 2").dice("ada", *sixes(successes, of=3)).pick("finish:thug")
    assert (actor(play, "thug").alive, sheet(play).stress) == (alive, 3)
    assert "finish:thug" not in play.options


@pytest.mark.rule("damage.coup", "char.talents")
def test_the_cold_blooded_need_no_roll(start):
    play = felling_a_thug(start, COLD_BLOOD).pick("finish:thug")
    assert (actor(play, "thug").alive, sheet(play).stress, play.events("empathy-rolled")) == (False, 0, [])


@pytest.mark.rule("stress.relief")
def test_a_turn_of_rest_relieves_a_point(start):
    play = start(with_effects("crew.ada.stress = 3"))
    assert [sheet(play.pick(action)).stress for action in ("wait", "rest", "rest")] == [3, 2, 1]


@pytest.mark.rule("stress.relief")
def test_a_rest_that_a_skill_roll_interrupts_counts_for_nothing(start):
    play = start(with_effects("crew.ada.stress = 1", x='{ hazards = { flooded = true }, zone = "hall" }')).pick("use:x")
    play.dice("ada", *sixes(1, of=4)).pick("rest")
    assert sheet(play).stress == 1


@pytest.mark.rule("stress.relief")
def test_a_drug_relieves_stress_and_is_used_up(start):
    pills = 'items.pills = { name = "pills", dose = { count = 2, stress = -2 } }\n'
    play = start(with_effects(pills + 'crew.ada = { stress = 5, gear = ["pills"] }')).pick("dose:pills", "dose:pills")
    assert (sheet(play).stress, actor(play).gear) == (1, [])


@pytest.mark.rule("stress.gain")
def test_a_dreadful_place_and_a_dreadful_kind_each_stress_once(start):
    dread = "zones.aft.dread = 2\nnpcs.dummy = { dread = 1, side = 'neutral' }\n"
    play = start(with_effects(WITH_BO + dread, x='{ spawn = "dummy", zone = "hall" }')).pick(
        "use:x", "wait", "use:x", "wait"
    )
    assert (sheet(play).stress, len(play.events("stress-spread"))) == (1, 1)
    play.pick("go:aft", "go:hall", "go:aft")
    assert (sheet(play).stress, sheet(play, "bo").stress) == (3, 3)


@pytest.mark.rule("stress.gain")
def test_a_push_stresses(start):
    play = start(with_effects(skill_test("stamina"))).dice("ada", 2, 2, 2).pick("use:stamina")
    assert sheet(play.dice("ada", 6, 2, 2, 2).pick("push")).stress == 1


@pytest.mark.rule("damage.recover")
def test_outside_a_fight_first_aid_has_one_try_for_each_fall(start):
    play = start(with_effects(WITH_BO, x=FELL_BO)).dice("bo", *WINDED).pick("use:x")
    play.dice("ada", 2, 2, 2).pick("aid:bo", "accept", "wait")
    assert "one try" in play.refusal("aid:bo")
