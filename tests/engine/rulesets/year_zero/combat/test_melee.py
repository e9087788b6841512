import pytest

from engine.rulesets.year_zero.combat.grapples import end_broken_grapples
from engine.world.state import Status
from tests.engine.rulesets.year_zero.helpers import actor, fight, offered, order, rolls, scene, sheet, sixes, stance

CLUB = 'crew.ada.gear = ["club"]\n'


def start_melee(start, toml="", foe="dummy", first="ada", **settings):
    fighters = ("ada", foe) if first == "ada" else (foe, "ada")
    return fight(start(scene(toml), **settings), *fighters, engaged=[("ada", foe)])


def carried(play, id_="ada"):
    return [gear.kind for gear in actor(play, id_).gear]


@pytest.mark.rule("melee.attack")
class TestAttack:
    def test_it_needs_its_target_engaged(self, start):
        assert "Close in first" in fight(start(scene()), "ada", "dummy").refusal("attack:dummy")

    @pytest.mark.parametrize(("successes", "damage"), [(0, 0), (1, 2)])
    def test_a_hit_does_the_weapons_damage(self, start, successes, damage):
        play = start_melee(start, CLUB).dice("ada", *sixes(successes, of=3)).pick("attack:dummy", "accept")
        assert sheet(play, "dummy").health == 9 - damage

    def test_the_prone_cannot_attack_and_are_easier_to_hit(self, start):
        play = start_melee(start, CLUB).dice("ada", 6, 6, 2).pick("attack:dummy", "accept", "stunt:trip", "wait")
        assert rolls(play.dice("ada", *sixes(0, of=5)).pick("attack:dummy", "accept", "wait")) == [("ada", 5, 0)]
        with play.editing():
            stance(play).prone = True
        assert "Get up first" in play.refusal("attack:dummy")


@pytest.mark.rule("melee.stunts")
class TestStunts:
    ARMED = CLUB + 'items.pistol.weapon.sturdy = false\nnpcs.dummy.gear = ["pistol", "tracker"]'

    def hit(self, play, stunt, foe="dummy"):
        return play.dice("ada", 6, 6, 6).pick(f"attack:{foe}", "accept", stunt)

    def test_every_extra_success_can_be_damage(self, start):
        assert sheet(self.hit(start_melee(start, CLUB), "done"), "dummy").health == 9 - 4

    def test_a_weapon_can_be_knocked_away_and_the_rest_is_damage(self, start):
        play = self.hit(start_melee(start, self.ARMED), "stunt:disarm").pick("done")
        assert ("take:pistol" in play.options, sheet(play, "dummy").health) == (True, 9 - 3)

    def test_an_item_can_be_taken(self, start):
        play = self.hit(start_melee(start, self.ARMED), "stunt:snatch:tracker").pick("done")
        assert (carried(play), carried(play, "dummy")) == (["club", "tracker"], ["pistol"])

    def test_cards_are_swapped_from_the_next_round(self, start):
        play = start_melee(start, CLUB, "thug", "thug").dice("thug", 2, 2, 2).pick("accept")
        self.hit(play, "stunt:swap", "thug").pick("done")
        assert order(play) == [("thug", 1), ("ada", 2)]
        assert order(play.pick("wait")) == [("ada", 1), ("thug", 2)]

    def test_a_creature_can_be_neither_knocked_down_nor_grappled(self, start):
        play = start_melee(start, CLUB, "beast").dice("ada", 6, 6, 6).pick("attack:beast", "accept")
        assert (play.question.kind, sheet(play, "beast").health) == ("action", 9 - 4)


@pytest.mark.rule("melee.block")
class TestBlock:
    BOTH = CLUB + 'npcs.thug.gear = ["club"]'

    def test_it_is_declared_before_the_attack_is_rolled_and_each_success_cancels_one(self, start):
        play = start_melee(start, self.BOTH, "thug", "thug")
        assert (play.question.kind, rolls(play)) == ("block", [])
        play.dice("thug", 6, 6, 2).dice("ada", 6, 2, 2).pick("block", "accept", "parry")
        assert sheet(play).health == 3 - 2

    def test_with_every_success_cancelled_it_misses_and_a_counter_does_weapon_damage_once(self, start):
        play = (
            start_melee(start, CLUB, "thug", "thug").dice("thug", 6, 2, 2).dice("ada", 6, 6, 6).pick("block", "parry")
        )
        assert (sheet(play).health, sheet(play, "thug").health) == (3, 9 - 2)

    def test_it_can_disarm(self, start):
        play = start_melee(start, self.BOTH, "thug", "thug").dice("thug", 2, 2, 2).dice("ada", 6, 2, 2)
        assert "disarmed" in play.pick("block", "disarm").kinds()

    @pytest.mark.parametrize(
        ("toml", "foe", "may"),
        [
            ("", "thug", True),
            ('npcs.thug.gear = ["club"]', "thug", False),
            ("", "beast", False),
            (CLUB, "beast", True),
            (CLUB + "items.club.weapon.sturdy = false", "beast", False),
        ],
    )
    def test_bare_hands_block_only_bare_hands(self, start, toml, foe, may):
        misses = {} if may else {foe: [2, 2, 2]}
        assert (start_melee(start, toml, foe, foe, dice=misses).question.kind == "block") == may

    def test_an_npc_blocks_too_but_keeps_its_last_action_for_its_own_attack(self, start):
        play = start_melee(start, foe="thug").dice("ada", 6, 2, 2).dice("thug", 6, 2, 2).pick("attack:thug", "accept")
        assert ("blocked" in play.kinds(), sheet(play, "thug").health) == (True, 9)
        play.dice("ada", 2, 2, 2).dice("thug", 2, 2, 2).pick("shove:thug", "accept")
        assert (rolls(play), "swung" in play.kinds()) == ([("ada", 3, 0), ("thug", 3, 0)], True)


