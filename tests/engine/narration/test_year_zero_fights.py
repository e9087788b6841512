"""How the Year Zero rule set's attacks and other actions are told."""

import pytest

from engine.core.driver import advance
from engine.core.phrases import Prose, place, say
from engine.world.ruleset import Sneak
from engine.world.state import Gear
from tests.engine.narration.year_zero import BAKO, KNIFE, LUND, WIDOW, attack, story
from tests.engine.rulesets.year_zero.helpers import (
    WITH_BO,
    event_values,
    fight,
    scene,
    sheet,
    with_effects,
)


@pytest.mark.parametrize(("more", "manner"), [("", "blow"), ("attacks.bite = { dice = 0, damage = 0 }", "threat")])
def test_an_attack_says_whether_it_is_only_a_threat(start, more, manner):
    play = start(scene(more)).dice("beast", 1, *([] if more else [2, 2]))
    fight(play, "beast", "ada", engaged=[("ada", "beast")])
    assert event_values(play, "creature-attacked", "manner") == [manner]


def test_a_blow_that_only_trips_someone_already_prone_still_has_an_outcome(start):
    play = start(scene("npcs.beast.speed = 2\nattacks.bite = { damage = 0, knock_down = true }"))
    fight(play.dice("beast", 1, 6, 2, 1, 6, 2).dice("ada", 1), "beast", "ada", engaged=[("ada", "beast")])
    assert [kind for kind in play.kinds() if kind in ("unharmed", "knocked-down")][-2:] == ["knocked-down", "unharmed"]


@pytest.mark.parametrize(("skill", "is_told"), [("heavy-machinery", False), ("piloting", True), ("comtech", True)])
def test_an_authors_failure_replaces_the_stock_one_unless_that_explains_a_crash_or_an_alarm(skill, is_told):
    told = story([say("bungled", who=LUND, skill=skill), say("said", text=Prose({"": "It sticks."}))])
    assert (told != "It sticks.") == is_told


def test_a_shot_that_burns_always_names_its_weapon(start):
    flare = 'crew.ada.gear = ["pistol"]\nitems.pistol.weapon = { fire = 1, single_shot = true }'
    play = fight(start(scene(flare)), "ada", "dummy").pick("shoot:dummy")
    assert event_values(play, "fired", "manner") == ["flare"]


def test_a_threat_is_not_retold_as_a_blow():
    assert "menaces" in story([attack("threat")], [say("missed", who=BAKO, target=WIDOW)], [attack("threat")])


def test_two_threats_in_a_row_are_one():
    assert story([attack("threat")], [attack("threat")]) == "The widow hisses at Lund."


def test_a_shove_that_works_is_one_clause():
    shove = [say("shoved", who=BAKO, target=WIDOW, outcome=outcome) for outcome in ("tried", "done")]
    assert story(shove) == "Bako shoves the widow back."


def test_a_creature_that_falls_and_dies_in_one_attack_only_dies():
    assert (
        story([say("fate-met", who=WIDOW, fate=fate) for fate in ("still", "dies")]) == "The widow thrashes, and dies."
    )


@pytest.mark.parametrize(("first", "side"), [([], "beyond"), (["aim"], "late")])
def test_an_overwatch_that_cannot_fire_this_round_says_so(start, first, side):
    play = fight(start(scene('crew.ada.gear = ["pistol"]')), "ada", "dummy@aft").pick(*first)
    assert (play.option("overwatch:aft").label.key == "option-overwatch-late") == (side == "late")
    assert event_values(play.pick("overwatch:aft"), "watched", "side") == [side]


@pytest.mark.parametrize(
    ("more", "reason"),
    [
        ('zones.hall.features = ["dark"]', "darkness"),
        ('items.pistol.weapon.range = "short"', "range"),
    ],
)
def test_overwatch_is_refused_on_a_zone_that_cannot_be_shot_into(start, more, reason):
    play = fight(start(scene(f'crew.ada.gear = ["pistol"]\n{more}')), "ada", "dummy")
    assert "overwatch:hall" in play.options
    assert reason in play.refusal("overwatch:aft")


