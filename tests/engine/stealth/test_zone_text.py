"""A zone's text, its doors and its items agree with what has happened there."""

import pytest

from engine.world.doors import set_door
from engine.world.gear import drop, pick_up
from engine.world.movement import describe_zone
from engine.world.sight import look_around
from engine.world.state import Gear, Sighting
from engine.world.systems.power import switch
from engine.world.systems.state import BadAir
from tests.engine.stealth.staging import page, person
from tests.engine.stealth.test_close_encounter import meet
from tests.engine.world.test_arrival_notes import told, walk
from tests.harness import Play
from tests.ships import foe, ship


def descriptions(world):
    texts = [entry.phrase.args for entry in world.log if entry.phrase.key in ("described", "gloom")]
    return [args.get("feature") or args["text"].by_language[""] for args in texts]


KITCHEN = {"spine": 'text = "Coffee."\nagain = "More coffee."'}


@pytest.mark.parametrize(("hazard", "shown"), [("vacuum", ["airless"]), ("gas", ["Coffee.", "gassed"])])
def test_a_zone_whose_air_has_changed_says_so_once_in_place_of_what_is_no_longer_true(hazard, shown):
    world = Play(ship(zones=KITCHEN)).world
    world.state.systems.air["spine"] = BadAir(hazard)
    for again in (False, True):
        describe_zone(world, "spine", "p1", again=again)
    assert descriptions(world) == shown


@pytest.mark.parametrize(("hazard", "is_described"), [("vacuum", False), ("gas", True)])
def test_a_look_round_has_no_text_that_is_no_longer_true(hazard, is_described):
    play = Play(ship(zones={"berth": 'text = "Coffee."'}))
    with play.editing() as world:
        world.state.systems.air["berth"] = BadAir(hazard)
    assert (play.game.view().here.text is not None) == is_described


def test_a_burnt_zone_says_so_on_a_return():
    world = Play(ship(zones=KITCHEN)).world
    walk(world, "ana", "spine", "berth")
    world.state.systems.burnt.append("spine")
    walk(world, "ana", "spine")
    assert descriptions(world) == ["Coffee.", "burnt"]


def test_a_zone_whose_lights_were_cut_says_so_on_a_return():
    world = Play(ship('[circuits.lamps]\nname = "lamps"\nlights = ["spine"]', zones=KITCHEN)).world
    walk(world, "ana", "spine", "berth")
    switch(world, "lamps", on=False, told=())
    walk(world, "ana", "spine")
    assert descriptions(world) == ["Coffee.", "unlit"]


def test_a_broken_door_does_not_come_open():
    world = Play(ship()).world
    border = world.zone_map.borders["berth"]["spine"]
    set_door(world, border, "broken")
    set_door(world, border, "open")
    assert [args["state"] for args in told(world, "door-moved")] == ["broken"]


@pytest.mark.parametrize(
    ("zone", "sign", "throw"),
    [("spine", "search-signalled", "threw-from-hiding"), ("mess", "search-impending", "threw-past")],
)
def test_a_hunter_next_door_is_not_told_as_if_it_were_here(zone, sign, throw):
    play = meet("year-zero", zone=zone)
    assert sign in play.kinds()
    assert play.pick("toss").kinds()[0] == throw


def test_poor_light_is_shown_on_arrival():
    play = Play(ship(zones={"spine": 'features = ["dim"]'})).pick("go:spine")
    assert "The light is poor here." in page(play)


def test_an_item_is_one_of_several_while_another_lies_anywhere_that_they_have_been():
    world = Play(ship()).world
    ana = world.actors["ana"]
    drop(world, ana, ana.gear[0])
    walk(world, "ana", "spine", "mess", "hold")
    world.floor("hold").append(found := Gear("motion-tracker"))
    pick_up(world, ana, found)
    assert told(world, "took")[-1]["which"] == "alike"


@pytest.mark.parametrize(
    ("mover", "words"), [("ana", "Ana takes the lift to the vault."), ("beast", "the lift shaft to the vault.")]
)
def test_a_lift_is_not_walked(mover, words):
    lift = '[[borders]]\nbetween = ["berth", "vault"]\nkind = "lift"\n'
    play = Play(ship(lift + foe("cellar"), crew=("ana", "ben")), players=[["ana"], ["ben"]])
    play.world.actors["beast"].zone = "berth"
    look_around(play.world)
    walk(play.world, mover, "vault")
    assert words in page(play)


def test_a_door_that_is_unlocked_and_opened_at_once_only_opens():
    play = Play(ship(doors={"spine": 'state = "locked"'}))
    for state in ("shut", "open"):
        set_door(play.world, play.world.zone_map.borders["berth"]["spine"], state)
    assert page(play).endswith("Turn 1 The door to the spine opens.")


def test_nothing_is_said_to_come_next_door_while_an_enemy_stands_here():
    world = Play(ship(foe("mess") + person("tall", "vault"))).world
    world.actors["tall"].zone = "berth"
    world.state.seats["p1"].knows.sightings["beast"] = Sighting("hold", world.state.turn)
    walk(world, "beast", "spine")
    assert (len(told(world, "sound-moved")), len(told(world, "heard"))) == (0, 1)
