from functools import partial

import pytest

from engine.world.actors import kill, remove
from tests.engine.rulesets.year_zero.helpers import actor, fight, order, rolls, scene, sheet, sixes, stance

PISTOL = 'crew.ada.gear = ["pistol"]\nitems.pistol.weapon.sturdy = false\n'
CALM = 1
"""A panic die that changes nothing, for the first attack by a kind of creature."""


def mauled(start, attack, *faces, more="", **settings):
    """The beast attacks first, with its one row."""
    play = start(scene(f"{PISTOL}attacks.bite = {{ {attack} }}\n{more}"), **settings).dice("beast", 1, *faces)
    return fight(play, "beast", "ada", engaged=[("ada", "beast")])


@pytest.mark.rule("xeno.speed")
def test_each_card_is_a_full_slow_and_fast_action(start):
    play = fight(start(scene("npcs.beast.speed = 2")).dice("beast", 1, 2, 2).dice("ada", CALM), "beast@aft", "ada")
    assert [kind for kind in play.kinds() if kind in ("moved", "closed", "attack-rolled")][-3:] == [
        "moved",
        "closed",
        "attack-rolled",
    ]
    assert order(play) == [("beast", 1), ("beast", 2), ("ada", 3)]


@pytest.mark.rule("xeno.attack")
class TestAttacks:
    @pytest.mark.parametrize(("die", "text"), [(1, "bites"), (2, "claws"), (3, "bites"), (6, "claws")])
    def test_a_d6_picks_from_its_table(self, start, die, text):
        world = 'attacks.claw = { text = "{who} claws {target}.", dice = 2 }\nnpcs.beast.attacks = ["bite", "claw"]'
        play = fight(start(scene(world)).dice("beast", die, 2, 2).dice("ada", CALM), "beast", "ada")
        assert f"The beast {text} Ada." in play.text()

    @pytest.mark.parametrize(("successes", "health"), [(0, 3), (1, 2), (2, 1)])
    def test_extra_successes_add_to_its_damage(self, start, successes, health):
        assert sheet(mauled(start, "damage = 1", *sixes(successes, of=2), dice={"ada": [CALM]})).health == health

    def test_piercing_halves_armour(self, start):
        vest = 'items.vest = { name = "vest", suit.armour = 5 }\ncrew.ada.gear = ["vest"]'
        play = start(scene(f"attacks.bite.piercing = true\n{vest}")).dice("beast", 1, 6, 2).dice("ada", 6, 2, 2, CALM)
        assert rolls(fight(play, "beast", "ada"), "armour-rolled") == [("ada", 3, 0)]

    def test_it_can_frighten_without_a_roll_every_time(self, start):
        play = mauled(start, "dice = 0, damage = 0, stress = 2, panic = true", dice={"ada": [CALM, CALM]})
        play.dice("beast", 1).pick("wait")
        assert (sheet(play).stress, play.kinds().count("panic-rolled")) == (4, 1)

    def test_it_can_knock_down_and_disarm_and_then_has_two_dice_more(self, start):
        play = mauled(start, "damage = 0, knock_down = true, disarm = true", 6, 2, dice={"ada": [CALM]})
        assert (stance(play).prone, actor(play).gear) == (True, [])
        assert rolls(play.dice("beast", 1, 2, 2, 2, 2).pick("wait"), "attack-rolled") == [("beast", 4, 0)]

    def test_it_can_drag_its_victim_off(self, start):
        play = mauled(start, "drag = true", 6, 2, dice={"ada": [CALM]})
        assert (actor(play).zone, actor(play).engaged) == ("aft", ["beast"])

    def test_it_can_force_an_injury(self, start):
        play = mauled(start, 'injury = "stump"', 6, 2, more='injuries.stump = { name = "stump", fatal = "instant" }')
        assert actor(play).status == "dead"
        assert play.events("wounded")[0].args["damage"] == 3  # all her Health, though the attack does 1

    def test_it_can_run_off_afterwards(self, start):
        play = mauled(start, "flee = true", 2, 2, 6, dice={"ada": [CALM]}, more="npcs.beast.skills.mobility = 1")
        assert actor(play, "beast").engaged == []

    def test_it_can_strike_from_afar_and_comes_no_closer(self, start):
        play = start(scene('npcs.beast.reach = "medium"')).dice("beast", 1, 6, 2).dice("ada", CALM)
        assert (sheet(fight(play, "beast@aft", "ada")).health, actor(play, "beast").zone) == (2, "aft")

    GRAB = """
    attacks.kiss = { text = "{who} settles on {target}.", implant = "grub" }
    npcs.grub = { like = "beast", name = "grub" }
    """

    def test_a_grab_is_followed_up(self, start):
        play = mauled(start, 'damage = 0, grab = "kiss"', 6, 2, more=self.GRAB, dice={"ada": [CALM]})
        assert play.options == ["struggle", "wait"]
        play.pick("wait")
        assert (sheet(play).embryo.kind, actor(play, "beast").status) == ("grub", "dead")

    def test_breaking_free_spares_the_follow_up(self, start):
        play = mauled(start, 'damage = 0, grab = "kiss"', 6, 2, more=self.GRAB, dice={"ada": [CALM, 6, 2, 2]})
        play.dice("beast", 1, 2, 2).pick("struggle", "wait")
        assert ("bites" in play.text(), sheet(play).embryo) == (True, None)

    @pytest.mark.parametrize("leave", [remove, partial(kill, cause="story")])
    def test_a_grip_ends_when_the_story_takes_the_creature_away(self, start, leave):
        play = start(scene(f'attacks.bite = {{ damage = 0, grab = "kiss" }}\n{self.GRAB}'))
        fight(play.dice("beast", 1, 6, 2).dice("ada", CALM), "beast", "ada", "dummy@aft", engaged=[("ada", "beast")])
        with play.editing() as world:
            leave(world, actor(play, "beast"))
        assert ("struggle" in play.options, "go:aft" in play.options) == (False, True)

    @pytest.mark.rule("melee.shove")
    def test_a_companion_shoves_it_off_a_friend(self, start):
        play = start(scene(f'attacks.bite = {{ damage = 0, grab = "kiss" }}\ncrew.bo.zone = "hall"\n{self.GRAB}'))
        play.dice("beast", 1, 6, 2).dice("ada", CALM).dice("bo", 6, 2, 2)
        assert stance(fight(play, "beast", "bo", "ada", engaged=[("ada", "beast")])).held_by is None


