"""Hiding, searching, lures, lamps, gear and the tracker."""

import pytest

from engine.world.actors import knock_out
from tests.ships import foe, ship

HIT, MISS = (6, 2, 2, 2), (2, 2, 2, 2)
KIT = """
[items.can]
name = "can"
lure = true
[items.torch]
name = "torch"
lamp = true
"""


def with_kit(extra="", **settings):
    return ship(KIT + extra, members={"ana": 'gear = ["can", "torch"]'}, **settings)


def roll(play, faces, action):
    play.dice(play.question.actor, *faces).pick(action)
    if play.question.kind == "push":
        play.pick("accept")


def carried(play, who):
    return [gear.kind for gear in play.world.actors[who].gear]


def test_hiding_ends_the_turn_puts_out_lamps_and_cannot_be_done_twice(start):
    play = start(with_kit()).pick("light:torch")
    assert (play.view.turn, "douse:torch" in play.options) == (1, True)
    play.pick("hide")
    assert (play.view.turn, play.world.actors["ana"].hidden, "light:torch" in play.options) == (2, True, True)
    assert play.refusal("hide")


def test_a_zones_hiding_place_is_named(start):
    play = start(ship(zones={"berth": 'hiding = "under the bunks"'}))
    assert "under the bunks" in play.narrator.say(play.option("hide").label)
    assert "under the bunks" in play.pick("hide").text()


@pytest.mark.parametrize(("first", "second"), [(MISS, HIT), (HIT, HIT)])
def test_a_stash_takes_a_successful_search_and_is_found_only_once(start, first, second):
    play = start(ship(KIT, crew=("ana", "ben"), zones={"berth": 'stashed = ["can"]'}), players=2)
    roll(play, first, "search")
    assert len(play.world.floor("berth")) == (first == HIT)
    roll(play, second, "search")
    assert ([gear.kind for gear in play.world.floor("berth")], play.view.turn) == (["can"], 2)


def test_a_job_begun_after_a_move_is_done_in_the_next_turn(start):
    play = start(ship(KIT, zones={"spine": 'stashed = ["can"]'})).pick("go:spine")
    assert play.option("search").cost.key == "cost-next-turn"
    roll(play, HIT, "search")
    assert (play.view.turn, "take:can" in play.options) == (3, True)


def test_the_pace_can_be_changed_only_before_setting_out(start):
    play = start(ship())
    ana = play.world.actors["ana"]
    usual = ana.moves
    assert (play.pick("hurry").view.turn, ana.hurrying) == (1, True)
    assert (play.pick("sneak").view.turn, ana.hurrying, ana.moves) == (1, False, usual)
    assert play.pick("go:spine").refusal("hurry")


def test_a_lure_goes_only_through_an_open_way_and_draws_an_enemy_to_where_it_lands(start):
    play = start(with_kit(foe("hold", behaviour="guard"), start="spine"))
    assert [id_ for id_ in play.options if id_.startswith("toss")] == ["toss:can:mess"]
    play.pick("toss:can:mess")
    assert (carried(play, "ana"), [gear.kind for gear in play.world.floor("mess")]) == (["torch"], ["can"])
    assert play.world.actors["beast"].mind.lead == "mess"


def test_gear_changes_hands_in_no_time_and_what_was_dropped_goes_back_to_its_owner(start):
    play = start(ship(KIT, crew=("ana", "ben"), members={"ana": 'gear = ["can"]', "ben": 'gear = ["torch"]'}))
    play.pick("give:can:ben", "borrow:torch:ben")
    assert (carried(play, "ana"), carried(play, "ben")) == (["torch"], ["can"])
    play.pick("drop:torch", "take:torch")
    assert (carried(play, "ana"), carried(play, "ben"), play.view.turn) == ([], ["can", "torch"], 1)


def test_another_players_gear_cannot_be_borrowed_nor_anything_given_at_a_distance(start):
    play = start(with_kit(crew=("ana", "ben")), players=2)
    assert {id_.split(":")[0] for id_ in play.options} & {"give", "borrow"} == {"give"}
    assert "give:can:ben" not in play.pick("go:spine").options


@pytest.mark.parametrize(
    ("who", "moved", "blips"), [("beast", True, ["hold"]), ("beast", False, []), ("ben", True, [])]
)
def test_the_tracker_shows_only_what_has_moved_and_never_the_crew_beside_it(start, who, moved, blips):
    play = start(ship(foe("hold"), crew=("ana", "ben"), start="spine"))
    with play.editing() as world:
        world.actors[who].moved = moved
    assert [blip.zone for blip in play.pick("ping").view.blips] == blips


def test_an_enemy_that_has_fallen_since_it_moved_is_no_blip(start):
    play = start(ship(foe("hold"), start="spine"))
    with play.editing() as world:
        world.actors["beast"].moved = True
        knock_out(world, world.actors["beast"])
    assert play.pick("ping").view.blips == ()


def test_a_blip_stays_on_the_map_for_three_turns(start):
    play = start(ship(foe("hold"), start="spine"))
    with play.editing() as world:
        world.actors["beast"].moved = True
    play.pick("ping")
    assert [[blip.age for blip in play.pick("wait").view.blips] for _ in range(4)] == [[1], [2], [3], []]


@pytest.mark.parametrize(
    ("beyond", "faces", "heard"),
    [
        ("", HIT, "nothing"),
        (foe("spine"), HIT, "creature"),
        (foe("spine", "creature = false"), HIT, "person"),
        (foe("spine"), MISS, "unsure"),
        ("", MISS, "unsure"),
    ],
    ids=["empty", "creature", "person", "missed", "missed and empty"],
)
def test_listening_tells_what_is_behind_a_door_and_a_failure_gives_nothing_away(start, beyond, faces, heard):
    play = start(ship(beyond))
    roll(play, faces, "listen:spine")
    (listened,) = (entry.phrase for entry in play.game.journal if entry.phrase.key == "listened")
    assert heard in listened.args.values()
    assert (play.view.turn, play.world.actors["ana"].moves) == (1, 1)
