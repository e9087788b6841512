"""Asking things of anyone, bargaining, and help out of turn."""

import pytest

from tests.engine.rulesets.year_zero.helpers import (
    WITH_BO,
    actor,
    fight,
    pool,
    rolls,
    scene,
    sheet,
    sixes,
    stance,
    with_effects,
)
from tests.engine.rulesets.year_zero.social.test_manipulating_npcs import LEAN, persuasion_scene

ARMED = WITH_BO + 'crew.ada.gear = ["pistol"]\n'
CLERK = 'npcs.dummy = { zone = "hall", side = "neutral", gear = ["club"] }\n'


@pytest.mark.rule("dice.help")
class TestHelpOutOfTurn:
    def test_a_friend_whose_go_has_not_come_adds_a_die_and_pays_the_same_action(self, start):
        play = fight(start(scene(ARMED)), "ada", "bo", "dummy@aft")
        alone = pool(play, "shoot:dummy")
        assert pool(play.pick("enlist:bo"), "shoot:dummy") == alone + 1
        assert (stance(play).actions, stance(play, "bo").actions) == (2, 2)
        assert "already" in play.refusal("enlist:bo")
        play.dice("ada", *[2] * (alone + 1)).pick("shoot:dummy", "accept")
        assert (stance(play, "bo").actions, stance(play, "bo").slow_used, stance(play, "bo").helping) == (1, True, None)

    @pytest.mark.parametrize(("answer", "dice"), [("comply", 1), ("refuse", 0)])
    def test_another_player_chooses_and_is_asked_once(self, start, answer, dice):
        play = fight(start(scene(ARMED), players=2), "ada", "bo", "dummy@aft")
        alone = pool(play, "shoot:dummy")
        assert play.pick("enlist:bo").question.seat == "p2"
        assert (pool(play.pick(answer), "shoot:dummy"), "enlist:bo" in play.options) == (alone + dice, False)

    def test_a_friend_with_no_action_left_cannot(self, start):
        play = fight(start(scene(ARMED), players=2), "bo", "ada", "dummy@aft").pick("open:store", "shut:store")
        assert "no action to spare" in play.refusal("enlist:bo")


@pytest.mark.rule("skill.manipulate")
class TestPersuadingAnyone:
    def test_in_a_fight_it_is_a_slow_action_and_a_lone_enemy_only_backs_off(self, start):
        play = fight(start(scene()), "ada", "dummy")
        assert play.option("persuade:dummy").cost.key == "cost-slow"
        play.dice("dummy", 2, 2, 2).dice("ada", 6, 2).pick("persuade:dummy", "accept")
        assert (actor(play, "dummy").mind.withdrawing > 0, stance(play).slow_used) == (True, True)

    @pytest.mark.parametrize(("toml", "yields"), [("", True), ("npcs.dummy.defiant = true", False)])
    def test_an_outnumbered_enemy_gives_up_unless_defiant(self, start, toml, yields):
        play = fight(start(scene(WITH_BO + toml)), "ada", "bo", "dummy")
        play.dice("dummy", 2, 2, 2).dice("ada", 6, 2).pick("persuade:dummy", "surrender", "accept")
        assert (actor(play, "dummy").mind.yielded, play.view.mode) == (yields, "stealth" if yields else "combat")

    def test_a_creature_does_not_listen(self, start):
        assert "Words mean nothing" in fight(start(scene()), "ada", "beast").refusal("persuade:beast")

    def test_an_enemy_who_is_not_talked_round_in_stealth_attacks(self, start):
        play = start(scene('npcs.dummy.zone = "store"')).dice("dummy", *[2] * 6).dice("ada", 6, 2, 2, 2)
        assert play.pick("go:store", "persuade:dummy", "leave", "accept").view.mode == "combat"

    @pytest.mark.parametrize("won", [True, False])
    def test_a_bystander_can_be_asked_once_for_an_item(self, start, won):
        play = start(scene(CLERK)).dice("dummy", 2, 2, 2).dice("ada", *sixes(won, of=2))
        play.pick("persuade:dummy", "give:club", "accept", "wait", "persuade:dummy")
        assert (actor(play).carries("club"), play.options) == (won, ["directions", "cancel"])

    def test_another_player_can_be_asked_in_a_fight(self, start):
        play = fight(start(scene(WITH_BO + 'crew.bo.gear = ["club"]'), players=2), "ada", "bo", "dummy@aft")
        play.dice("bo", 2, 2, 2).dice("ada", 6, 2, 2).pick("persuade:bo", "give:club", "accept", "comply")
        assert (actor(play).carries("club"), stance(play).slow_used) == (True, True)


@pytest.mark.rule("skill.manipulate")
class TestWellMadeCase:
    def test_it_takes_the_facts_that_the_scenario_names(self, start):
        play = start(persuasion_scene(", well_argued = \"used('x')\"", x='{ say = "Proof." }'))
        assert (pool(play, "ask:key"), pool(play.pick("use:x"), "ask:key")) == (3, 4)

    def test_or_having_sized_them_up(self, start):
        play = fight(start(scene()), "ada", "dummy")
        before = pool(play, "persuade:dummy")
        play.dice("ada", 6, 2, 2).pick("study:dummy", "accept", "wait")
        assert pool(play, "persuade:dummy") == before + 1


@pytest.mark.rule("skill.manipulate")
class TestBargaining:
    def leant_on(self, start, successes):
        play = start(persuasion_scene(x=LEAN)).dice("ada", 2, 2, 2).dice("thug", *sixes(successes, of=3))
        return play.pick("use:x")

    def test_the_loser_cannot_just_refuse_and_can_be_owed_a_favour(self, start):
        play = self.leant_on(start, 1)
        assert play.options == ["comply", "bargain", "attack"]
        assert "Signed." in play.pick("bargain").text()
        assert ("Yours." in play.pick("ask:key").text(), rolls(play)) == (True, [])

    def test_the_winners_stunt_takes_away_the_price(self, start):
        assert self.leant_on(start, 2).options == ["comply", "attack"]

    @pytest.mark.parametrize(("answer", "ada_has"), [("pay", "club"), ("refuse", "pistol")])
    def test_another_player_names_a_price_which_may_be_turned_down(self, start, answer, ada_has):
        play = (
            start(with_effects(ARMED + 'crew.bo.gear = ["club"]'), players=2).dice("bo", 2, 2, 2).dice("ada", 6, 2, 2)
        )
        play.pick("persuade:bo", "give:club", "accept", "bargain", "give:pistol", answer)
        assert ([gear.kind for gear in actor(play).gear], sheet(play, "bo").stress) == ([ada_has], 0)
