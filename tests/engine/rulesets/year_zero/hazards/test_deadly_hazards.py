"""Vacuum, breaches, water, bad air, fire, blasts and falls: the hazards that kill quickly."""

import pytest

from engine.story.speech_manner import can_speak
from tests.engine.rulesets.year_zero.helpers import (
    WITH_BO,
    actor,
    event_values,
    fight,
    scene,
    sheet,
    sixes,
    skill_test,
    with_effects,
)

SUIT = 'items.suit = { name = "suit", suit.air = 2 }\n'
VEST = 'items.vest = { name = "vest", suit.armour = 2 }\n'
SEALED_IN = 'borders = [{ between = ["hall", "store"], kind = "door", state = "welded" }]\n'
ANDROID = 'crew.ada.synthetic = "open"\n'
VENT = '{ hazards = { vacuum = true }, zone = "hall" }'
FLOOD = '{ hazards = { flooded = true }, zone = "hall" }'
PASS = sixes(1, of=3)


def sizes(play, kind="rolled"):
    return [len(faces.dice) for faces in event_values(play, kind, "dice")]


@pytest.mark.rule("hazard.vacuum")
def test_vacuum_is_a_roll_before_each_round_one_die_harder_every_time(start):
    play = start(with_effects(SEALED_IN + "crew.ada.attributes.strength = 4", x=VENT))
    play.dice("ada", *sixes(1, of=4), *PASS, 6, 2).pick("use:x", "wait", "wait")
    assert (sizes(play), play.view.mode) == ([4, 3, 2], "combat")
    play.dice("ada", 2).dice("ada", *sixes(1, of=4), 2, 2, 2, 2).pick("wait", "accept")
    assert (play.events("injured"), event_values(play, "death-rolled", "successes")) == ([], [1, 0])
    assert event_values(play, "died", "cause") == ["vacuum"]


@pytest.mark.rule("hazard.vacuum")
def test_getting_into_a_suit_is_a_slow_action_and_a_mobility_roll(start):
    play = start(with_effects(SEALED_IN + SUIT + 'zones.hall.items = ["suit"]', x=VENT)).dice("ada", *PASS)
    play.pick("take:suit", "use:x")
    assert (play.option("wear:suit").cost.key, play.option("wear:suit").merit > 0) == ("cost-slow", True)
    play.dice("ada", *PASS).pick("wear:suit")
    assert (event_values(play, "spared", "hazard"), play.view.mode) == (["vacuum"], "stealth")


@pytest.mark.rule("hazard.vacuum")
def test_the_dying_stop_rolling_once_they_are_dragged_into_air(start):
    play = start(with_effects(WITH_BO + ANDROID, x=VENT)).dice("bo", *[2] * 7).pick("use:x")
    assert not actor(play, "bo").up
    assert max(play.question.options, key=lambda option: option.merit).id == "haul:bo:aft"
    play.pick("haul:bo:aft")
    assert (sheet(play, "bo").exposures, play.view.mode) == ({}, "stealth")


@pytest.mark.rule("hazard.vacuum")
def test_a_companion_gets_out_unbidden(start):
    play = start(with_effects(WITH_BO + ANDROID, x=VENT)).dice("bo", *PASS).pick("use:x")
    while play.view.mode == "combat":
        play.pick("wait")
    assert (actor(play, "bo").zone, actor(play, "bo").up) == ("aft", True)


@pytest.mark.rule("hazard.vacuum")
def test_a_group_suits_up_before_vacuum_and_is_warned_of_anyone_who_cannot(start):
    gear = SUIT + VEST + 'crew.ada.gear = ["vest", "suit"]\nzones.aft.hazards.vacuum = true\n'
    alone = start(with_effects(gear))
    assert alone.option("go:aft").merit == 0
    assert (bool(alone.pick("go:aft").events("suited-up")), alone.events("afflicted")) == (True, [])
    pair = start(with_effects(WITH_BO + gear))
    assert pair.option("go:aft").merit < 0
    assert "Bo" in pair.narrator.say(pair.pick("go:aft").question.text)
    assert (actor(pair.pick("cancel")).zone, actor(pair).moves) == ("hall", 2)
    assert event_values(pair.dice("bo", *PASS).pick("go:aft", "brave"), "rolled", "who") == ["bo"]


@pytest.mark.rule("hazard.vacuum")
def test_a_scenario_can_ask_who_is_suited(start):
    asks = """{ say = "One.", when = "unsuited_in('hall') == 1 and suited('ada') and not suited('bo')" }"""
    assert "One." in start(with_effects(WITH_BO + SUIT + 'crew.ada.gear = ["suit"]', x=asks)).pick("use:x").text()


