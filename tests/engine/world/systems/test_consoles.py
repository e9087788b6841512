from tests.engine.world.systems.rigs import beast, border_state, desk, fitted, zone_view
from tests.ships import SHEETS


def test_a_camera_shows_its_line_of_sight_and_nothing_else(ruleset):
    play = fitted(ruleset, desk('cameras = "spine"') + beast(ruleset, "mess", behaviour="lurk"))
    assert not play.view.contacts
    assert play.pick("camera:spine").events("camera-showed")
    assert [(one.zone, one.in_sight) for one in play.view.contacts] == [("mess", False)]
    behind_a_door = fitted(ruleset, desk('cameras = "spine"') + beast(ruleset, "hold", behaviour="lurk"))
    assert not behind_a_door.pick("camera:spine").view.contacts


def test_the_feeds_leave_out_the_zone_that_the_console_is_in(ruleset):
    play = fitted(ruleset, desk('cameras = ["berth", "keel"]')).pick("camera")
    shown = [zone.id for quiet in play.events("camera-quiet") for zone in quiet.args["zones"]]
    assert "keel" in shown
    assert "berth" not in shown


def test_an_enemy_wrecks_a_speaker_that_sounds_beside_it(ruleset):
    play = fitted(ruleset, desk('speakers = "keel", cameras = "keel"') + beast(ruleset, "keel")).pick("speaker:keel")
    assert play.refusal("camera:keel") == "The camera in the keel is wrecked."
    assert {one.state for one in zone_view(play, "keel").fixtures} == {"wrecked"}


def test_an_alarm_holds_an_enemy_until_it_wrecks_it(ruleset):
    play = fitted(ruleset, desk('alarms = "keel"') + beast(ruleset, "plant")).pick("klaxon:keel", "wait")
    assert play.world.actors["beast"].zone == "keel"
    assert play.pick("wait", "wait").events("fittings-wrecked")


def test_a_long_menu_has_headings_and_costs_nothing_to_open(ruleset):
    play = fitted(ruleset, desk('doors = "all", cameras = "all"')).pick("operate:desk")
    assert play.options == ["panel:cameras", "panel:zones", "panel:doors", "cancel"]
    play.pick("panel:doors", "remote-lock:mess:hold")
    assert (border_state(play, "mess", "hold"), play.view.moves) == ("locked", 1)


def test_a_console_with_a_check_shows_and_does_nothing_until_it_is_used(ruleset):
    play = fitted(ruleset, desk('doors = "all"', extra=f"check = {SHEETS[ruleset]['check']}"))
    assert "locked out" in play.refusal("operate:desk")
    assert "keel" not in {zone.id for zone in play.view.zones}
    assert not any("keel" in refusal.id for refusal in play.question.refusals)


def test_a_companion_works_a_console_by_radio(ruleset):
    play = fitted(ruleset, desk('doors = "all"', zone="vault"), crew=("ana", "bo"))
    with play.editing():
        play.world.actors["bo"].zone = "vault"
    play.pick("seal:hold:bo")
    assert border_state(play, "mess", "hold") == "locked"
    assert (play.view.moves, play.world.actors["bo"].moves) == (2, 1)
