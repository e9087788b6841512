from engine.world.noise import spread
from tests.ships import foe, ship, trigger


def test_ordinary_noise_reaches_the_next_zone_even_through_a_door(start):
    assert set(spread(start(ship()).world, "spine", 1)) == {"spine", "berth", "store", "mess"}


def test_shut_doors_damp_a_loud_noise(start):
    shut = start(ship()).world
    ajar = start(ship(doors=dict.fromkeys(("spine", "hold"), 'state = "open"'))).world
    assert set(spread(ajar, "berth", 4)) - set(spread(shut, "berth", 4)) == {"hold", "plant"}


def test_a_far_sound_is_placed_by_the_zone_that_it_comes_through(start):
    assert spread(start(ship()).world, "mess", 4)["berth"] == (2, "spine")


def test_a_lure_draws_an_enemy_to_where_it_lands(start):
    scenario = ship(
        foe("hold", behaviour="guard"),
        doors={"store": 'state = "open"'},
        start="store",
        members={"ana": 'gear = ["noisemaker"]'},
    )
    play = start(scenario).pick("toss:noisemaker:spine", "wait")
    assert play.world.actors["beast"].zone == "spine"


def test_a_creature_leaves_a_sign_of_which_way_it_went(start):
    play = start(ship(foe("hold", 'route = ["keel"]', behaviour="patrol"), start="spine")).pick(
        "wait", "go:mess", "go:hold"
    )
    assert [(sign.args["kind"], sign.args["toward"].id) for sign in play.events("sign-found")] == [("grille", "plant")]


def test_without_radios_a_crash_beside_one_player_is_heard_by_the_other(start):
    crash = trigger("crash", "entered", '{ noise = "loud", zone = "spine" }', 'zone = "spine"')
    play = start(ship("[rules]\nradio = false\n" + crash, crew=("ana", "ben")), players=2).pick("go:spine")
    assert play.events("heard") == []
    assert [heard.args["toward"].id for heard in play.events("heard", "p2")] == ["spine"]