@pytest.mark.rule("hazard.breach")
@pytest.mark.parametrize("stopped", [0, 1])
def test_a_miss_in_a_hull_zone_tests_the_wall(start, stopped):
    play = fight(start(with_effects('zones.hall.hull = true\ncrew.ada.gear = ["pistol"]')), "ada", "dummy")
    play.dice("ada", 2, 2, 2).dice("hall", *sixes(stopped, of=6)).pick("shoot:dummy", "accept")
    assert bool(play.events("breached")) != bool(stopped)


@pytest.mark.rule("hazard.breach")
@pytest.mark.parametrize("successes", [0, 1])
def test_while_the_air_goes_each_action_takes_a_stamina_roll_as_a_fast_action(start, successes):
    play = fight(start(with_effects(x='{ breach = "hall" }')), "ada", "dummy").pick("use:x", "wait")
    play.dice("ada", *sixes(successes, of=3)).pick("go:aft", *["accept"] * (not successes))
    assert (actor(play).zone, play.world.state.fight.round) == ("aft" if successes else "hall", 3)


@pytest.mark.rule("hazard.breach")
def test_a_holed_zone_drains_in_a_turn_and_seals(start):
    play = start(with_effects(x='{ door = ["hall", "store"], to = "open" }, { breach = "hall" }')).pick("use:x")
    play.dice("ada", 2, 2, 2, *PASS).pick("wait", "accept")
    assert (bool(play.events("clung")), actor(play).moves, play.option("escape").merit > 0) == (True, 1, True)
    play.pick("go:store")
    assert play.world.door(play.world.zone_map.borders["hall"]["store"]).state == "shut"
    assert play.option("go:hall").merit < 0


@pytest.mark.rule("hazard.suffocation", "supply.roll")
def test_with_no_air_left_each_turn_or_exertion_is_a_harder_roll(start):
    toml = WITH_BO + "crew.ada.supplies.air = 1\ncrew.ada.attributes.strength = 4\n" + skill_test("close-combat")
    play = start(with_effects(toml), players=2).dice("ada", 1, *sixes(1, of=4)).pick("wait", "wait")
    assert (event_values(play, "afflicted", "hazard"), sizes(play)) == (["suffocation"], [4])
    assert sizes(play.dice("ada", *sixes(1, of=4), *PASS).pick("use:close-combat")) == [4, 3]
    play.dice("ada", 2, 2, 1, 1, 1).pick("wait", "wait", "accept")
    assert (sheet(play).health, event_values(play, "dying", "limit")) == (0, ["turn"])
    assert event_values(play, "injury-rolled", "injury") == ["winded"]
    assert event_values(play.dice("ada", 2, 2, 2, 2).pick("wait"), "died", "cause") == ["suffocation"]


@pytest.mark.rule("hazard.suffocation", "supply.roll")
def test_a_suit_has_its_own_air_which_is_used_only_where_there_is_none(start):
    bottle = 'items.bottle = { name = "bottle", dose.supplies.air = 2 }\ncrew.ada.gear = ["suit", "bottle"]\n'
    play = start(with_effects(SUIT + bottle + "zones.aft.hazards.foul_air = true")).pick("wait")
    assert [play.view.crew[0].sheet.exposed, play.pick("go:aft").view.crew[0].sheet.exposed] == [False, True]
    play.dice("ada", 1, 1, *PASS).pick("wait")
    assert event_values(play, "afflicted", "hazard") == ["suffocation"]
    assert play.option("dose:bottle").merit > 0
    assert event_values(play.pick("dose:bottle"), "spared", "hazard") == ["suffocation"]


@pytest.mark.rule("hazard.drowning")
def test_under_water_each_turn_is_a_roll_and_swimming_is_slow(start):
    play = start(with_effects("zones.aft.hazards.flooded = true")).dice("ada", 2, 2, 2).pick("go:aft", "accept")
    assert (sheet(play).health, play.world.state.turn, actor(play).moves) == (2, 2, 1)


@pytest.mark.rule("hazard.drowning")
def test_the_drowned_make_death_rolls_even_on_dry_land_until_they_are_treated(start):
    play = start(with_effects(WITH_BO + ANDROID + "crew.bo.attributes.strength = 1", x=FLOOD)).pick("use:x")
    play.dice("bo", 2, 2, 2, 1, 1, 1).pick("wait")
    assert (event_values(play, "dying", "limit"), event_values(play, "injury-rolled", "injury")) == (
        ["turn"],
        ["winded"],
    )
    assert event_values(play.dice("bo", 6).pick("haul:bo:aft"), "death-rolled", "successes") == [1]
    play.dice("ada", *PASS).pick("stabilise:bo", "wait")
    assert (play.events("death-rolled"), actor(play, "bo").up) == ([], True)


