"""Stock sounds, trails and hiding places suit the zone, and whoever makes them."""

import pytest

from engine.core import say
from engine.core.driver import advance
from engine.world.hiding_places import describe_place
from engine.world.movement import move_to
from engine.world.noise import make_noise
from engine.world.sight import look_around
from engine.world.state import Fight
from tests.harness import Play
from tests.ships import foe, ship

VACUUM = "hazards = { vacuum = true }"


def sounds(play):
    return [heard.args["sound"] for heard in play.events("heard")]


def walk(play, zone):
    advance(move_to(play.world, [play.world.actors["beast"]], zone, "walk"))


@pytest.mark.parametrize(
    ("zones", "sound"), [({}, "own"), ({"spine": VACUUM}, "tremor"), ({"berth": VACUUM}, "tremor")]
)
def test_a_footfall_is_a_tremor_if_either_end_has_no_air(zones, sound):
    play = Play(ship(foe("mess"), zones=zones))
    walk(play, "spine")
    assert sounds(play) == [sound]


@pytest.mark.parametrize(("made", "heard"), [("shots", "tremor"), ("blast", "blast")])
def test_only_what_may_have_emptied_a_zone_is_heard_from_it(made, heard):
    play = Play(ship('[air]\nvacuum = ["spine"]'))
    make_noise(play.world, "spine", "loud", made)
    assert sounds(play) == [heard]


def test_a_machine_without_sounds_of_its_own_is_heard_as_a_machine():
    play = Play(ship(foe("mess", "machine = true\nsounds = []")))
    walk(play, "spine")
    assert sounds(play) == ["machine"]


@pytest.mark.parametrize(("zones", "kind"), [({}, "own"), ({"hold": VACUUM}, "scratches")])
def test_a_trail_in_vacuum_is_dry(zones, kind):
    play = Play(ship(foe("hold"), zones=zones))
    walk(play, "mess")
    advance(move_to(play.world, [play.world.actors["ana"]], "hold", "forced"))
    assert [sign.args["kind"] for sign in play.events("sign-found")] == [kind]


def test_a_creature_that_comes_back_through_in_a_fight_leaves_no_stale_trail():
    play = Play(ship(foe("hold")))
    walk(play, "mess")
    assert "hold" in play.world.state.signs
    play.world.state.fight = Fight(["beast"])
    walk(play, "hold")
    walk(play, "mess")
    assert not play.world.state.signs


@pytest.mark.parametrize(("when", "told"), [("true", ["The tape is torn."]), ("false", [])])
def test_a_return_in_a_fight_tells_only_what_has_changed(when, told):
    texts = f'again = "Still here."\nvariants = [{{ when = "turn > 0 and {when}", text = "The tape is torn." }}]'
    play = Play(ship(zones={"spine": texts}))
    world = play.world
    world.state.seats["p1"].knows.zones["spine"], world.state.fight = "visited", Fight(["ana"])
    advance(move_to(world, [world.actors["ana"]], "spine", "run"))
    assert [play.narrator.say(one.args["text"]) for one in play.events("described")] == told


@pytest.mark.parametrize(
    ("zone", "words"),
    [("", "near the entrance"), ("outdoors = true", "off to the left"), (VACUUM, "off to the left")],
)
def test_open_ground_has_no_way_in_to_hide_beside(zone, words):
    play = Play(ship(zones={"berth": zone}))
    assert play.narrator.fragment(describe_place(play.world, "berth", "entrance")) == words


@pytest.mark.parametrize(("has_yielded", "status"), [(False, "hostile"), (True, "yielded")])
def test_an_enemy_who_has_given_up_is_seen_as_such(has_yielded, status):
    play = Play(ship(foe("vault")))
    beast = play.world.actors["beast"]
    beast.zone, beast.mind.yielded = "berth", has_yielded
    look_around(play.world)
    assert [seen.args["status"] for seen in play.events("sighted")] == [status]


@pytest.mark.parametrize(("extra", "told"), [("", "The beast is dead."), ("machine = true", "The beast is wrecked.")])
def test_the_record_does_not_call_a_machine_dead(extra, told):
    play = Play(ship(foe("vault", extra)))
    assert play.narrator.say(say("died", who=play.world.actors["beast"].noun)) == told


@pytest.mark.parametrize(("first", "words"), [((), "inside a locker"), (("board:truck",), "under the dashboard")])
def test_riders_meet_a_hunter_from_inside_their_vehicle(first, words):
    truck = '[director]\nenabled = false\n[vehicles.truck]\nlike = "crawler"\nzone = "spine"\n'
    hunter = foe("vault", behaviour="hunt", awareness="active")
    play = Play(ship(truck + hunter, start="spine", zones={"spine": 'hiding = "inside a locker"'})).pick(*first)
    with play.editing() as world:
        world.actors["beast"].zone = "mess"
    assert play.narrator.say(play.question.text).startswith(f"Ana is {words}")
