import pytest

from tests.engine.rulesets.year_zero.helpers import actor, fight, offered, order, rolls, scene, sheet, sixes, stance

PISTOL = 'crew.ada.gear = ["pistol"]\n'
GUNMAN = 'npcs.thug.gear = ["pistol"]\n'


def start_shootout(start, toml="", foe="dummy", **terms):
    return fight(start(scene(PISTOL + toml)), "ada", foe, **terms)


def gun(play):
    return actor(play).gear[0]


@pytest.mark.rule("ranged.attack")
class TestShooting:
    def test_a_hit_does_the_weapons_damage(self, start):
        play = (
            start_shootout(start, "items.pistol.weapon.damage = 2").dice("ada", 6, 2, 2).pick("shoot:dummy", "accept")
        )
        assert sheet(play, "dummy").health == 9 - 2

    def test_it_needs_sight_and_range(self, start):
        play = fight(start(scene(PISTOL + 'items.pistol.weapon.range = "short"')), "ada", "dummy@aft", "thug@store")
        assert "beyond the weapon's range" in play.refusal("shoot:dummy")
        assert "shoot:thug" not in [one.id for one in (*play.question.options, *play.question.refusals)]

    @pytest.mark.parametrize(("size", "dice"), [("small", 1), ("large", 5)])
    def test_size_counts(self, start, size, dice):
        play = start_shootout(start, f'npcs.dummy.size = "{size}"').dice("ada", *sixes(0, of=dice))
        assert rolls(play.pick("shoot:dummy")) == [("ada", dice, 0)]

    def test_engaged_is_three_dice_harder_or_three_easier_on_the_helpless(self, start):
        play = start(scene(PISTOL + "npcs.dummy.health = 1\ncrew.ada.skills.ranged-combat = 1\nnpcs.beast.pace = 0"))
        fight(play, "ada", "dummy", "beast@aft", engaged=[("ada", "dummy")])
        play.dice("ada", 6).dice("dummy", 1, 1).pick("shoot:dummy", "accept", "wait")
        assert (rolls(play), offered(play, "shoot:dummy")) == ([("ada", 1, 0)], (7, 0))

    def test_a_thrown_weapon_works_alike_and_lands_by_its_target(self, start):
        play = start_shootout(start, "items.pistol.weapon.thrown = true", "dummy@aft").dice("ada", 6, 2)
        play.pick("draw:pistol", "throw:dummy", "accept", "go:aft")
        assert (sheet(play, "dummy").health, actor(play).gear, "take:pistol" in play.options) == (8, [], True)


@pytest.mark.rule("ranged.aim")
class TestAim:
    def test_it_adds_two_dice_to_one_shot(self, start):
        play = start_shootout(start).dice("ada", *sixes(0, of=5)).pick("aim", "shoot:dummy", "accept")
        assert (rolls(play), offered(play, "shoot:dummy")) == ([("ada", 5, 0)], (3, 0))

    def test_it_keeps_until_the_next_round_but_not_past_another_action(self, start):
        play = start_shootout(start).pick("aim", "wait")
        assert offered(play, "shoot:dummy") == (5, 0)
        assert offered(play.pick("open:store"), "shoot:dummy") == (3, 0)

    def test_it_is_lost_by_being_hurt(self, start):
        play = start_shootout(start, GUNMAN, "thug").dice("thug", *sixes(1, of=5)).pick("aim", "wait")
        assert offered(play, "shoot:thug") == (3, 1)


@pytest.mark.rule("ranged.stunts")
class TestStunts:
    def hit(self, play, stunt, foe="dummy"):
        return play.dice("ada", 6, 6, 2).pick(f"shoot:{foe}", "accept", stunt)

    def test_damage(self, start):
        assert sheet(self.hit(start_shootout(start), "done"), "dummy").health == 9 - 2

    def test_making_them_drop_a_weapon(self, start):
        assert "take:club" in self.hit(start_shootout(start, 'npcs.dummy.gear = ["club"]'), "stunt:disarm").options

    def test_knocking_down_and_driving_back(self, start):
        assert stance(self.hit(start_shootout(start), "stunt:trip"), "dummy").prone
        assert actor(self.hit(start_shootout(start), "stunt:drive:aft"), "dummy").zone == "aft"

    def test_swapping_cards(self, start):
        play = fight(start(scene(PISTOL + "npcs.thug.pace = 0")), "thug", "ada")
        assert order(self.hit(play, "stunt:swap", "thug").pick("wait")) == [("ada", 1), ("thug", 2)]

    def test_a_pinned_npc_loses_its_next_slow_action(self, start):
        play = self.hit(start_shootout(start, GUNMAN, "thug"), "stunt:pin", "thug").dice("thug", *sixes(1, of=30))
        assert "fired" not in play.pick("wait").kinds()
        assert "fired" in play.dice("thug", *sixes(0, of=5)).pick("wait").kinds()

    def test_one_of_the_crew_who_is_pinned_rolls_for_panic(self, start):
        play = start_shootout(start, GUNMAN + 'zones.hall.cover = "bushes"', "thug")
        play.dice("thug", *sixes(2, of=5)).dice("ada", 6, 2, 1).pick("cover", "wait")
        assert {"pinned", "panic-rolled"} <= set(play.kinds())

    @pytest.mark.parametrize("nature", ["creature = true", 'synthetic = "open"'])
    def test_creatures_and_synthetics_cannot_be_pinned(self, start, nature):
        play = (
            start_shootout(start, f"npcs.thug = {{ {nature} }}", "thug")
            .dice("ada", 6, 6, 2)
            .pick("shoot:thug", "accept")
        )
        assert ("stunt:trip" in play.options, "stunt:pin" in play.options) == (True, False)


