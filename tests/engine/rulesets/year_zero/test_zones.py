from itertools import pairwise

import pytest

from tests.engine.rulesets.year_zero.helpers import actor, fight, offered, rolls, scene, sheet, sixes, stance

PISTOL = 'crew.ada.gear = ["pistol"]\n'


def joined(border, more=""):
    return scene(f'borders = [{{ between = ["hall", "aft"], {border} }}, {{ between = ["hall", "store"] }}]\n{more}')


@pytest.mark.rule("zone.borders")
@pytest.mark.parametrize(
    ("border", "seen", "passable"),
    [
        ('kind = "open"', True, True),
        ("bend = true", False, True),
        ('kind = "door", state = "open"', False, True),
        ('kind = "hatch"', False, True),
        ('kind = "duct"', False, True),
        ('kind = "wall"', False, False),
    ],
)
def test_only_an_open_border_passes_sight(start, border, seen, passable):
    play = start(joined(border, 'npcs.dummy = { zone = "aft", side = "neutral" }'))
    assert (bool(play.view.contacts), "go:aft" in play.options) == (seen, passable)


@pytest.mark.rule("zone.borders", "ranged.cover")
def test_peeking_at_a_door_sees_and_is_seen_with_the_door_as_cover(start):
    play = start(joined('kind = "door", state = "open"', PISTOL + 'npcs.thug = { gear = ["pistol"], zone = "aft" }'))
    fight(play, "ada", "dummy@store").pick("peek:aft")
    assert "shoot:thug" in play.options
    play.dice("thug", *sixes(1, of=4)).dice("ada", *sixes(1, of=4)).pick("wait")
    assert (rolls(play, "armour-rolled"), sheet(play).health) == ([("ada", 4, 0)], 3)


@pytest.mark.rule("zone.borders")
def test_a_duct_takes_a_whole_turn_or_a_slow_action(start):
    assert start(joined('kind = "duct"')).pick("go:aft").view.turn == 2
    assert fight(start(joined('kind = "duct"')), "ada", "dummy").option("go:aft").cost.key == "cost-slow"


@pytest.mark.rule("zone.range", "ranged.attack")
@pytest.mark.parametrize(("zone", "dice"), [("hall", 5), ("z1", 4), ("z2", 3), ("z4", 3), ("z5", 2)])
def test_range_goes_by_zones(start, zone, dice):
    zones = ["hall", "z1", "z2", "z3", "z4", "z5", "aft", "store"]
    names = "".join(f'zones.{id_}.name = "{id_}"\n' for id_ in zones)
    borders = ", ".join(f'{{ between = ["{one}", "{other}"] }}' for one, other in pairwise(zones))
    rifle = 'items.pistol.weapon = { range = "extreme", bonus = 2 }'
    play = fight(start(scene(f"{names}{PISTOL}borders = [{borders}]\n{rifle}")), "ada", f"dummy@{zone}")
    assert rolls(play.dice("ada", *sixes(0, of=dice)).pick("shoot:dummy")) == [("ada", dice, 0)]


CLUTTER = 'zones.aft.features = ["cluttered"]\n'


@pytest.mark.rule("zone.cluttered")
@pytest.mark.parametrize("successes", [0, 1])
def test_in_a_fight_a_failed_roll_gets_into_clutter_but_falls(start, successes):
    play = fight(start(scene(CLUTTER)), "ada", "dummy").dice("ada", *sixes(successes, of=3))
    play.pick("go:aft", *["accept"] * (not successes))
    assert (actor(play).zone, stance(play).prone) == ("aft", not successes)


@pytest.mark.rule("zone.cluttered")
def test_in_stealth_the_best_of_a_group_rolls_with_help_and_a_fall_is_heard(start):
    layout = 'borders = [{ between = ["hall", "aft"] }, { between = ["aft", "store"], kind = "door" }]\n'
    play = start(
        scene(CLUTTER + layout + 'npcs.dummy.zone = "store"\ncrew.bo = { zone = "hall", skills.mobility = 2 }')
    )
    play.dice("bo", *[2] * (6 + 7)).pick("go:aft")  # a companion pushes a failure
    assert (rolls(play), actor(play, "dummy").mind.lead) == ([("bo", 5 + 1, 0)], "aft")


LAMP = 'items.lamp = { name = "lamp", lamp = true }\ncrew.ada.gear = ["pistol", "lamp"]\n'


@pytest.mark.rule("zone.dark")
@pytest.mark.parametrize(
    ("features", "lamp", "search", "shot"),
    [('"dark"', False, 1, 1), ('"dim"', False, 3, 2), ('"dark", "dim"', False, 1, 1), ('"dark"', True, 3, 2)],
)
def test_darkness_hinders_eyes_and_shots_and_a_lamp_makes_it_dim(start, features, lamp, search, shot):
    play = start(scene(f"{LAMP}zones.hall.features = [{features}]")).pick(*["light:lamp"] * lamp)
    assert offered(play, "search") == (search, 0)
    fight(play, "ada", "dummy").dice("ada", *sixes(0, of=shot)).pick("shoot:dummy")
    assert rolls(play) == [("ada", shot, 0)]


@pytest.mark.rule("zone.dark")
def test_nobody_shoots_through_a_dark_zone(start):
    play = start(joined('kind = "open"', PISTOL + 'zones.hall.features = ["dark"]\ncrew.ada.zone = "store"'))
    assert "dark zone in between" in fight(play, "ada", "dummy@aft").refusal("shoot:dummy")


@pytest.mark.rule("zone.dark")
def test_a_lit_lamp_gives_its_bearer_away(start):
    play = start(scene(LAMP + 'zones.store.features = ["dark"]\nnpcs.dummy.zone = "store"'))
    play.pick("light:lamp", "go:store")
    assert (rolls(play), play.view.mode) == ([], "combat")


TUNNEL = """
zones.aft.features = ["cramped"]
borders = [{ between = ["hall", "aft"] }, { between = ["aft", "store"] }]
crew.bo = { zone = "hall", gear = ["pistol"] }
crew.ada.gear = ["pistol"]
"""


@pytest.mark.rule("zone.cramped")
def test_in_a_cramped_zone_people_crawl_and_cannot_move_or_shoot_past_each_other(start):
    play = fight(start(scene(TUNNEL), players=2), "ada", "bo", "dummy@store")
    assert play.option("go:aft").cost.key == "cost-slow"
    play.pick("go:aft", "wait")
    assert play.refusal("shoot:dummy") == "There is no room to get past Ada."
    play.pick("go:aft", "wait")
    assert {"go:store", "shoot:dummy"} <= set(play.options)
    assert play.refusal("go:hall") == "There is no room to get past Bo."
    play.pick("wait")
    assert "go:hall" in play.options
    assert play.refusal("go:store") == play.refusal("shoot:dummy") == "There is no room to get past Ada."


@pytest.mark.rule("zone.cramped")
def test_those_who_start_in_a_cramped_zone_can_get_out(start):
    play = start(scene(TUNNEL.replace("aft.features", "hall.features")), players=2)
    assert "go:aft" in fight(play, "ada", "bo", "dummy@store").options
