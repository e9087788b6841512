"""Enemies know only what they sense, and the Director only hints."""

import pytest

from engine.world.actors import knock_out
from engine.world.state import Fight
from tests.ships import foe, ship, trigger

NO_DIRECTOR = "[director]\nenabled = false\n"
WELDED = dict.fromkeys(("spine", "store"), 'state = "welded"')


def hunter(zone="keel", extra="cunning = 0"):
    return foe(zone, "forces_doors = false\n" + extra, behaviour="hunt", awareness="active")


def track(play, turns):
    zones = []
    for _ in range(turns):
        zones.append(play.pick("wait").world.actors["beast"].zone)
    return zones


@pytest.mark.parametrize("seed", range(5))
def test_an_enemy_that_has_sensed_nothing_moves_the_same_wherever_the_crew_are(start, seed):
    scenarios = [
        ship(NO_DIRECTOR + hunter(extra="cunning = 0.3"), start=zone, doors=WELDED)
        for zone in ("berth", "store", "vault")
    ]
    first, *others = (track(start(scenario, seed=seed), 15) for scenario in scenarios)
    assert others == [first, first]
    assert len(set(first)) > 2


def test_a_patrol_takes_the_next_zone_of_its_route_each_turn(start):
    play = start(ship(foe("hold", 'route = ["hold", "plant"]', behaviour="patrol")))
    assert track(play, 4) == ["plant", "hold", "plant", "hold"]


def test_a_guard_looks_into_a_noise_searches_and_goes_home(start):
    play = start(ship(foe("keel", behaviour="guard"), start="vault"))
    with play.editing() as world:
        world.actors["beast"].mind.lead = "hold"
    zones = track(play, 6)
    assert (zones[0], zones[-2:]) == ("hold", ["keel", "keel"])
    assert zones[1] != "hold"


def test_the_director_leaves_a_passive_enemy_to_its_behaviour(start):
    assert set(track(start(ship(foe("keel", behaviour="guard"))), 12)) == {"keel"}


def test_after_quiet_turns_the_director_points_a_hunter_beside_the_crew(start):
    slow = hunter(extra="cunning = 0\npace = 0")
    play = start(ship("[director]\ncamping = { easy = 99, normal = 99, hard = 99 }\n" + slow))
    track(play, 2)
    assert play.world.actors["beast"].mind.lead is None
    assert track(play, 1) == ["keel"]
    assert play.world.actors["beast"].mind.lead == "spine"


def test_camping_gives_away_the_very_zone(start):
    play = start(ship(hunter(extra="cunning = 0\npace = 0")))
    track(play, 4)
    assert play.world.actors["beast"].mind.lead == "berth"


def test_the_director_calls_a_hunter_off_after_a_peak(start):
    play = start(ship(hunter("store", "cunning = 0\npace = 0"), start="spine"))
    track(play, 2)
    assert not play.world.actors["beast"].mind.withdrawing
    track(play, 1)
    assert play.world.actors["beast"].mind.withdrawing


def test_a_cunning_hunter_freezes_and_drops_off_the_tracker(start):
    play = start(ship(NO_DIRECTOR + hunter(extra="cunning = 1"), start="berth", doors=WELDED))
    assert [zone.id for zone in play.pick("wait", "ping").events("ping")[0].args["zones"]] == ["hold"]
    assert play.pick("wait", "ping").events("ping")[0].args["zones"] == ()


@pytest.mark.parametrize("seed", range(8))
def test_a_stalker_gives_a_cue_and_a_decision_before_it_strikes(start, seed):
    play = start(ship(hunter(), start="spine"), seed=seed)
    decided_after_a_cue = False
    while play.view.mode == "stealth" and play.game.result is None and play.view.turn < 40:
        cued = {"heard", "threatened", "search-signalled", "search-neared"} & {
            entry.phrase.key for entry in play.game.journal
        }
        decided_after_a_cue |= bool(cued) and play.question.kind in ("turn", "encounter")
        if "fight-began" in play.pick("wait" if "wait" in play.options else play.options[-1]).kinds():
            break
    assert "fight-began" in {entry.phrase.key for entry in play.game.journal}
    assert decided_after_a_cue