@pytest.mark.rule("xeno.injury")
class TestFates:
    def fell(self, start, die, *faces):
        fates = 'npcs.beast = { health = 1, fates = ["dies", "dying", "feigns", "lashes", "limps", "dies"] }'
        play = fight(start(scene(f'crew.ada.gear = ["club"]\n{fates}')), "ada", "beast", engaged=[("ada", "beast")])
        return play.dice("ada", 6, 2, 2).dice("beast", die, *faces).pick("attack:beast", "accept")

    def test_it_may_die(self, start):
        assert actor(self.fell(start, 1), "beast").status == "dead"

    def test_dying_and_feigning_look_alike_until_a_turn_has_passed(self, start):
        dying, feigning = self.fell(start, 2), self.fell(start, 3)
        assert (dying.text(), dying.options) == (feigning.text(), feigning.options)
        assert actor(dying.pick("go:store", "wait"), "beast").status == "dead"
        assert actor(feigning.pick("go:store", "wait"), "beast").status == "up"

    def test_one_that_lies_still_can_be_finished_off(self, start):
        assert actor(self.fell(start, 3).pick("finish:beast"), "beast").status == "dead"

    def test_it_may_lash_out_as_it_dies(self, start):
        play = self.fell(start, 4, 1, 6, 2).dice("ada", CALM).pick("accept")
        assert (sheet(play).health, actor(play, "beast").status) == (2, "dead")

    def test_what_it_seizes_as_it_dies_is_let_go(self, start):
        toml = 'crew.ada.gear = ["club"]\nnpcs.beast = { health = 1, fates = ["lashes"] }\nattacks.bite.grab = "bite"'
        play = fight(start(scene(toml)), "ada", "beast", "dummy@aft", engaged=[("ada", "beast")])
        play.dice("ada", 6, 2, 2, CALM).dice("beast", 1, 1, 6, 2).pick("attack:beast", "accept", "accept")
        assert ("grappled" in play.kinds(), "go:aft" in play.options, play.view.round) == (True, True, 1)

    def test_it_may_limp_away(self, start):
        play = self.fell(start, 5).dice("ada", 2, 2, 2).pick("wait", "accept")
        assert (sheet(play, "beast").health, actor(play, "beast").engaged) == (1, [])