@pytest.mark.rule("ranged.cover")
class TestCover:
    @pytest.mark.parametrize(
        ("cover", "armour"),
        [
            ("bushes", 2),
            ("furniture", 3),
            ("door", 4),
            ("inner-bulkhead", 5),
            ("outer-bulkhead", 6),
            ("armoured-bulkhead", 7),
        ],
    )
    def test_it_adds_to_armour_against_shots(self, start, cover, armour):
        vest = 'items.vest = { name = "vest", suit.armour = 1 }\ncrew.ada.gear = ["vest"]\n'
        play = fight(start(scene(f'{GUNMAN}{vest}zones.hall.cover = "{cover}"')), "ada", "thug@aft")
        play.dice("thug", *sixes(1, of=4)).dice("ada", *sixes(1, of=armour + 1)).pick("cover", "wait")
        assert (rolls(play, "armour-rolled"), sheet(play).health) == ([("ada", armour + 1, 0)], 3)

    def test_it_is_no_use_in_close_combat_and_is_left_behind_by_moving(self, start):
        play = start_shootout(start, 'zones.hall.cover = "door"', "thug").dice("thug", 6, 2, 2)
        assert "armour-rolled" not in play.pick("cover", "wait", "accept").kinds()
        assert not stance(start_shootout(start, 'zones.hall.cover = "door"').pick("cover", "go:aft")).covered

    @pytest.mark.parametrize("trained", ["true", "false"])
    def test_an_npc_takes_it_only_if_its_data_says_so(self, start, trained):
        play = start_shootout(start, f'{GUNMAN}zones.aft.cover = "door"\nnpcs.thug.takes_cover = {trained}', "thug@aft")
        play.dice("thug", *sixes(0, of=2 if trained == "true" else 4)).pick("wait")
        assert stance(play, "thug").covered == (trained == "true")


@pytest.mark.rule("ranged.full-auto")
class TestFullAuto:
    AUTO = PISTOL + "items.pistol.weapon = { full_auto = true, damage = 2 }"

    def test_it_adds_two_dice_and_a_stress_die_gained_before_the_roll(self, start):
        play = fight(start(scene(self.AUTO)), "ada", "dummy")
        assert offered(play, "burst:dummy") == (5, 1)
        play.dice("ada", *sixes(0, of=6)).pick("burst:dummy")
        assert (rolls(play), sheet(play).stress) == ([("ada", 5, 1)], 1)

    def test_extra_successes_hit_others_in_the_zone_for_damage_and_then_buy_stunts(self, start):
        play = fight(start(scene(self.AUTO)), "ada", "dummy", "dummy#2", "dummy#3@aft").dice("ada", *sixes(3, of=6))
        assert play.pick("burst:dummy", "accept").options == ["done", "spray:dummy#2"]
        play.pick("spray:dummy#2", "spray:dummy#2", "stunt:trip")
        assert [(sheet(play, id_).health, stance(play, id_).prone) for id_ in ("dummy", "dummy#2")] == [
            (7, False),
            (7, True),
        ]


@pytest.mark.rule("ranged.ammo")
class TestAmmunition:
    def test_a_stress_one_empties_the_magazine_after_the_shot_and_reloads_are_counted(self, start):
        play = start_shootout(start, "crew.ada.stress = 1").dice("ada", 6, 2, 2, 1, 1).pick("shoot:dummy", "wait")
        assert (sheet(play, "dummy").health, "panic-rolled" in play.kinds()) == (8, True)
        assert ("Reload first" in play.refusal("shoot:dummy"), play.option("reload").cost.key) == (True, "cost-slow")
        play.dice("ada", 2, 2, 2, 1, 1).pick("reload", "wait", "shoot:dummy", "wait")
        assert "nothing left" in play.refusal("reload")

    def test_it_empties_even_if_panic_cancels_the_shot(self, start):
        play = start_shootout(start, "crew.ada.stress = 4").dice("ada", 6, 2, 2, 1, 2, 2, 2, 6).pick("shoot:dummy")
        assert (gun(play).empty, sheet(play, "dummy").health) == (True, 9)

    def test_a_single_shot_weapon_always_needs_reloading(self, start):
        play = start_shootout(start, "items.pistol.weapon.single_shot = true").dice("ada", 2, 2, 2)
        assert gun(play.pick("shoot:dummy", "accept")).empty