def test_an_enemy_with_every_exit_barred_lets_the_turn_end(start):
    play = start(ship(hunter("store"), doors=WELDED))
    assert track(play, 3) == ["store"] * 3


def test_a_companion_does_not_walk_into_a_blip(start):
    play = start(ship(foe("store", 'route = ["spine"]', behaviour="patrol"), crew=("ana", "ben")))
    with play.editing() as world:
        world.actors["ana"].zone = "hold"
        world.actors["ben"].moves = 0
    play.pick("wait", "ping", "wait")
    assert play.world.actors["ben"].zone == "berth"


def test_an_enemy_does_not_walk_into_a_fire(start):
    call = trigger("call", "started", '{ alert = "beast", toward = "spine" }')
    play = start(ship(foe("hold", "cunning = 0") + call, zones={"mess": "hazards.fire = 8"})).pick("wait", "wait")
    assert play.world.actors["beast"].zone != "mess"
    assert "mess" not in play.world.state.signs


def test_an_enemy_that_withdraws_does_not_go_home_through_the_crew(start):
    play = start(ship(foe("hold", "cunning = 0", behaviour="hunt", awareness="active"), start="spine"))
    with play.editing() as world:
        beast = world.actors["beast"]
        beast.zone, beast.mind.withdrawing, beast.mind.lead = "store", 3, "spine"
    assert play.pick("wait", "wait").world.actors["beast"].zone == "store"


@pytest.mark.parametrize(("devours", "status"), [(1, "dead"), (0, "down")])
def test_a_creature_left_alone_with_the_fallen_may_kill_them(start, devours, status):
    play = start(ship(foe("vault", f"devours = {devours}"), crew=("ana", "ben")))
    with play.editing() as world:
        ben, beast = world.actors["ben"], world.actors["beast"]
        ben.zone = "vault"
        knock_out(world, ben)
        world.state.fight = Fight(["ben", "beast"])
    assert (ben.status, bool(beast.mind.withdrawing)) == (status, True)


def test_a_stand_off_among_others_does_not_keep_the_player_waiting(start):
    statue = foe("vault", "pace = 0\nattacks = []")
    play = start(ship(statue, crew=("ana", "ben"), members={"ben": "gear = []"}, doors={"cellar": 'state = "welded"'}))
    with play.editing() as world:
        world.actors["ben"].zone = world.actors["ben"].post = "vault"
        world.state.fight = Fight(["ben", "beast"])
    assert (play.question.actor, play.question.kind, play.view.turn) == ("ana", "turn", 1)


def test_a_creature_with_nowhere_new_to_run_turns_at_bay(start):
    play = start(ship(foe("vault"), crew=("ana", "ben"), start="cellar", doors={"cellar": 'state = "open"'}), players=2)
    with play.editing() as world:
        world.actors["ben"].zone, world.actors["beast"].mind.withdrawing = "vault", 9
        world.state.fight = Fight(["ana", "ben", "beast"])
    while "creature-attacked" not in [entry.phrase.key for entry in play.game.journal]:
        assert play.view.round < 3
        play.pick("wait" if "wait" in play.options else play.options[0])


def test_a_hunter_that_appears_in_plain_sight_leaves_one_decision_before_its_first_attack(start):
    arrival = trigger("arrival", "turn-ended", '{ spawn = "beast", zone = "berth" }')
    runner = foe("vault", "stalks = false", behaviour="hunt", awareness="active")
    play = start(ship(runner + arrival)).pick("hurry", "wait")
    assert "discovered" in play.kinds()
    assert play.view.mode == "stealth"
    assert "fight-began" in play.pick("wait").kinds()
