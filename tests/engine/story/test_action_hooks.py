"""The moments before and after an action, conditional exits, and the moments that rules supply."""

import pytest

from engine.ai.bots.strategies import BOTS
from engine.rulesets.registry import RULESETS
from tests.harness import Play
from tests.ships import DEADLINE, foe, ship, trigger
from ui.session.seat.reports import exits

BOTH = pytest.mark.parametrize("ruleset", RULESETS)
NO = '{ refuse = "No." }'


def before(action, do, repeat="always"):
    return trigger("t", "before", do, f'action = "{action}"', repeat)


@BOTH
@pytest.mark.parametrize("action", ["go", "move", "go:spine", "move:spine"])
def test_a_refused_action_leaves_the_menu_and_the_map(action, ruleset):
    play = Play(ship(before(action, NO), ruleset=ruleset))
    assert play.refusal("go:spine") == "No."
    assert play.view.borders[0].refused == ("spine",)


def test_another_object_is_not_refused():
    assert "go:spine" in Play(ship(before("go:mess", NO))).options


def test_waiting_cannot_be_refused():
    assert Play(ship(before("wait", NO))).pick("wait").view.turn == 2


def test_a_refusal_that_fires_once_is_a_warning():
    play = Play(ship(before("go", NO, "once"))).pick("go:spine")
    assert (play.text(), play.view.zone, play.view.moves) == ("No.", "berth", 2)
    assert play.pick("go:spine").view.zone == "spine"


def test_a_refusal_with_effects_can_be_tried_once_a_turn():
    play = Play(ship(before("go", f'{{ say = "Zap." }}, {NO}'))).pick("go:spine")
    assert play.text() == "Zap.\nNo."
    assert "go:spine" not in play.options
    assert "go:spine" in play.pick("wait").options


@pytest.mark.parametrize("do", ['{ take = "service-pistol" }', '{ move = "vault" }'])
def test_an_action_that_its_trigger_makes_impossible_is_not_done(do):
    assert not Play(ship(before("drop", do))).pick("drop:service-pistol").events("dropped")


def test_an_action_put_off_to_the_next_turn_has_its_moments_once():
    extra = '[things.lever]\nname = "lever"\nzone = "spine"\nsuccess = [{ say = "Clunk." }]\n'
    extra += before("use", '{ say = "Before {turn}." }') + trigger(
        "u", "after", '{ say = "After." }', 'action = "use"', "always"
    )
    play = Play(ship(extra)).pick("go:spine").pick("use:lever")
    assert [line for line in play.text().split("\n") if line[:3] in ("Bef", "Clu", "Aft")] == [
        "Before 2.",
        "Clunk.",
        "After.",
    ]


@BOTH
def test_an_attack_can_be_refused_in_a_fight(ruleset):
    extra = before("attack", NO) + foe("berth", ruleset=ruleset) + trigger("f", "started", '{ fight = "beast" }')
    questions = (Play(ship(extra, ruleset=ruleset), seed=seed).question for seed in range(20))
    question = next(one for one in questions if one and one.kind == "action")
    assert not [option for option in question.options if option.purpose == "attack"]
    assert [one for one in question.refusals if one.reason.key == "because"]


def test_an_exit_holds_one_way_and_only_the_crew():
    zones = {"spine": 'exit_to.berth = { when = false, refusal = "Too high." }'}
    walker = foe("mess", 'side = "neutral"\nschedule = [{ zone = "berth" }]')
    play = Play(ship(walker, zones=zones)).pick("go:spine")
    assert play.refusal("go:berth") == "Too high."
    assert play.pick("wait", "wait").world.actors["beast"].zone == "berth"


def test_a_bot_goes_round_a_refused_exit():
    extra = '[[borders]]\nbetween = ["store", "mess"]\nkind = "door"\n[objectives.o]\ntext = "Go."\nreach = "mess"\n'
    game = Play(ship(DEADLINE + extra, zones={"spine": "exit_to.mess.when = false"})).game
    bot = BOTS["careful"](0)
    while game.question and game.view().zone != "mess":
        game.answer(*bot.choose(game.question, game.view))
    assert game.truth.actors["ana"].visited == ["berth", "spine", "store", "mess"]


@BOTH
def test_a_failed_roll_has_both_moments(ruleset):
    extra = trigger("a", "rolled", '{ say = "Rolled." }') + trigger("b", "failed", '{ say = "{who} failed." }')
    play = (
        Play(ship(extra, ruleset=ruleset))
        .dice("ana", *([2] * 4 if ruleset == "year-zero" else [19, 19]))
        .pick("search")
    )
    while play.question.kind != "turn":
        play.pick(
            *BOTS["careful"](0).choose(play.question, play.game.view) if "accept" not in play.options else ["accept"]
        )
    assert {"a", "b"} == play.world.state.story.fired.keys()


def test_a_panic_has_a_moment():
    extra = trigger("a", "started", "{ stress = 9 }, { panic = true }") + trigger("b", "panicked", '{ say = "{who}!" }')
    assert "Ana!" in Play(ship(DEADLINE + extra)).text()


def test_a_door_that_nobody_works_still_has_its_moment():
    extra = trigger("a", "started", '{ door = ["store", "spine"], to = "open" }')
    extra += trigger("b", "door-opened", '{ say = "{who} did it." }', 'door = ["store", "spine"]')
    assert "omething did it." in Play(ship(extra)).text()


def test_an_action_that_is_only_typed_can_be_refused_too():
    play = Play(ship(before("shout", NO)))
    play.game.answer("shout")
    assert (play.kinds()[-1], play.view.moves) == ("story-refused", 2)


def test_the_list_of_exits_marks_a_refused_one():
    play = Play(ship(zones={"berth": "exit_to.spine.when = false"}))
    assert "no way through" in play.narrator.say(next(exits(play.view)))