@pytest.mark.rule("ranged.overwatch")
class TestOverwatch:
    def test_it_fires_before_a_declared_action_with_the_rounds_slow_action(self, start):
        play = start_shootout(start, "npcs.thug.health = 1", "thug@aft").pick("overwatch:aft", "wait")
        assert (play.question.kind, actor(play, "thug").zone) == ("overwatch", "aft")
        play.dice("ada", 6, 2).dice("thug", 1, 1).pick("shoot", "accept")
        assert (actor(play, "thug").status, actor(play, "thug").zone) == ("down", "aft")

    @pytest.mark.parametrize("automatic", ["true", "false"])
    def test_only_an_automatic_weapon_is_offered_a_burst(self, start, automatic):
        play = start_shootout(start, f"items.pistol.weapon.full_auto = {automatic}", "thug@aft")
        assert ("burst" in play.pick("overwatch:aft", "wait").options) == (automatic == "true")

    def test_a_burst_has_its_dice_and_its_stress(self, start):
        play = start_shootout(start, "items.pistol.weapon.full_auto = true", "thug@aft").pick("overwatch:aft", "wait")
        play.dice("ada", *sixes(1, of=5)).pick("burst")
        assert (rolls(play), sheet(play).stress) == ([("ada", 4, 1)], 1)

    def test_it_needs_the_slow_action_and_lasts_into_the_next_round(self, start):
        play = fight(start(scene(PISTOL + GUNMAN)).dice("thug", *sixes(0, of=4)), "thug@aft", "ada")
        play.dice("ada", 2, 2, 2, 2).dice("thug", *sixes(0, of=4))
        play.pick("shoot:thug", "accept", "overwatch:aft", "shoot", "accept")
        assert (play.view.round, play.question.text.args["left"], stance(play).watching) == (2, "fast", None)

    def test_with_the_slow_action_spent_there_is_no_shot(self, start):
        play = start_shootout(start, GUNMAN, "thug@aft").dice("ada", 2, 2).dice("thug", *sixes(0, of=4))
        assert play.pick("shoot:thug", "accept", "overwatch:aft").question.kind == "action"

    def test_it_covers_one_direction(self, start):
        play = start_shootout(start, foe="thug@aft").pick("overwatch:store", "wait")
        assert play.question.kind == "action"

    def test_watching_a_door_covers_whoever_comes_through_it(self, start):
        play = start_shootout(start, "npcs.thug.tenacity = 1.0", "thug@store")
        with play.editing():
            actor(play, "thug").mind.lead = "hall"
        assert play.pick("overwatch:store", "wait").question.kind == "overwatch"

    def test_it_cannot_be_taken_up_while_engaged_and_is_lost_by_another_action(self, start):
        assert "overwatch:hall" not in start_shootout(start, engaged=[("ada", "dummy")]).options
        assert start_shootout(start, foe="thug@aft").pick("overwatch:aft", "open:store").question.kind == "action"

    @pytest.mark.parametrize(("toml", "faces"), [(GUNMAN, [6, 2, 2, 2, 2]), ('npcs.thug.gear = ["club"]', [2, 2, 2])])
    def test_it_is_lost_by_damage_or_a_close_attack(self, start, toml, faces):
        play = start(scene(PISTOL + toml + '\ncrew.bo.zone = "aft"\nitems.pistol.weapon.sturdy = false'), players=2)
        fight(play, "ada", "thug", "bo").dice("thug", *faces).pick("overwatch:aft", "wait")
        assert (play.question.actor, stance(play).watching) == ("bo", None)

    def facing(self, start):
        play = start(scene(PISTOL + GUNMAN))
        fight(play, "ada", "thug@aft")
        with play.editing():
            stance(play).watching, stance(play, "thug").watching = "aft", "hall"
        return play

    @pytest.mark.parametrize(("successes", "first"), [(1, "ada"), (0, "thug")])
    def test_two_who_face_each_other_roll_for_the_first_shot(self, start, successes, first):
        play = self.facing(start).dice("thug", *sixes(0, of=5)).dice("ada", *sixes(successes, of=3), 2, 2)
        play.pick("shoot:thug", *["accept"] * (2 - successes))
        assert [event.args["who"].id for event in play.events("fired")] == sorted({"ada", "thug"}, key=first.__ne__)

    @pytest.mark.rule("ranged.aim")
    def test_a_wound_from_overwatch_spoils_the_aim_of_the_shot_that_it_interrupts(self, start):
        play = self.facing(start)
        with play.editing():
            stance(play).watching, stance(play).aiming = None, True
        play.dice("thug", 6, 2).dice("ada", 2, 2, 2).pick("shoot:thug")
        assert rolls(play) == [("thug", 2, 0), ("ada", 2, 1)]


