"""The order and the wording of the figures under a paragraph."""

from msgspec.structs import replace

from engine.core.phrases import say
from tests.engine.narration.test_storyteller import ANA, BEAST, BEN, event, roll, teller


def figures(*entries):
    return [line.text for line in teller().tell([event("hid", who=(ANA,)), *entries]) if line.tone == "mechanics"]


def test_a_story_point_is_listed_with_the_roll_that_it_was_spent_on():
    spent, rolled = event("story-point-spent", tone="good", who=ANA, left=0), "Ana, Aim: one success."
    assert figures(roll(ANA), spent, roll(ANA)) == [rolled, "Ana: a Story Point spent (0 left).", rolled]


def test_a_level_of_stress_is_given_once_with_its_cause():
    fright = event("stress-gained", tone="mechanics", who=ANA, reason="horror", amount=1, stress=5)
    panic = event("panicked", tone="danger", who=ANA, effect="freeze", change=0, stress=5)
    assert figures(fright, panic) == ["Ana: stress 5 (fright)."]


def test_panic_rolls_that_are_passed_are_counted():
    calm = event("panic-rolled", tone="mechanics", who=ANA, total=4, outcome="calm")
    assert figures(calm, replace(calm)) == ["Ana: 2 panic rolls passed."]


def test_an_enemys_armour_is_given_only_against_the_players_own_attack():
    def armour(step):
        return event("armour-rolled", step, "mechanics", who=BEAST, stopped=2)

    assert figures(armour(1)) == ["The beast: armour stops 2."]
    assert figures(event("hid", 2, who=(BEN,)), armour(2)) == []


def test_a_shared_supply_is_given_once_and_under_nobodys_name():
    def water(left):
        return event("supply-changed", tone="mechanics", who=ANA, supply=say("supply-water"), left=left, stock="shared")

    assert figures(water(6), water(5)) == ["The crew's Water now 5."]
