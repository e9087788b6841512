"""What is told of crew who are down or captive, and what they report."""

import pytest

from engine.core.driver import advance
from engine.stealth.nests import tend_nest
from engine.story.objectives import review_objectives
from engine.world.actors import kill, knock_out
from engine.world.hunt_state import Captive
from engine.world.movement import move_to
from engine.world.sight import look_around
from tests.engine.stealth.staging import fight_out, page, person
from tests.engine.world.test_arrival_notes import told, walk
from tests.harness import Play
from tests.ships import foe, ship, trigger


def test_one_who_lies_at_the_enemys_mercy_is_told_of_once():
    world = Play(ship(person("tall", "vault"), crew=("ana", "ben"))).world
    world.actors["ben"].zone = "vault"
    knock_out(world, world.actors["ben"])
    for _ in range(2):
        fight_out(world, "ana", "ben", "tall")
    assert len(told(world, "overrun")) == 1


def test_a_fallen_mate_is_told_on_leaving_and_on_coming_back_once_each():
    world = Play(ship(crew=("ana", "ben")), players=1).world
    knock_out(world, world.actors["ben"])
    walk(world, "ana", "spine", "berth", "spine", "berth")
    assert [entry.phrase.key for entry in world.log if entry.phrase.key in ("left-behind", "still-down")] == [
        "left-behind",
        "still-down",
    ]


def nest_in(zone):
    """Ben is down beside a beast whose nest is in `zone`, and Ana is out of its reach."""
    world = Play(ship(foe("vault", f'carries_off = true\nnest = "{zone}"'), crew=("ana", "ben"))).world
    world.actors["ben"].zone = "vault"
    knock_out(world, world.actors["ben"])
    return world, world.actors["beast"]


@pytest.mark.parametrize(("nest", "times"), [("vault", 0), ("cellar", 1)])
def test_nobody_is_carried_off_to_where_they_already_are(nest, times):
    world, beast = nest_in(nest)
    assert tend_nest(world, beast, beast.mind)
    assert len(told(world, "carried-off")) == times


@pytest.mark.parametrize("hidden", [False, True])
def test_nobody_is_picked_up_from_beside_a_mate_who_stands_in_the_open(hidden):
    world, beast = nest_in("cellar")
    world.actors["ana"].zone, world.actors["ana"].hidden = "vault", hidden
    beast.mind.overlooked = {"ana": (0, 1)}
    assert tend_nest(world, beast, beast.mind) == hidden


def test_an_enemy_that_only_a_fallen_mate_has_seen_is_reported_on_walking_in():
    world = Play(ship(person("tall", "spine"), crew=("ana", "ben")), players=1).world
    world.actors["ben"].zone = "spine"
    knock_out(world, world.actors["ben"])
    walk(world, "ana", "spine")
    assert len(told(world, "sighted")) == 2


@pytest.mark.parametrize("nested", [False, True])
def test_a_mate_who_fell_elsewhere_is_told_on_arrival_unless_they_hang_in_a_nest(nested):
    world = Play(ship(foe("vault"), crew=("ana", "ben")), players=1).world
    world.actors["ben"].zone = "spine"
    knock_out(world, world.actors["ben"])
    if nested:
        world.state.captives["ben"] = Captive("beast", 9)
    walk(world, "ana", "spine")
    assert len(told(world, "still-down")) == (not nested)


@pytest.mark.parametrize(("ana_is_up", "times"), [(True, 0), (False, 1)])
def test_the_fallen_report_no_sighting_while_anyone_is_up(ana_is_up, times):
    world = Play(ship(person("tall", "keel"), crew=("ana", "ben")), players=1).world
    world.state.seats["p1"].knows.met.append("tall")
    world.actors["ben"].zone = "vault"
    for id_ in ("ben",) if ana_is_up else ("ben", "ana"):
        knock_out(world, world.actors[id_])
    world.actors["tall"].zone = "vault"
    look_around(world)
    assert len(told(world, "sighted")) == times


@pytest.mark.parametrize("is_carried", [True, False])
def test_a_captive_who_is_carried_somewhere_has_not_reached_it(is_carried):
    aim = '[objectives.down]\ntext = "Go down."\nreach = "cellar"\n'
    story = aim + trigger("arrival", "entered", '{ say = "At last." }', 'zone = "cellar"')
    world = Play(ship(story + foe("vault"), crew=("ana", "ben"))).world
    ben = world.actors["ben"]
    knock_out(world, ben)
    world.state.captives = {"ben": Captive("beast")} if is_carried else {}
    advance(move_to(world, [ben], "cellar", "forced"))
    review_objectives(world)
    reached = [bool(world.state.story.due), "cellar" in ben.visited, world.state.story.objectives["down"] == "done"]
    assert reached == [not is_carried] * 3


@pytest.mark.parametrize(("is_down", "words"), [(False, "You now play Ben."), (True, "You now play Ben, who is down")])
def test_a_successor_who_is_down_is_said_to_be(is_down, words):
    play = Play(ship(crew=("ana", "ben")), players=1)
    if is_down:
        knock_out(play.world, play.world.actors["ben"])
    kill(play.world, play.world.actors["ana"], "wounds")
    assert words in page(play)


def test_a_dead_mate_is_not_listed_with_a_dead_enemy():
    world = Play(ship(person("tall", "spine"), crew=("ana", "ben")), players=1).world
    world.actors["ben"].zone = "spine"
    look_around(world)
    for id_ in ("tall", "ben"):
        kill(world, world.actors[id_], "wounds")
    walk(world, "ana", "spine")
    assert [[one.id for one in args["dead"]] for args in told(world, "body-seen")] == [["ben"], ["tall"]]


@pytest.mark.parametrize("is_down", [False, True])
def test_only_those_still_standing_drink_after_a_fight(is_down):
    play = Play(ship(person("tall", "vault"), members={"ana": "supplies = { water = 1 }"})).dice("ana", 1)
    if is_down:
        knock_out(play.world, play.world.actors["ana"])
    fight_out(play.world, "ana", "tall")
    assert len(told(play.world, "supply-rolled")) == (not is_down)