@pytest.mark.parametrize(("face", "told"), [(6, ["let-go"]), (2, ["evaded"])])
def test_the_end_of_a_creatures_hold_is_told_once(start, face, told):
    toml = 'attacks.bite = { damage = 0, grab = "hug" }\nattacks.hug = { text = "Hug.", dice = 1, damage = 1 }'
    play = start(scene(toml)).dice("beast", 1, 6, 2, face).dice("ada", 1)
    fight(play, "beast", "ada", engaged=[("ada", "beast")]).pick("wait")
    assert [kind for kind in play.kinds() if kind in ("let-go", "evaded")] == told


def test_a_dying_creatures_attack_is_told_as_its_last(start):
    toml = 'crew.ada.gear = ["club"]\nnpcs.beast = { health = 1, fates = ["lashes"] }'
    play = fight(start(scene(toml)), "ada", "beast", engaged=[("ada", "beast")])
    play.dice("ada", 6, 2, 2, 1).dice("beast", 1, 1, 2, 2).pick("attack:beast", "accept", "accept")
    assert event_values(play, "creature-attacked", "manner") == ["last"]
    dying = [say("fate-met", who=WIDOW, fate="lashes"), attack("last"), say("died", who=WIDOW)]
    assert story(dying).endswith("succumbs.")


def test_someone_who_blocks_is_not_said_to_dodge(start):
    play = start(scene('crew.ada.gear = ["club"]')).dice("beast", 1, 2, 2).dice("ada", 2, 2, 2, 1)
    fight(play, "beast", "ada", engaged=[("ada", "beast")]).pick("block")
    assert event_values(play, "evaded", "manner") == ["blocking"]


@pytest.mark.parametrize(("face", "kind"), [(6, "vehicle-unharmed"), (2, "vehicle-hit")])
def test_a_vehicles_hull_is_given_only_when_it_falls(start, face, kind):
    play = start(scene('vehicles.truck = { name = "truck", zone = "hall", armour = 1, hull = 3 }')).pick("board:truck")
    fight(play.dice("beast", 1, 6, 2).dice("truck", face).dice("ada", 1), "beast", "ada")
    assert [one for one in play.kinds() if one.startswith("vehicle-")] == [kind]


def test_an_escape_from_a_hold_is_not_merged_with_the_next_miss():
    misses = [
        [attack(manner), say("evaded", who=LUND, target=WIDOW, manner=escape)]
        for manner, escape in (("hold", "freed"), ("blow", "dodged"))
    ]
    assert "she gets loose" in story(*misses)


@pytest.mark.parametrize(("hand", "told"), [("empty", "Lund readies the knife."), ("full", "")])
def test_a_companions_draw_is_told_only_if_they_were_unarmed(hand, told):
    first = [say("missed", who=BAKO, target=WIDOW)]
    assert story(first, [say("drew", who=LUND, item=KNIFE, hand=hand)]) == f"{story(first)} {told}".strip()


def test_a_companion_picks_up_a_better_weapon_rather_than_draw_a_worse_one_first(start):
    play = start(scene(WITH_BO + 'crew.bo.gear = ["club"]\nitems.pistol.weapon.damage = 3'))
    with play.editing() as world:
        world.actors["bo"].gear[0].held = False
        world.floor("hall").append(Gear("pistol"))
    fight(play, "bo", "ada", "dummy")
    assert [kind for kind in play.kinds() if kind in ("drew", "took", "fired")] == ["took", "fired"]


def test_a_supply_that_is_refilled_gets_a_figure(start):
    play = start(with_effects("rules.supplies.water = 2", fill='{ supply = "water", by = 3 }')).pick("use:fill")
    assert event_values(play, "supply-changed", "left") == [5]


@pytest.mark.parametrize(("distance", "rests"), [(0, False), (1, True)])
def test_hiding_from_an_enemy_in_the_zone_spoils_the_rest_of_those_who_do_not_roll_too(start, distance, rests):
    play = start(scene(WITH_BO + "crew.bo.attributes.agility = 5")).dice("ada", 6, 6)
    with play.editing() as world:
        sheet(play, "bo").resting = True
        advance(world.rules.attempt(world.crew(), Sneak(watchers=[], distance=distance)).roll())
        assert sheet(play, "bo").resting == rests


