import pytest

from engine.rulesets.year_zero.vehicles.driving import vehicles_in_stealth
from tests.engine.rulesets.year_zero.helpers import actor, context, fight, scene, sheet, sixes

pytestmark = pytest.mark.rule("move.vehicle")

ROAD = """
zones.road.name = "road"
zones.scree = { name = "scree", features = ["cluttered"] }
borders = [
    { between = ["hall", "store"], kind = "door" },
    { between = ["hall", "aft"] },
    { between = ["aft", "road"], bend = true },
    { between = ["road", "scree"], bend = true },
]
vehicles.truck = { name = "truck", zone = "hall", speed = 2, armour = 2, hull = 3, handling = 1 }
"""
PAIR = ROAD + 'crew.bo.zone = "hall"\n'


def ride(play):
    return context(play).rules_state.rides["truck"]


def test_in_stealth_the_group_boards_together_and_each_move_drives_its_speed(start):
    play = start(scene(PAIR)).pick("board:truck", "go:aft", "go:road")
    assert (ride(play).zone, actor(play, "bo").zone, actor(play).moves) == ("road", "road", 1)


def test_walking_through_a_door_leaves_it_behind(start):
    play = start(scene(PAIR)).pick("board:truck", "go:store")
    assert (ride(play).zone, ride(play).riders) == ("hall", [])
    assert "The truck stays behind, in the hall." in play.text()


@pytest.mark.parametrize(("way", "slips_off"), [((), True), (("board:truck",), False)])
def test_a_companion_does_not_slip_off_from_inside_it(start, way, slips_off):
    agenda = """crew.bo.agenda = { text = "Look.", reach = "road", done_when = "visited('road')" }"""
    play = start(scene(PAIR + agenda)).pick(*way, "go:aft", "wait")
    assert bool(play.events("slipped-off")) == slips_off


def test_it_holds_no_more_than_its_seats(start):
    play = start(scene(PAIR.replace("speed = 2", "seats = 1"))).pick("board:truck")
    assert ride(play).riders == ["ada"]
    assert "no room" in play.refusal("board:truck")


@pytest.mark.rule("skill.failure")
@pytest.mark.parametrize(("successes", "hull", "health"), [(1, 3, 3), (0, 1, 2)])
def test_rough_ground_takes_a_piloting_roll_and_a_failure_crashes(start, successes, hull, health):
    play = start(scene(ROAD)).pick("board:truck", "go:aft", "go:road")
    play.dice("ada", *sixes(successes, of=4)).pick("go:scree", *["accept"] * (not successes))
    assert (ride(play).zone, ride(play).hull, ride(play).running) == ("scree", hull, bool(successes))
    assert sheet(play).health == health


@pytest.mark.rule("panic.cancel")
def test_a_drive_that_panic_cancels_goes_nowhere(start):
    play = start(scene(ROAD + "crew.ada.stress = 4")).pick("board:truck", "go:aft", "go:road")
    play.dice("ada", *sixes(1, of=4), 1, 2, 2, 2, 6).pick("go:scree")
    assert (ride(play).zone, ride(play).hull, sheet(play).health) == ("road", 3, 3)


@pytest.mark.rule("action.slow")
def test_in_a_fight_getting_in_and_starting_are_slow_and_driving_is_fast(start):
    play = fight(start(scene(ROAD)), "ada", "dummy").pick("board:truck")
    assert play.view.round == 2
    play.pick("start", "go:aft", "go:road")
    assert play.view.round == 3
    assert ride(play).zone == actor(play).zone == "road"


def test_an_attack_on_a_rider_falls_on_the_vehicle_until_it_is_wrecked(start):
    play = start(scene(ROAD)).pick("board:truck")
    play.dice("beast", 1, 6, 6).dice("truck", 6, 2).dice("ada", 1)
    fight(play, "beast", "ada")
    assert (ride(play).hull, sheet(play).health) == (2, 3)
    play.dice("beast", 1, 6, 6).dice("truck", 2, 2).pick("wait")
    assert (ride(play).hull, ride(play).riders) == (0, [])
    assert "board:truck" not in play.options


def test_a_vehicle_is_a_large_target(start):
    play = start(scene(ROAD + 'npcs.thug.gear = ["pistol"]')).pick("board:truck")
    fight(play.dice("thug", *sixes(0, of=3 + 2 + 2)), "thug", "ada")
    assert len(play.events("rolled")[0].args["dice"].dice) == 7


@pytest.mark.parametrize(("stunt", "damage", "edges"), [("harder", 3, 0), ("edge", 2, 1)])
def test_running_someone_down_does_its_ram_damage_and_has_stunts(start, stunt, damage, edges):
    play = fight(start(scene(ROAD)).pick("board:truck"), "ada", "dummy").pick("start", "wait")
    play.dice("ada", *sixes(2, of=4)).pick("ram:dummy", "accept", f"stunt:{stunt}")
    assert (sheet(play, "dummy").health, len(sheet(play).bonuses)) == (9 - damage, edges)


def test_nobody_sneaks_with_the_engine_running(start):
    play = start(scene(ROAD + 'npcs.dummy.zone = "road"')).pick("board:truck", "go:aft", "go:road")
    assert "fight-began" in play.kinds()
    assert "rolled" not in play.kinds()


def test_riders_drive_into_the_cold_and_do_not_feel_it(start):
    play = start(scene(PAIR + 'zones.aft.hazards.cold = "freezing"')).pick("board:truck", "go:aft")
    assert (ride(play).zone, sheet(play).exposures) == ("aft", {})
    assert "cold" in sheet(play.pick("alight")).exposures


def test_a_companion_does_not_drive_off_with_a_player_aboard(start):
    play = start(scene(PAIR), players=1).pick("board:truck")

    def drives(who):
        return "go:aft" in [action.id for action in vehicles_in_stealth(context(play), [actor(play, who)])]

    assert (drives("ada"), drives("bo")) == (True, False)
