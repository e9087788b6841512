"""Pace, one try, dead gear and cramped zones in a stealth Turn."""

import pytest

from tests.engine.rulesets.year_zero.helpers import (
    WITH_BO,
    actor,
    event_values,
    fight,
    pool,
    rolls,
    scene,
    sixes,
    skill_test,
    with_effects,
)
from tests.engine.rulesets.year_zero.stealth.test_stealth import OPEN, STALKER, TRACKER, corridor

GADGET = 'items.gadget = { name = "gadget", power = 0, welds = true, lamp = true, lure = true, weapon.damage = 3 }\n'
DEAD = GADGET + 'crew.ada.gear = ["gadget"]\n'
TUNNEL = 'zones.aft.features = ["cramped"]\n'


@pytest.mark.rule("supply.roll")
class TestNoPower:
    @pytest.mark.parametrize("id_", ["weld:store", "light:gadget", "toss:gadget:aft", "use:seam"])
    def test_it_does_nothing_in_stealth(self, start, id_):
        seam = 'things.seam = { name = "seam", zone = "hall", needs = "gadget", success = [{ say = "Cut." }] }'
        play = start(scene(DEAD + seam))
        assert (id_ in play.options, play.refusal(id_)) == (False, "The gadget has no Power left.")

    def test_it_is_no_lamp_or_weapon_in_a_fight(self, start):
        play = fight(start(scene(DEAD)), "ada", "dummy", engaged=[("ada", "dummy")])
        assert "light:gadget" not in play.options
        assert "gadget" not in play.narrator.say(play.option("attack:dummy").label)

    def test_a_friends_live_torch_still_welds(self, start):
        live = 'items.torch = { name = "torch", welds = true }\ncrew.bo.gear = ["torch"]'
        assert event_values(start(scene(DEAD + WITH_BO + live)).pick("weld:store"), "door-changed", "who") == ["bo"]


@pytest.mark.rule("stealth.turn")
class TestPace:
    def test_hurrying_is_two_zones_in_every_turn(self, start):
        play = start(corridor()).pick("hurry", "go:aft", "go:store")
        assert (play.view.turn, play.view.moves) == (2, 2)

    def test_a_job_that_takes_no_time_cannot_be_halved_for_a_third_move(self, start):
        play = start(with_effects(skill_test("comtech"))).dice("ada", 6, 6, 6).pick("use:comtech", "accept")
        assert play.view.moves == 2

    @pytest.mark.rule("stealth.enemies", "stealth.active")
    @pytest.mark.parametrize(("pace", "zone"), [(1, "z5"), (2, "z4"), (4, "store")])
    def test_a_stalker_closes_no_faster_than_it_moves(self, start, pace, zone):
        hunter = f'npcs.beast = {{ awareness = "active", stalks = true, pace = {pace}, skills.observation = 30 }}\n'
        lever = 'things.x = { name = "x", zone = "hall", quick = true, success = [{ spawn = "beast", zone = "z6" }] }'
        play = start(corridor(hunter + lever, OPEN)).pick("hurry", "use:x")
        while actor(play, "beast").zone == "z6":
            play.pick("wait")
        assert (actor(play, "beast").zone, play.view.mode) == (zone, "stealth")


@pytest.mark.rule("dice.one-chance")
class TestOneTry:
    def test_a_failed_search_stands_but_someone_else_may_try(self, start):
        play = start(scene(WITH_BO), players=2).dice("ada", 2, 2, 2).pick("search", "accept")
        assert "search" in play.options
        assert "one try" in play.pick("wait").refusal("search")

    def test_a_new_shift_is_a_new_try(self, start):
        play = start(scene("rules.turns_per_shift = 3")).dice("ada", 2, 2, 2).pick("search", "accept")
        assert ("search" in play.options, "search" in play.pick("wait").options) == (False, True)

    def test_light_is_a_new_try(self, start):
        toml = 'zones.hall.features = ["dark"]\nitems.lamp = { name = "lamp", lamp = true }\ncrew.ada.gear = ["lamp"]'
        play = start(scene(toml)).dice("ada", 2).pick("search", "accept")
        assert "search" not in play.options
        play.pick("light:lamp").dice("ada", 2, 2, 2).pick("search", "accept", "douse:lamp")
        assert "search" not in play.options

    @pytest.mark.rule("stealth.hidden")
    def test_a_sign_of_an_enemy_allows_another_look_with_no_roll(self, start):
        hunter = STALKER.replace('zone = "aft", ', "")
        adventure = with_effects(hunter + 'zones.hall.stashed = ["club"]', x='{ spawn = "beast", zone = "hall" }')
        play = start(adventure).dice("ada", 2, 2, 2).pick("search", "accept")
        play.dice("ada", 6, 2).pick("use:x").pick("search")
        assert (rolls(play), play.view.contacts[0].id, play.world.floor("hall")) == ([], "beast", [])

    def test_listening_in_vain_stands_for_the_turn(self, start):
        play = start(scene()).dice("ada", 2, 2, 2).pick("listen:store", "accept")
        assert ("listen:store" in play.options, "listen:store" in play.pick("wait").options) == (False, True)


