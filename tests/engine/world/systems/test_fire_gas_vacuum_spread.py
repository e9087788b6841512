from engine.world.actors import kill
from tests.engine.world.systems.rigs import air, beast, carrying, desk, fitted, vigour, zone_view

TRAP = desk('doors = "all", cameras = "keel", speakers = "keel", vents = "keel", gas = "keel"')
OPEN = 'state = "open"'


def test_a_creature_is_lured_shut_in_and_vented_with_no_trigger(ruleset):
    play = fitted(ruleset, TRAP + beast(ruleset, "plant"))
    creature = play.world.actors["beast"]
    assert not play.adventure.scenario.triggers
    play.pick("speaker:keel", "wait")
    assert creature.zone == "keel"
    play.pick("seal:keel", "vent:keel", "wait")
    assert (creature.zone, creature.status) == ("keel", "dead")
    assert play.kinds().count("vented-fell") == 1
    assert air(play) == {"keel": "vacuum"}
    assert "dead" in play.pick("camera:keel").text()
    play.pick("refill:keel")
    assert (air(play), play.view.systems.air_reserve) == ({}, 3)


def test_a_creature_that_is_not_locked_in_runs_for_air(ruleset):
    play = fitted(ruleset, TRAP + beast(ruleset, "keel")).pick("vent:keel", "wait")
    assert play.world.actors["beast"].alive
    assert play.world.actors["beast"].zone != "keel"


def test_vacuum_does_nothing_to_a_creature_that_it_does_not_harm(ruleset):
    play = fitted(ruleset, TRAP + beast(ruleset, "keel", 'harmed_by = ["fire"]'))
    before = vigour(play)
    assert vigour(play.pick("seal:keel", "vent:keel", "wait")) == before


def test_gas_harms_a_creature_passes_a_duct_and_clears(ruleset):
    play = fitted(ruleset, desk('gas = "plant"') + beast(ruleset, "plant", "shuns = []", "lurk"))
    before = vigour(play)
    play.pick("gas:plant", "wait")
    assert air(play) == {"plant": "gas", "hold": "gas"}
    assert vigour(play) < before
    play.pick("wait", "wait", "wait")
    assert air(play) == {}
    assert play.refusal("gas:plant") == "The tank for the plant is empty."


def test_fire_spreads_through_what_is_open_and_burns_out_for_good(ruleset):
    play = fitted(ruleset, '[air]\nfire = ["hold"]\nfire_lasts = 3', doors={"hold": OPEN}, start="vault")
    assert air(play.pick("wait")) == {"hold": "fire"}
    assert air(play.pick("wait")) == {"hold": "fire", "mess": "fire"}
    play.pick(*["wait"] * 6)
    assert air(play) == {}
    assert play.world.state.systems.burnt == ["hold", "mess", "spine"]


def test_venting_puts_out_a_fire_and_an_empty_reserve_leaves_vacuum(ruleset):
    play = fitted(ruleset, '[air]\nfire = ["keel"]\nreserve = 0' + TRAP).pick("vent:keel", "refill:keel")
    assert air(play) == {"keel": "vacuum"}
    assert "The air reserve is empty." in play.text()
    assert zone_view(play, "keel").air == "vacuum"


def test_a_creature_keeps_out_of_fire_even_for_a_lure(ruleset):
    play = fitted(ruleset, '[air]\nfire = ["hold"]' + desk('speakers = "hold"') + beast(ruleset, "plant"))
    assert play.pick("speaker:hold", "wait").world.actors["beast"].zone == "plant"


def test_venting_the_crew_or_walking_into_vacuum_is_asked_about(ruleset):
    play = fitted(ruleset, desk('vents = ["berth", "spine"]')).pick("vent:berth", "cancel")
    assert (air(play), play.view.moves) == ({}, 2)
    play.pick("vent:spine")
    assert play.option("go:spine").merit < 0
    assert play.pick("go:spine", "cancel").view.zone == "berth"


def test_a_sealed_suit_keeps_out_vacuum_under_2d20():
    play = fitted("2d20", '[air]\nvacuum = ["berth"]', members={"ana": 'gear = ["hard-suit"]'}).pick("wait", "wait")
    assert play.view.crew[0].sheet.fitness == 1
    assert fitted("2d20", '[air]\nvacuum = ["berth"]').pick("wait").events("hurt")


def test_a_charge_starts_a_fire_after_its_delay(ruleset):
    play = carrying(ruleset, '{ kind = "fire", delay = 1 }', start="cellar").pick("rig:gadget", "go:vault")
    assert air(play) == {}
    assert air(play.pick("wait")) == {"cellar": "fire"}


def test_a_seat_does_not_learn_of_a_fire_that_it_cannot_sense(ruleset):
    play = fitted(ruleset, '[air]\nfire = ["vault"]', doors={"cellar": OPEN}).pick("wait", "wait")
    assert "cellar" in air(play)
    assert "air-turned" not in play.kinds()
    assert not any(zone.air for zone in play.view.zones)


def test_a_speaker_is_silent_in_a_vacuum(ruleset):
    play = fitted(ruleset, '[air]\nvacuum = ["keel"]' + TRAP + beast(ruleset, "plant")).pick("speaker:keel")
    assert play.world.actors["beast"].mind.lead is None


def test_venting_an_empty_zone_or_an_old_corpse_brings_no_news(ruleset):
    play = fitted(ruleset, TRAP + beast(ruleset, "keel"))
    kill(play.world, play.world.actors["beast"], "age")
    assert "vented-fell" not in play.pick("vent:keel", "wait").kinds()