@pytest.mark.rule("melee.shove")
@pytest.mark.parametrize(("blocks", "engaged"), [(0, []), (1, ["dummy"])])
def test_a_shove_pushes_to_short_range_unless_it_is_blocked(start, blocks, engaged):
    play = start_melee(start).dice("ada", 6, 2, 2).dice("dummy", *sixes(blocks, of=3)).pick("shove:dummy")
    assert (actor(play).engaged, sheet(play, "dummy").health, play.view.round) == (engaged, 9, 1)


@pytest.mark.rule("melee.shove")
def test_something_large_is_harder_to_shove(start):
    assert offered(start_melee(start, 'npcs.beast.size = "large"', "beast"), "shove:beast") == (1, 0)


@pytest.mark.rule("melee.grapple")
class TestGrapple:
    def hold(self, start):
        toml = CLUB + 'items.pistol.weapon.sturdy = false\ncrew.bo = { zone = "hall", gear = ["pistol"] }'
        play = fight(start(scene(toml), players=2), "ada", "bo", "dummy@aft", engaged=[("ada", "bo")])
        return play.dice("ada", 6, 6, 2).pick("attack:bo", "betray", "accept", "stunt:grapple")

    def test_both_fall_the_victim_is_disarmed_and_the_holder_can_only_hit_or_let_go(self, start):
        play = self.hold(start)
        assert (stance(play).prone, stance(play, "bo").prone, carried(play, "bo")) == (True, True, [])
        assert play.options == ["attack:bo", "loosen", "wait"]
        assert stance(play.pick("loosen"), "bo").held_by is None

    def test_a_victim_who_falls_is_told_to_be_let_go(self, start):
        play = self.hold(start)
        play.world.actors["bo"].status = Status.DOWN
        end_broken_grapples(play.world.rules.ctx)
        assert (stance(play, "bo").held_by, play.world.log[-1].phrase.key) == (None, "let-go")

    def test_the_holder_hits_bare_handed_fast_and_unblocked(self, start):
        play = start_melee(start, CLUB).dice("ada", 6, 6, 2).pick("attack:dummy", "accept", "stunt:grapple")
        play.dice("ada", 6, 2, 2).pick("attack:dummy", "accept")
        assert (rolls(play), sheet(play, "dummy").health) == ([("ada", 3, 0)], 9 - 2 - 1)

    @pytest.mark.parametrize(("successes", "holder"), [(2, None), (1, "ada")])
    def test_the_victim_can_only_struggle_in_a_slow_opposed_roll(self, start, successes, holder):
        play = self.hold(start).pick("wait")
        assert (play.options, play.option("struggle").cost.key) == (["struggle", "wait"], "cost-slow")
        play.dice("ada", 6, 2, 2).dice("bo", *sixes(successes, of=5)).pick("struggle", *["accept"] * bool(holder))
        assert stance(play, "bo").held_by == holder

    def test_it_ends_when_the_holder_is_broken(self, start):
        play = start(scene(CLUB + 'attacks.bite.damage = 3\ncrew.bo.zone = "aft"'), players=2)
        fight(play, "ada", "beast", "bo", "dummy", engaged=[("ada", "dummy"), ("ada", "beast")])
        play.dice("ada", 6, 6, 2).pick("attack:dummy", "accept", "stunt:grapple")
        play.dice("beast", 1, *sixes(1, of=4)).dice("ada", 1, 1, 1).pick("wait")
        assert (actor(play).status, stance(play, "dummy").held_by) == ("down", None)


@pytest.mark.rule("melee.retreat")
class TestRetreat:
    def test_a_success_gets_clear(self, start):
        play = start_melee(start).dice("ada", 6, 2, 2).pick("retreat")
        assert (actor(play).engaged, "swung" in play.kinds(), "go:aft" in play.options) == ([], False, True)

    def test_a_failure_gets_clear_after_a_free_attack_that_cannot_be_blocked(self, start):
        play = start_melee(start, CLUB).dice("ada", 2, 2, 2).dice("dummy", 6, 2, 2).pick("retreat", "accept")
        assert (actor(play).engaged, sheet(play).health, stance(play, "dummy").actions) == ([], 2, 2)
