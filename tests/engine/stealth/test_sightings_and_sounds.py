"""Sightings, sounds, sweeps and cameras agree with what has been told."""

import pytest

from engine.core.driver import advance
from engine.stealth.fight_start_and_end import open_fight
from engine.stealth.motion_tracker import sweep
from engine.world.actors import add_actor, knock_out
from engine.world.sight import look_around
from engine.world.state import Sighting, Sign
from engine.world.systems.cameras import watch
from tests.engine.stealth.staging import page, person
from tests.engine.world.systems.rigs import desk
from tests.engine.world.test_arrival_notes import told, walk
from tests.harness import Play
from tests.ships import foe, ship


@pytest.mark.parametrize(
    ("zone", "moved", "reading"), [("berth", False, "ping-besides"), ("berth", True, "ping"), ("hold", False, "ping")]
)
def test_an_empty_sweep_allows_for_an_enemy_in_sight(zone, moved, reading):
    world = Play(ship(foe("vault"))).world
    beast = world.actors["beast"]
    beast.zone, beast.moved = zone, moved
    look_around(world)
    sweep(world, world.actors["ana"])
    assert world.log[-1].phrase.key == reading


def test_a_second_unseen_enemy_is_told_as_another():
    lurkers = "".join(foe("spine", "searches = 0", id_=id_, awareness="active") for id_ in ("one", "two"))
    play = Play(ship(lurkers)).dice("ana", *[6] * 40).dice("one", *[2] * 40).dice("two", *[2] * 40)
    play.pick("go:spine")
    while play.question.kind != "turn":
        play.game.answer(*play.options[: play.question.min])
    assert [kind for kind in play.kinds() if kind.startswith("threatened")] == ["threatened", "threatened-too"]


@pytest.mark.parametrize(
    ("mover", "zone", "words"), [("tall", "berth", "comes from the spine"), ("ana", "spine", "is here")]
)
def test_a_known_enemy_that_walks_in_is_said_to_come_from_somewhere(mover, zone, words):
    play = Play(ship(person("tall", "spine")))
    play.world.state.seats["p1"].knows.met.append("tall")
    walk(play.world, mover, zone)
    assert page(play).endswith(f" tall {words}.")


def test_a_camera_shows_a_stranger_as_one_and_does_not_list_the_quiet_zones():
    play = Play(ship(person("tall", "hold") + desk('cameras = ["hold", "keel"]')))
    for _ in range(2):
        watch(play.world, ["p1"], ["hold", "keel"], "berth")
    assert [args["view"] for args in told(play.world, "camera-showed")] == ["stranger", "up"]
    assert "a tall in the hold. Nothing shows on the other feeds." in page(play)


def test_strangers_of_a_known_kind_are_not_listed_with_one_already_met():
    play = Play(ship(person("guard", "spine", extra='others = ["bald guard", "tall guard"]')))
    play.world.state.seats["p1"].knows.met.append("guard")
    for _ in range(2):
        add_actor(play.world, "guard", "spine")
    walk(play.world, "ana", "spine")
    assert "guard is here. A bald guard and a tall guard are " in page(play)


@pytest.mark.parametrize(("ago", "times"), [(0, 1), (1, 0)])
def test_an_enemy_that_was_just_seen_to_go_elsewhere_is_heard_to_move_on(ago, times):
    world = Play(ship(foe("mess"))).world
    world.state.seats["p1"].knows.sightings["beast"] = Sighting("hold", world.state.turn - ago)
    walk(world, "beast", "spine")
    assert len(told(world, "sound-moved")) == times


def test_an_enemy_that_is_seen_to_leave_a_fight_is_placed_where_it_went():
    world = Play(ship(foe("vault"))).world
    world.actors["beast"].zone = "berth"
    advance(open_fight(world, list(world.actors.values())))
    walk(world, "beast", "spine")
    assert world.state.seats["p1"].knows.sightings["beast"].zone == "spine"


@pytest.mark.parametrize(("zone", "times"), [("spine", 0), ("vault", 1)])
def test_no_trail_leads_away_from_a_creature_that_is_back(zone, times):
    world = Play(ship(foe(zone))).world
    world.state.signs["spine"] = Sign("beast", "smear", "mess", world.state.turn)
    walk(world, "ana", "spine")
    assert len(told(world, "sign-found")) == times


@pytest.mark.parametrize(("zone", "hows"), [("berth", ["other-near"]), ("vault", [])])
def test_a_sound_is_not_put_down_to_the_like_creature_in_the_room(zone, hows):
    world = Play(ship(foe("mess"))).world
    add_actor(world, "beast", zone)
    walk(world, "beast", "spine")
    assert [args["how"] for args in told(world, "sound-moved")] == hows


def test_a_first_sighting_is_not_listed_with_an_enemy_already_met():
    world = Play(ship(person("tall", "spine") + person("short", "spine"))).world
    world.state.seats["p1"].knows.met.append("tall")
    walk(world, "ana", "spine")
    assert [[one.id for one in args["who"]] for args in told(world, "sighted")] == [["tall"], ["short"]]


def test_a_body_that_a_camera_shows_first_is_a_strangers():
    play = Play(ship(person("guard", "hold") + desk('cameras = ["hold"]')))
    knock_out(play.world, play.world.actors["guard"])
    watch(play.world, ["p1"], ["hold"], "berth")
    assert "a guard in the hold, lying still." in page(play)
