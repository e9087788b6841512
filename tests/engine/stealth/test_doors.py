from tests.ships import foe, ship, trigger

KEY = '[items.card]\nname = "card"\n'
LOCKED = {"spine": 'state = "locked"\nkey = "card"'}


def door(play):
    return play.view.borders[0].state


def test_a_door_is_left_open_behind_you_until_you_shut_it(start):
    play = start(ship()).pick("go:spine")
    assert door(play) == "open"
    assert (door(play.pick("shut:berth")), play.view.moves) == ("shut", 1)


def test_a_locked_door_takes_its_key(start):
    play = start(ship(KEY, doors=LOCKED, zones={"berth": 'items = ["card"]'}))
    assert play.refusal("go:spine") == "The door to the spine is locked. It takes the card."
    assert play.pick("take:card", "unlock:spine", "go:spine").view.zone == "spine"


def test_a_sealed_door_offers_no_way_through_until_its_condition_holds(start):
    play = start(ship(doors={"spine": 'opens_when = "turn > 1"\nsealed = "No power."'}))
    assert (play.refusal("go:spine"), door(play)) == ("No power.", "sealed")
    assert [id_ for id_ in play.options if id_.endswith(":spine")] == []
    assert "go:spine" in play.pick("wait").options


def test_a_weld_holds_a_creature_until_it_has_been_heard_breaking_in(start):
    beast = foe("store", "forces_doors = true\ncunning = 0")
    call = trigger("call", "turn-ended", '{ alert = "beast", toward = "berth" }', 'when = "turn == 1"')
    play = start(ship(beast + call, members={"ana": 'gear = ["cutting-torch"]'})).pick("weld:spine", "wait")
    assert (door(play), play.world.actors["beast"].zone) == ("welded", "spine")
    assert "battering" in [event.args["sound"] for event in play.pick("wait").events("heard")]
    assert door(play) == "welded"
    assert door(play.pick("wait")) == "broken"


def test_a_duct_takes_both_moves_of_a_turn(start):
    play = start(ship(start="hold")).pick("go:plant")
    assert (play.view.zone, play.view.turn) == ("plant", 2)


def test_there_is_no_time_to_weld_in_a_fight(start):
    meeting = trigger("meeting", "started", '{ fight = "beast" }')
    play = start(ship(foe("berth", "pace = 0") + meeting, members={"ana": 'gear = ["cutting-torch"]'}))
    assert play.refusal("weld:spine") == "A weld takes minutes. Get out of the fight first."
