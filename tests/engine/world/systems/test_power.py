from tests.drafts import HULK, codes, save
from tests.engine.world.systems.rigs import beast, border_state, desk, fitted, zone_view
from tests.ships import trigger

CIRCUITS = """
[power]
supply = 2
[circuits]
lights = { name = "lights", lights = "all" }
doors = { name = "motors", doors = "all" }
eyes = { name = "grid", cameras = "all" }
"""
BOARD = desk('circuits = "all", cameras = "hold", doors = [["berth", "spine"]]')
GUN = '\n[things.gun]\nname = "gun"\nzone = "%s"\nturret = { targets = "%s", damage = 1, shots = 3 }\n'


def test_a_short_supply_asks_what_to_drop_and_cancelling_is_free(ruleset):
    play = fitted(ruleset, CIRCUITS + BOARD)
    assert play.refusal("camera:hold") == "The camera in the hold has no power."
    assert play.pick("power:eyes", "cancel").view.moves == 2
    play.pick("power:eyes", "unpower:lights")
    assert [(one.id, one.on) for one in play.view.systems.circuits] == [
        ("lights", False),
        ("doors", True),
        ("eyes", True),
    ]
    assert zone_view(play, "berth").features == ("dark",)
    assert "only darkness" in play.pick("camera:hold").text()


def test_a_door_without_power_must_be_cranked(ruleset):
    play = fitted(ruleset, CIRCUITS + BOARD).pick("unpower:doors", "wait")
    assert border_state(play, "berth", "spine") == "unpowered"
    assert not {"go:spine", "open:spine", "remote-open:berth:spine"} & set(play.options)
    assert play.pick("crank:spine").view.turn == 3
    assert play.pick("go:spine").view.zone == "spine"


def test_effects_switch_circuits_and_triggers_hear_of_it(ruleset):
    story = trigger("surge", "turn-ended", "{ power = 1 }")
    story += trigger("dead", "unpowered", '{ say = "The motors die." }', 'circuit = "doors"')
    assert "The motors die." in fitted(ruleset, CIRCUITS + story).pick("wait").text()


def test_a_machine_without_power_keeps_still_until_it_has_some(ruleset):
    circuit = '[circuits.bots]\nname = "charger"\nnpcs = ["beast"]\non = false\n'
    play = fitted(ruleset, circuit + desk('circuits = "all"') + beast(ruleset, "vault", behaviour="hunt"))
    machine = play.pick("wait", "wait").world.actors["beast"]
    assert (machine.side, machine.zone) == ("neutral", "vault")
    play.pick("power:bots")
    assert machine.side == "hostile"


def test_a_turret_fires_only_at_its_targets(ruleset):
    assert fitted(ruleset, GUN % ("spine", "anyone")).pick("go:spine").events("turret-fired")
    assert not fitted(ruleset, GUN % ("spine", "hostile")).pick("go:spine").events("turret-fired")


def test_a_creature_that_breaks_doors_smashes_a_turret(ruleset):
    play = fitted(
        ruleset, GUN % ("keel", "hostile") + desk('turrets = ["gun"]') + beast(ruleset, "keel", behaviour="lurk")
    )
    assert {"turret-fired", "turret-switched"} <= set(play.pick("wait").kinds())
    assert [one.state for one in zone_view(play, "keel").fixtures] == ["wrecked"]


def test_check_follows_power_from_its_console_to_what_needs_it(tmp_path):
    winch = '[circuits.winch]\nname = "winch"\nlifts = "all"\non = false\n'
    text = HULK.replace('["hold", "boat"]', '["hold", "boat"]\nkind = "lift"') + winch
    assert "unreachable-zone" in codes(save(tmp_path, text + desk('circuits = "all"', zone="boat")))
    assert codes(save(tmp_path, text + desk('circuits = "all"', zone="dock"))) == []


def test_an_npc_goes_round_a_turret_that_has_fired_at_it(ruleset):
    loop = '[[borders]]\nbetween = ["mess", "keel"]\nkind = "door"\n[[borders]]\nbetween = ["keel", "store"]\n'
    patrol = beast(ruleset, "mess", 'forces_doors = false\nroute = ["store", "mess"]', "patrol")
    play = fitted(ruleset, loop + GUN % ("keel", "hostile") + patrol, start="vault").pick(*["wait"] * 6)
    assert play.world.state.systems.turrets["gun"].shots == 2
    assert "spine" in play.world.actors["beast"].mind.trail