def test_spare_ammunition_goes_to_the_gun_that_has_none(start):
    gear = 'items.rifle = { name = "rifle", weapon = { range = "long", reloads = 0 } }\n'
    gear += 'items.pouch = { name = "pouch", dose.reloads = 1 }\ncrew.ada.gear = ["pistol", "rifle", "pouch"]'
    play = start(scene(gear))
    with play.editing() as world:
        world.actors["ada"].gear[1].empty = True
    assert [one.spent for one in play.pick("dose:pouch").world.actors["ada"].gear] == [0, -1]


@pytest.mark.parametrize(("success", "is_offered"), [("", True), ('{ noise = "loud" }', False)])
def test_a_job_that_its_author_makes_loud_cannot_be_kept_quiet(start, success, is_offered):
    winch = f'{{ name = "winch", zone = "hall", check.skill = "heavy-machinery", success = [{success}] }}'
    play = start(scene(f"things.winch = {winch}")).dice("ada", 6, 6, 2).pick("use:winch", "accept")
    assert ("stunt:silent" in play.options) == is_offered


@pytest.mark.parametrize(("first", "merit"), [([], 0), (["aim"], -1)])
def test_a_retreat_with_no_action_left_to_run_is_advised_against(start, first, merit):
    play = fight(start(scene('crew.ada.gear = ["pistol"]')), "ada", "dummy", engaged=[("ada", "dummy")])
    assert play.pick(*first).option("retreat").merit == merit


@pytest.mark.parametrize(("gear", "spare"), [('"tracker"', "none"), ('"tracker", "tracker"', "some")])
def test_a_dead_tracker_says_whether_there_is_a_spare(start, gear, spare):
    play = start(scene(f"crew.ada.gear = [{gear}]")).dice("ada", 1, 1).pick("ping")
    assert event_values(play, "power-died", "spare") == [spare]


@pytest.mark.parametrize(("size", "outcome"), [("normal", "done"), ("large", "jolted")])
def test_a_large_enemy_is_not_told_as_shoved_aside(start, size, outcome):
    play = fight(start(scene(f'npcs.dummy.size = "{size}"')), "ada", "dummy", engaged=[("ada", "dummy")])
    play.dice("ada", 6).dice("dummy", 2, 2, 2).pick("shove:dummy")
    assert event_values(play, "shoved", "outcome")[-1] == outcome


def test_a_creature_that_lies_still_does_not_shrug_off_a_blow():
    fallen, blow = [say("fate-met", who=WIDOW, fate="still")], [say("unharmed", who=WIDOW)]
    assert "No further harm" in story(fallen, blow)
    assert "No further harm" not in story(fallen, [say("rose", who=WIDOW)], blow)


def test_someone_who_is_dragged_off_is_not_first_said_to_be_unhurt():
    told = story([attack("blow"), say("unharmed", who=LUND), say("dragged", who=WIDOW, target=LUND)])
    assert "drags" in told
    assert "unhurt" not in told


def test_a_creature_that_attacks_whom_it_has_just_let_go_goes_back_for_them():
    assert "back for" in story([attack("blow")], [say("let-go", who=WIDOW, target=LUND)], [attack("blow")])


def test_acid_that_does_no_harm_stops_at_the_armour():
    first, acid = [say("missed", who=BAKO, target=WIDOW)], say("acid-rolled", who=LUND, burns=1)
    assert story(first, [acid, say("unharmed", who=LUND)]).endswith("Acid smokes on Lund's armour.")
    assert "armour" not in story(first, [acid, say("wounded", who=LUND, damage=1, health=2, cause="acid")])


def test_what_comes_of_a_move_is_not_told_before_it():
    def shelters(who):
        return [say("moved", who=(who,), zone=place("mess"), manner="crawl"), say("spared", who=who, hazard="cold")]

    assert "Lund and Bako" not in story([*shelters(LUND), *shelters(BAKO)])
