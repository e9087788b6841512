"""Where an enemy goes in a stealth Turn, with no crew to find."""

from itertools import pairwise

import pytest

from engine.ai.enemies.routes import step_toward
from engine.world.hunt_state import Scent
from tests.ships import foe, ship

NO_DIRECTOR = "[director]\nenabled = false\n"
WELDED = 'state = "welded"'


@pytest.fixture
def loose(start):
    def begin(zone, nature="cunning = 0", *, behaviour="hunt", seed=1, doors=None, **mind):
        beast = foe(zone, nature, behaviour=behaviour, awareness="active" if behaviour == "hunt" else "passive")
        play = start(ship(NO_DIRECTOR + beast, start="vault", doors=doors), seed=seed)
        with play.editing() as world:
            for field, value in mind.items():
                setattr(world.actors["beast"].mind, field, value)
        return play

    return begin


def track(play, turns):
    return [play.pick("wait").world.actors["beast"].zone for _ in range(turns)]


def test_a_hunter_with_nothing_to_go_on_covers_two_zones_a_turn_and_does_not_turn_back(loose):
    zones = track(loose("keel", "cunning = 0\npace = 5"), 2)
    assert zones == ["hold", "spine"]


def test_a_wanderer_sometimes_stays_and_never_goes_more_than_one_zone(loose):
    play = loose("mess", behaviour="wander")
    zones = ["mess", *track(play, 15)]
    steps = [(here, there) for here, there in pairwise(zones) if here != there]
    assert 5 < len(steps) < 15
    assert all(there in play.world.zone_map.exits[here] for here, there in steps)


def test_a_lurker_ignores_a_noise(loose):
    assert track(loose("keel", behaviour="lurk", lead="hold"), 2) == ["keel", "keel"]


def test_one_that_has_yielded_stays_where_it_is(loose):
    assert track(loose("keel", yielded=True, lead="hold"), 2) == ["keel", "keel"]


def test_a_cunning_hunter_lies_in_wait_for_two_turns_where_its_lead_went_cold(loose):
    zones = track(loose("keel", "cunning = 1", lead="plant"), 4)
    assert zones[:3] == ["plant"] * 3
    assert zones[3] == "hold"


def test_a_fresh_lead_ends_an_ambush(loose):
    assert track(loose("keel", lying_in_wait=2, lead="plant"), 1) == ["plant"]


def test_it_searches_round_a_cold_lead_one_zone_a_turn(loose):
    assert track(loose("keel", lead="plant"), 3) == ["plant", "hold", "mess"]


def test_one_that_withdraws_goes_home_and_stays_until_its_respite_is_over(loose):
    assert track(loose("hold", home="keel", withdrawing=4, lead="mess"), 4) == ["keel", "keel", "keel", "hold"]


def test_a_hunter_called_off_at_home_next_to_the_crew_moves_away_from_them(loose):
    assert track(loose("mess", home="spine", withdrawing=3, lead="spine"), 2) == ["hold", "hold"]


@pytest.mark.parametrize(("forces", "way_round", "step"), [(1, 1, "berth"), (1, 0, "store"), (0, 0, None)])
def test_it_breaks_a_door_only_if_it_can_and_there_is_no_way_round(start, forces, way_round, step):
    beast = foe("spine", f"forces_doors = {'true' if forces else 'false'}")
    other_way = '[[borders]]\nbetween = ["berth", "store"]\nkind = "door"\n' if way_round else ""
    world = start(ship(beast + other_way, start="vault", doors={"store": WELDED})).world
    assert step_toward(world, world.actors["beast"], "store") == step


def reason(play):
    return play.world.actors["beast"].mind.reason


def test_it_does_not_go_back_and_forth_on_a_trail_that_doubles_back(loose):
    play = loose("mess")
    with play.editing() as world:
        world.state.scents |= {"mess": Scent("hold", 1, 2), "hold": Scent("mess", 1, 2)}
    assert track(play, 1) == ["mess"]
    track(play, 1)
    assert reason(play) == "no-lead"


@pytest.mark.parametrize("cunning", [0, 1])
def test_it_does_not_claim_to_have_searched_a_place_that_it_could_not_reach(loose, cunning):
    play = loose("keel", f"cunning = {cunning}", lead="cellar")
    track(play, 2)
    assert reason(play) == "no-way"


def test_a_search_is_not_taken_up_again_after_a_retreat(loose):
    play = loose("hold", home="keel", searching=2, withdrawing=2)
    track(play, 2)
    assert reason(play) == "no-lead"


def test_a_fooled_hunter_does_not_come_back_out_of_a_dead_end(loose):
    play = loose("plant", withdrawing=3, retreat_reason="fooled", shuns="hold")
    assert track(play, 2) == ["keel", "keel"]


def test_it_goes_round_a_hazard_that_has_stopped_it_once(start):
    way_round = "".join(f"[[borders]]\nbetween = {pair}\n" for pair in (["hold", "cellar"], ["vault", "spine"]))
    beast = foe("hold", "cunning = 0", behaviour="hunt", awareness="active")
    play = start(ship(NO_DIRECTOR + beast + way_round, start="keel", zones={"mess": "hazards = { fire = 6 }"}))
    with play.editing() as world:
        world.actors["beast"].mind.lead = "spine"
    assert track(play, 1) == ["hold"]
    assert step_toward(play.world, play.world.actors["beast"], "spine") == "cellar"


def test_a_creature_in_retreat_does_not_walk_through_those_whom_it_can_see(loose):
    play = loose("mess", home="berth", withdrawing=3, shuns="hold")
    with play.editing() as world:
        world.actors["ana"].zone = "spine"
    assert track(play, 1) == ["mess"]


def test_it_goes_round_a_door_welded_out_of_its_sight_only_after_coming_to_it(start):
    loop = '[[borders]]\nbetween = ["keel", "store"]\nkind = "open"\n'
    world = start(ship(loop + foe("hold"), start="vault")).world
    beast = world.actors["beast"]
    world.door(world.zone_map.borders["spine"]["store"]).state = "welded"
    beast.zone = "mess"
    assert step_toward(world, beast, "store") == "spine"
    beast.zone = "spine"
    assert step_toward(world, beast, "store") == "mess"
    beast.zone = "mess"
    assert step_toward(world, beast, "store") == "hold"