@pytest.mark.rule("hazard.fire")
def test_a_fire_that_hurts_burns_on_one_weaker_each_round_until_it_does_no_damage(start):
    play = start(with_effects(x="{ fire = 8 }")).dice("ada", *sixes(1, of=8), *sixes(1, of=7), *sixes(0, of=6))
    play.pick("use:x", "wait", "wait")
    assert (sizes(play, "fire-rolled"), sheet(play).health) == ([8, 7, 6], 1)
    assert (bool(play.events("fire-out")), play.view.mode) == (True, "stealth")


@pytest.mark.rule("hazard.fire")
def test_armour_can_keep_someone_from_catching_fire(start):
    play = (
        start(with_effects(VEST + 'crew.ada.gear = ["vest"]', x="{ fire = 2 }")).dice("ada", 6, 2, 6, 2).pick("use:x")
    )
    assert (sheet(play).exposures, play.view.mode) == ({}, "stealth")


@pytest.mark.rule("hazard.fire")
def test_a_mobility_roll_puts_the_flames_out(start):
    play = start(with_effects(x="{ fire = 8 }")).dice("ada", *sixes(1, of=8)).pick("use:x")
    assert play.option("smother:ada").cost.key == "cost-slow"
    assert play.dice("ada", *sixes(1, of=4)).pick("smother:ada").events("fire-out")


@pytest.mark.rule("hazard.fire")
def test_someone_broken_by_fire_makes_death_rolls_each_round_until_they_are_treated(start):
    play = (
        start(with_effects(WITH_BO + ANDROID, x='{ fire = 3, who = "bo" }')).dice("bo", 6, 6, 6, 1, 1, 1).pick("use:x")
    )
    assert (event_values(play, "injury-rolled", "injury"), event_values(play, "dying", "limit")) == (
        ["winded"],
        ["round"],
    )
    assert event_values(play.dice("bo", *PASS, 2, 2).pick("wait"), "death-rolled", "successes") == [1]
    play.dice("ada", *PASS).pick("stabilise:bo")
    assert (sheet(play, "bo").exposures, play.view.mode) == ({}, "stealth")


@pytest.mark.rule("hazard.fire")
def test_a_burning_zone_keeps_its_intensity_and_a_border_can_burn_too(start):
    play = (
        start(with_effects("zones.aft.hazards.fire = 4")).dice("ada", *[2] * 12).pick("go:aft", "brave", "wait", "wait")
    )
    assert sizes(play, "fire-rolled") == [4, 4, 4]
    assert (actor(play.pick("escape")).zone, play.view.mode) == ("hall", "stealth")
    flames = start(with_effects('borders = [{ between = ["hall", "aft"], fire = 5 }]')).dice("ada", *[2] * 5)
    assert sizes(flames.pick("go:aft"), "fire-rolled") == [5]


@pytest.mark.rule("hazard.fire")
@pytest.mark.parametrize("way_out", [True, False])
def test_an_npc_leaves_a_burning_zone_if_it_can_and_the_turn_ends_if_it_cannot(start, way_out):
    door = f'borders = [{{ between = ["aft", "store"], kind = "door", state = "{"shut" if way_out else "welded"}" }}]\n'
    play = start(with_effects(door + 'zones.aft.hazards.fire = 3\nnpcs.thug = { zone = "aft", behaviour = "lurk" }'))
    play.dice("thug", 2, 2, 2).pick("wait")
    assert (actor(play, "thug").up, play.world.state.turn) == (way_out, 2)


@pytest.mark.rule("hazard.blast")
@pytest.mark.parametrize(("power", "next_door"), [(6, []), (7, [1]), (9, [3])])
def test_a_blast_is_rolled_for_each_victim_and_reaches_the_next_zone_from_power_seven(start, power, next_door):
    crew = 'crew.bo.zone = "aft"\ncrew.cy = { name = "Cy", zone = "store" }\n'
    play = start(with_effects(crew, x=f"{{ blast = {power} }}")).dice("ada", *sixes(2, of=power)).pick("use:x")
    assert (sizes(play, "blast-rolled"), sheet(play).health) == ([power, *next_door], 1)


@pytest.mark.rule("hazard.blast")
def test_whoever_a_charge_lands_beside_takes_a_point_more(start):
    bomb = 'items.bomb = { name = "bomb", weapon = { range = "medium", thrown = true, damage = 0, blast = 2 } }\n'
    play = fight(start(with_effects(bomb + 'crew.ada.gear = ["bomb"]')), "ada", "dummy@aft").pick("draw:bomb")
    play.dice("ada", 6, 2).dice("dummy", 6, 2).pick("throw:dummy", "accept")
    assert event_values(play, "blast-rolled", "damage") == [2]