@pytest.mark.rule("skill.observe", "skill.stunts")
@pytest.mark.parametrize("look", ["search", "listen:store"])
@pytest.mark.parametrize("extra", [0, 1, 2])
def test_extra_successes_on_a_look_around_answer_questions_unasked(start, look, extra):
    play = start(scene('npcs.dummy.zone = "store"')).dice("ada", *sixes(1 + extra, of=3)).pick(look)
    placed = [zone.id for where in event_values(play, "enemies-placed", "where") for zone in where]
    assert (placed, "way-found" in play.kinds(), play.question.kind) == (["store"][:extra], extra == 2, "turn")


@pytest.mark.rule("tracker.ping")
def test_each_bearer_of_a_tracker_has_a_sweep(start):
    play = start(scene(TRACKER + WITH_BO + 'crew.bo.gear = ["tracker"]')).dice("ada", 2, 2).dice("bo", 2, 2)
    assert (event_values(play.pick("ping", "ping"), "ping", "who"), "ping" in play.options) == (["ada", "bo"], False)


@pytest.mark.rule("tracker.spot")
@pytest.mark.parametrize("seen", [True, False])
def test_a_small_creature_that_keeps_still_can_be_picked_out(start, seen):
    play = start(corridor('npcs.beast = { zone = "aft", size = "small" }')).dice("ada", *sixes(seen, of=3), 6, 2)
    assert bool(play.pick("go:aft", *["accept"] * (not seen)).view.contacts) == seen


@pytest.mark.rule("sneak.attack")
@pytest.mark.parametrize(("gear", "attack"), [("pistol", "shoot:dummy"), ("club", "attack:dummy")])
def test_a_hunter_who_has_seen_you_can_only_be_attacked_openly(start, gear, attack):
    hunter = 'director.enabled = true\nnpcs.dummy = { zone = "store", awareness = "active", behaviour = "hunt" }\n'
    play = start(scene(f'{hunter}crew.ada.gear = ["{gear}"]')).dice("dummy", 6, 6, 6).dice("ada", 2, 2).pick("go:store")
    assert not {"snipe:dummy", "pounce:dummy"} & set(play.options)
    assert ("cards-drawn" in play.pick(attack).kinds(), rolls(play)) == (True, [])


@pytest.mark.rule("zone.cramped")
class TestCramped:
    def test_crawling_out_takes_a_turn_as_crawling_in_does(self, start):
        assert start(corridor(TUNNEL)).pick("go:aft", "go:store").view.turn == 3

    def test_a_group_goes_through_together(self, start):
        assert actor(start(corridor(TUNNEL + WITH_BO)).pick("go:aft", "go:store"), "bo").zone == "store"

    def test_a_stranger_blocks_the_way_on_until_talked_into_moving(self, start):
        play = start(corridor(TUNNEL + 'npcs.dummy = { zone = "aft", side = "neutral" }')).pick("go:aft")
        assert ("go:hall" in play.options, "go:store" in play.options) == (True, False)
        play.dice("dummy", 2, 2, 2).dice("ada", *sixes(1, of=4)).pick("persuade:dummy", "leave", "accept")
        assert "go:store" in play.options


@pytest.mark.rule("skill.stunts")
def test_half_the_time_makes_a_slow_action_fast(start):
    panel = 'things.panel = { name = "panel", zone = "hall", check = { skill = "comtech" } }'
    play = fight(start(scene(panel)), "ada", "dummy", engaged=[("ada", "dummy")])
    assert pool(play.dice("ada", 6, 6, 2).pick("use:panel", "accept", "stunt:quick"), "attack:dummy") == 3
