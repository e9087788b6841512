import pytest

from tests.engine.world.systems.rigs import beast, border_state, carrying, fitted, zone_view


def test_a_timed_lure_waits_and_then_draws_an_enemy_that_smashes_it(ruleset):
    play = carrying(ruleset, '{ kind = "lure", delay = 1 }', beast(ruleset, "keel"), start="hold").pick("rig:gadget")
    assert [one.kind for one in zone_view(play, "hold").fixtures] == ["device"]
    with play.editing():
        play.world.actors["ana"].zone = "vault"
    creature = play.pick("wait").world.actors["beast"]
    assert creature.mind.lead is None
    play.pick("wait", "wait", "wait", "wait")
    assert [event.args["change"] for event in play.events("device-changed")] == ["sounds", "smashed"]


@pytest.mark.parametrize(("kind", "report"), [("alarm", "device-changed"), ("sensor", "sensor-read")])
def test_a_device_left_behind_reports_what_comes(ruleset, kind, report):
    play = carrying(ruleset, f'"{kind}"', beast(ruleset, "cellar"), start="vault").pick("rig:gadget")
    with play.editing():
        play.world.actors["ana"].zone = "berth"
        play.world.actors["beast"].mind.lead = "vault"
    assert play.pick("wait").events(report)
    assert [blip.zone for blip in play.view.blips] == ["vault"]


def test_a_device_can_be_taken_back(ruleset):
    play = carrying(ruleset, '"alarm"').pick("rig:gadget", "retrieve:gadget")
    assert "rig:gadget" in play.options
    assert not zone_view(play, "berth").fixtures


def test_a_brace_blocks_a_door_until_it_is_cleared(ruleset):
    play = carrying(ruleset, '"barricade"').pick("barricade:spine")
    assert border_state(play, "berth", "spine") == "barricaded"
    assert play.refusal("go:spine") == "The door to the spine is barricaded."
    assert {"go:spine", "barricade:spine"} <= set(play.pick("unbar:spine").options)


@pytest.mark.parametrize(("forces", "stands"), [("true", False), ("false", True)])
def test_only_an_enemy_that_forces_doors_breaks_a_barricade(ruleset, forces, stands):
    extra = "[rules]\nbarricades = 4\n" + beast(ruleset, "cellar", f"forces_doors = {forces}")
    play = fitted(ruleset, extra, start="vault").pick("barricade:cellar")
    with play.editing():
        play.world.actors["ana"].zone = "berth"
        play.world.actors["beast"].mind.lead = "vault"
    play.pick("wait", "wait", "wait")
    assert bool(play.world.state.systems.barricades) == stands
    assert play.world.actors["beast"].zone == "cellar" or not stands


def test_a_scenario_without_systems_offers_and_shows_none(ruleset):
    play = fitted(ruleset, "")
    assert not {"barricade", "crank", "rig", "operate"} & {option.verb for option in play.question.options}
    assert play.world.state.seats["p1"].knows.systems is None