@pytest.mark.rule("hazard.blast")
def test_a_blast_that_hurts_an_unseen_enemy_does_not_name_it(start):
    play = start(with_effects('npcs.dummy.zone = "store"', x='{ blast = 3, zone = "store" }')).dice("dummy", 6, 6, 6)
    assert "dummy" not in play.pick("use:x").text().lower()
    assert sheet(play, "dummy").health == 6


@pytest.mark.rule("hazard.fall")
@pytest.mark.parametrize(("metres", "health"), [(1, 3), (3, 2), (5, 1)])
def test_a_fall_does_half_its_height_rounded_down(start, metres, health):
    assert sheet(start(with_effects(x=f"{{ fall = {metres} }}")).pick("use:x")).health == health


@pytest.mark.rule("hazard.fall")
def test_a_jump_is_softened_by_mobility_and_by_armour(start):
    toml = VEST + 'crew.ada.gear = ["vest"]\nborders = [{ between = ["hall", "aft"], drop = 8 }]'
    play = start(with_effects(toml)).dice("ada", 6, 6, 2, 6, 2).pick("go:aft", "accept")
    assert sheet(play).health == 2
    assert not play.pick("go:hall").events("fell")


@pytest.mark.rule("hazard.fall")
def test_a_fall_that_breaks_causes_a_critical_injury(start):
    play = start(with_effects(WITH_BO, x='{ fall = 6, who = "bo" }')).dice("bo", 1, 2, 1).pick("use:x")
    assert event_values(play, "injury-rolled", "injury") == ["stunned"]


@pytest.mark.rule("hazard.breach", "skill.stunts")
def test_in_stealth_each_move_in_a_holed_zone_takes_a_roll_until_one_is_made(start):
    play = start(with_effects(x='{ breach = "hall" }')).pick("use:x")
    play.dice("ada", 2, 2, 2, *sixes(2, of=3)).pick("wait", "accept")
    assert (sizes(play), actor(play).moves, len(sheet(play).bonuses)) == ([3, 3], 1, 1)


@pytest.mark.rule("hazard.fire")
def test_flames_are_beaten_out_from_beside_whoever_burns(start):
    play = fight(start(with_effects(WITH_BO, x='{ fire = 2, who = "bo" }')), "ada", "dummy", "bo")
    play.dice("bo", 6, 2).pick("use:x")
    assert ("smother:bo" in play.options, play.option("approach:bo").merit > 0) == (False, True)


@pytest.mark.rule("injury.death-roll", "skill.stunts")
def test_a_spare_success_on_a_death_roll_is_a_die_for_the_next(start):
    play = start(with_effects(WITH_BO, x='{ injury = "leg-artery", who = "bo" }')).dice("bo", 1, 1).pick("use:x")
    with play.editing():
        sheet(play, "bo").wounds[0].tried = {"bo": 0}
    play.dice("bo", 6, 6, 2, 6, 2, 2, 2, 6, 2, 2).pick(*["wait"] * 4)
    assert sizes(play, "death-rolled") == [3, 4, 3]


@pytest.mark.rule("hazard.breach")
def test_an_action_is_taken_with_what_is_left_after_the_roll_for_it(start):
    toml = 'crew.ada.gear = ["club", "club"]\ncrew.ada.stress = 3'
    play = fight(start(with_effects(toml, x='{ breach = "hall" }')), "ada", "dummy").pick("use:x", "wait")
    play.dice("ada", *PASS, 1, 2, 2, 6).pick("drop:club")
    assert (event_values(play, "panicked", "effect"), actor(play).gear) == (["drop"], [])


@pytest.mark.rule("hazard.breach")
def test_coming_into_a_holed_zone_takes_a_roll_for_the_next_move(start):
    play = start(with_effects(x='{ breach = "aft" }')).pick("use:x").dice("ada", *PASS).pick("go:aft", "brave")
    assert (sizes(play), actor(play).moves) == ([3], 1)


def test_in_stealth_all_who_carry_a_suit_put_it_on_with_one_choice(start):
    play = start(scene(WITH_BO + SUIT + 'zones.hall.items = ["suit", "suit"]'))
    play.pick("take:suit", "give:suit:bo", "take:suit", "wear:suit")
    suits = [gear for name in ("ada", "bo") for gear in actor(play, name).gear if gear.kind == "suit"]
    assert [gear.worn for gear in suits] == [True, True]


def test_nobody_can_speak_under_water(start):
    play = start(with_effects(WITH_BO, x=FLOOD))
    assert can_speak(play.world, actor(play, "bo"))
    assert not can_speak(play.pick("use:x").world, actor(play, "bo"))