@pytest.mark.rule("ranged.attack")
class TestDarkness:
    DARK = 'zones.hall.features = ["dark"]\n'

    def test_nothing_is_shot_or_thrown_out_of_it(self, start):
        play = start_shootout(start, self.DARK, "dummy@aft")
        assert "out of this darkness" in play.refusal("shoot:dummy")
        assert "out of this darkness" in play.refusal("throw:dummy:pistol")

    def test_a_shot_inside_it_or_into_it_loses_two_dice(self, start):
        assert offered(start_shootout(start, self.DARK), "shoot:dummy") == (1, 0)
        toml = 'zones.aft.features = ["dark"]\ncrew.ada.skills.ranged-combat = 2'
        assert offered(start_shootout(start, toml, "dummy@aft"), "shoot:dummy") == (5 - 1 - 2, 0)


@pytest.mark.rule("ranged.throw")
class TestThrowingAnything:
    JUNK = """
    items.mug.name = "mug"
    items.crate = { name = "crate", weight = 2 }
    items.coin = { name = "coin", weight = 0 }
    crew.ada.gear = ["club", "pistol", "mug", "crate", "coin"]
    """

    @pytest.mark.parametrize(("item", "damage"), [("mug", 1), ("club", 2)])
    def test_it_does_one_damage_or_a_close_weapons_own_and_lands_by_its_target(self, start, item, damage):
        play = fight(start(scene(self.JUNK)), "ada", "dummy@aft").dice("ada", 6, 2)
        play.pick(f"throw:dummy:{item}", "accept")
        assert (sheet(play, "dummy").health, [gear.kind for gear in play.world.floor("aft")]) == (9 - damage, [item])

    def test_not_what_is_tiny_too_heavy_for_the_range_or_still_holstered(self, start):
        play = fight(start(scene(self.JUNK)), "ada", "dummy@aft")
        assert "range" in play.refusal("throw:dummy:crate")
        assert "Draw" in play.refusal("throw:dummy:pistol")
        assert "throw:dummy:coin" not in play.options


@pytest.mark.rule("move.doors")
class TestShootingADoor:
    LOCKED = 'borders = [{ between = ["hall", "store"], kind = "door", state = "locked", strength = 3 }]\n'

    def door(self, play):
        return play.world.door(play.world.zone_map.borders["hall"]["store"])

    def test_it_is_a_large_target_and_gives_way_to_enough_damage(self, start):
        play = (
            start_shootout(start, self.LOCKED).dice("ada", *sixes(2, of=5)).pick("shoot:door:store", "accept", "wait")
        )
        assert (rolls(play), self.door(play).damage) == ([("ada", 5, 0)], 2)
        play.dice("ada", *sixes(1, of=5)).pick("shoot:door:store", "accept")
        assert self.door(play).state == "broken"

    def test_it_uses_up_ammunition_and_a_miss_tests_the_hull(self, start):
        play = start_shootout(start, self.LOCKED + "zones.hall.hull = true\ncrew.ada.stress = 1")
        play.dice("ada", *sixes(0, of=5), 1, 1).dice("hall", *[6] * 6).pick("shoot:door:store")
        assert (gun(play).empty, len(play.events("hull-rolled"))) == (True, 1)

    def test_it_takes_a_move_in_stealth(self, start):
        play = start(scene(PISTOL + self.LOCKED)).dice("ada", *sixes(3, of=5)).pick("shoot:door:store", "accept")
        assert (self.door(play).state, actor(play).moves) == ("broken", 1)


@pytest.mark.rule("ranged.ammo")
def test_reloading_opens_a_pouch_when_there_is_no_other_magazine(start):
    toml = """
    items.pistol.weapon = { range = "long", reloads = 0, single_shot = true }
    items.pouch = { name = "pouch", dose.reloads = 2 }
    crew.ada.gear = ["pistol", "pouch"]
    """
    play = fight(start(scene(toml)), "ada", "dummy").dice("ada", 2, 2, 2)
    play.pick("shoot:dummy", "accept", "wait", "reload")
    assert (gun(play).empty, actor(play).carries("pouch"), play.events("reloaded")[0].args["left"]) == (False, False, 1)
