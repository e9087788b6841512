"""What is told of a body, a withdrawing enemy, an empty blip, a like item and an unseen enemy's move."""

import pytest

from engine.core.driver import advance
from engine.loading.loader import load_text
from engine.narration.narrator import Narrator
from engine.narration.storyteller import Storyteller
from engine.world.actors import kill, knock_out
from engine.world.charting import note_blips
from engine.world.gear import drop
from engine.world.movement import move_to
from engine.world.noise import remember_sound
from engine.world.sight import look_around
from engine.world.state import Gear
from engine.world.systems.cameras import watch
from tests.engine.world.systems.rigs import desk
from tests.harness import Play
from tests.ships import foe, ship


def told(world, key):
    return [entry.phrase.args for entry in world.log if entry.phrase.key == key and entry.audience]


def walk(world, who, *zones):
    for zone in zones:
        advance(move_to(world, [world.actors[who]], zone, "walk"))


def test_a_shipmates_body_is_told_on_the_first_return_only():
    world = Play(ship(crew=("ana", "ben")), players=1).world
    kill(world, world.actors["ben"], "wounds")
    walk(world, "ana", "spine")
    assert not told(world, "body-seen")
    walk(world, "ana", "berth", "spine", "berth")
    assert [[one.id for one in args["dead"]] for args in told(world, "body-seen")] == [["ben"]]


@pytest.mark.parametrize(("extra", "times"), [("", 1), ("tiny = true", 0)])
def test_a_dead_enemy_is_told_unless_it_is_tiny(extra, times):
    world = Play(ship(foe("store", extra))).world
    walk(world, "ana", "spine", "store")
    kill(world, world.actors["beast"], "wounds")
    walk(world, "ana", "spine", "store")
    assert len(told(world, "body-seen")) == times


@pytest.mark.parametrize(("turns", "hidden", "moods"), [(2, False, ["distracted"]), (2, True, []), (0, False, [])])
def test_a_withdrawing_enemy_in_plain_sight_is_said_to_ignore_them(turns, hidden, moods):
    world = Play(ship(foe("store"))).world
    beast = world.actors["beast"]
    beast.hidden, beast.mind.withdrawing, beast.mind.retreat_reason = hidden, turns, "fooled"
    walk(world, "ana", "spine", "store")
    assert [args["mood"] for args in told(world, "paid-no-heed")] == moods


@pytest.mark.parametrize(("zone", "hidden", "times"), [("store", False, 0), ("store", True, 1), ("vault", False, 1)])
def test_a_blip_reads_the_same_whether_its_cause_hides_or_has_gone(zone, hidden, times):
    world = Play(ship(foe(zone))).world
    world.actors["beast"].hidden = hidden
    note_blips(world, world.state.seats["p1"].knows, ["store"])
    walk(world, "ana", "spine", "store")
    assert len(told(world, "blip-unexplained")) == times


@pytest.mark.parametrize(("crew", "words"), [(("ana",), "the service pistol"), (("ana", "ben"), "a service pistol")])
def test_an_item_is_one_of_several_if_a_shipmate_has_its_like(crew, words):
    adventure = load_text(text := ship(crew=crew))
    world = Play(text).world
    ana = world.actors["ana"]
    drop(world, ana, next(gear for gear in ana.gear if gear.kind == "service-pistol"))
    (line,) = Storyteller(Narrator("en", adventure), adventure).tell(world.log[-1:])
    assert words in line.text


@pytest.mark.parametrize(("was_sensed", "courses"), [(True, ["left"]), (False, [])])
def test_an_unseen_enemy_that_was_sensed_here_is_said_to_leave(was_sensed, courses):
    play = Play(ship(foe("vault")))
    world, beast = play.world, play.world.actors["beast"]
    beast.zone, beast.hidden = "berth", True
    if was_sensed:
        remember_sound(world, "p1", "berth")
    walk(world, "beast", "spine")
    assert [args["how"] for args in told(world, "sound-moved")] == courses


def test_a_sound_in_a_zone_just_seen_empty_is_told_as_an_arrival():
    world = Play(ship(foe("store") + desk('cameras = "spine"'))).world
    watch(world, ["p1"], ["spine"], "berth")
    walk(world, "beast", "spine")
    assert [args["how"] for args in told(world, "sound-moved")] == ["come"]


def test_a_seat_that_did_not_watch_the_camera_is_told_of_no_arrival():
    world = Play(ship(foe("store") + desk('cameras = "spine"'), crew=("ana", "ben")), players=2).world
    watch(world, ["p1"], ["spine"], "berth")
    walk(world, "beast", "spine")
    assert [entry.audience for entry in world.log if entry.phrase.key == "sound-moved"] == [("p1",)]


def test_an_enemy_who_was_left_stunned_is_told_on_the_first_return():
    world = Play(ship(foe("store"))).world
    walk(world, "ana", "spine", "store")
    knock_out(world, world.actors["beast"])
    walk(world, "ana", "spine", "store", "spine", "store")
    assert len(told(world, "still-down")) == 1


def test_someone_who_crawls_in_is_not_found_lying_there():
    world = Play(ship(crew=("ana", "ben"))).world
    ana = world.actors["ana"]
    knock_out(world, ana)
    advance(move_to(world, [ana], "spine", "crawl"))
    assert (ana.zone, told(world, "still-down")) == ("spine", [])


def test_a_zone_that_one_camera_shows_is_not_also_told_as_static():
    world = Play(ship(desk('cameras = ["spine", "mess"]'))).world
    world.state.systems.wrecked.append("mess")
    watch(world, ["p1"], ["spine", "mess"], "berth")
    assert not told(world, "camera-failed")
    watch(world, ["p1"], ["mess"], "berth")
    assert len(told(world, "camera-failed")) == 1


@pytest.mark.parametrize(("has_yielded", "returns"), [(True, []), (False, ["trouble"])])
def test_a_prisoner_does_not_end_a_companions_errand(has_yielded, returns):
    world = Play(ship(foe("vault"), crew=("ana", "ben")), players=1).world
    ben, beast = world.actors["ben"], world.actors["beast"]
    ben.zone, ben.away, ben.due_back, beast.mind.yielded = "vault", True, 99, has_yielded
    look_around(world)
    assert [args["how"] for args in told(world, "reappeared")] == returns


def test_a_creature_is_said_to_leave_alone_the_crews_other_enemies():
    guard = '[npcs.guard]\nlike = "looter"\nname = "guard"\nzone = "spine"\n'
    world = Play(ship(foe("spine") + guard)).world
    advance(move_to(world, world.crew(), "spine", "sneak"))
    assert [[one.id for one in args["others"]] for args in told(world, "bystander-ignored")] == [["guard"]]


def test_what_lies_in_a_zone_is_counted():
    play = Play(ship())
    play.world.floor("spine").extend([Gear("service-pistol"), Gear("service-pistol")])
    assert "Here: two service pistols." in play.pick("go:spine").text()