FLAMER = PISTOL + "items.pistol.weapon.fire = 2\n"


@pytest.mark.rule("xeno.armour")
def test_natural_armour_may_be_lower_against_fire(start):
    play = fight(start(scene(FLAMER + "npcs.beast = { armour = 4, fire_armour = 1 }")), "ada", "beast")
    play.dice("ada", 6, 2, 2).dice("beast", *sixes(1, of=4), 6, 2, 2).pick("shoot:beast", "accept")
    assert (rolls(play, "armour-rolled"), sheet(play, "beast").health) == ([("beast", 4, 0), ("beast", 1, 0)], 8)


@pytest.mark.rule("xeno.special")
class TestAbilities:
    def test_acid_splashes_the_engaged_and_eats_their_armour_and_the_hull(self, start):
        toml = """
        items.vest = { name = "vest", suit.armour = 2 }
        crew.ada.gear = ["club", "vest"]
        crew.bo.zone = "hall"
        npcs.beast.acid = 2
        zones.hall.hull = true
        """
        play = fight(start(scene(toml)), "ada", "beast", engaged=[("ada", "beast")])
        play.dice("ada", 6, 2, 2, 2, 2).dice("beast", 6, 2, 6, 2).dice("hall", *sixes(0, of=6))
        play.pick("attack:beast", "accept")
        assert (sheet(play).health, sheet(play, "bo").health, actor(play).gear[1].wear) == (2, 3, 1)
        assert "breached" in play.kinds()

    @pytest.mark.parametrize(("ducts", "zone"), [("true", "store"), ("false", "aft")])
    def test_it_may_run_through_ducts(self, start, ducts, zone):
        toml = f"""
        zones.lair.name = "lair"
        borders = [
            {{ between = ["lair", "aft"], kind = "duct" }},
            {{ between = ["aft", "store"], kind = "duct" }},
            {{ between = ["store", "hall"], kind = "door" }},
        ]
        npcs.beast = {{ zone = "lair", behaviour = "patrol", route = ["store"], ducts = {ducts} }}
        """
        assert actor(start(scene(toml)).pick("wait"), "beast").zone == zone

    @pytest.mark.parametrize(("forces", "damage"), [("true", 5), ("false", 0)])
    def test_it_may_batter_a_locked_door(self, start, forces, damage):
        toml = f"""
        borders = [{{ between = ["hall", "aft"] }}, {{ between = ["hall", "store"], kind = "door", state = "locked" }}]
        npcs.beast = {{ zone = "store", behaviour = "patrol", route = ["hall"], forces_doors = {forces} }}
        """
        assert start(scene(toml)).pick("wait").world.state.doors["hall/store"].damage == damage

    def test_fire_drives_off_one_that_fears_it(self, start):
        play = fight(start(scene(FLAMER + "npcs.beast.fears_fire = true")), "ada", "beast")
        play.dice("ada", 6, 2, 2).dice("beast", 2, 2).pick("shoot:beast", "accept", "wait")
        assert ("recoiled" in play.kinds(), "creature-attacked" in play.kinds()) == (True, False)
        assert actor(play, "beast").zone != "hall"


@pytest.mark.rule("melee.block")
@pytest.mark.parametrize(("gear", "health"), [("[]", 9), ('["club"]', 7)])
def test_a_creature_that_can_fight_blocks_bare_hands_and_no_weapon(start, gear, health):
    toml = f"npcs.beast.skills.close-combat = 2\ncrew.ada.gear = {gear}"
    play = fight(start(scene(toml)), "ada", "beast", engaged=[("ada", "beast")]).dice("ada", 6, 2, 2)
    play.dice("beast", *[6, 2] * (health == 9)).pick("attack:beast", "accept")
    assert sheet(play, "beast").health == health
