"""Who is noticed, who is drawn into a fight, and how its end is told."""

import pytest

from engine.core.driver import advance
from engine.stealth.detection import _overlook, exposed, next_contact, settle
from engine.stealth.fight_start_and_end import close_round, end_fight, open_fight
from engine.world.actors import kill, knock_out
from engine.world.ruleset import Attempt
from engine.world.sight import look_around
from engine.world.state import Sighting
from tests.ships import foe, ship

PERSON = "creature = false\n"


@pytest.fixture
def scene(start):
    """The true state with everyone put in place, and no step taken since. The spine is open to the mess."""

    def arrange(**zones):
        foes = foe("vault", "devours = 0") + foe("vault", PERSON, id_="thug")
        world = start(ship(foes, crew=("ana", "ben"))).world
        for id_, zone in zones.items():
            world.actors[id_].zone, world.actors[id_].hidden = zone, False
        return world

    return arrange


def fight(world, *ids):
    assert advance(open_fight(world, [world.actors[id_] for id_ in ids])) is None
    return world.state.fight


def told(world, key):
    return [entry.phrase for entry in world.log if entry.phrase.key == key]


def test_those_who_hide_can_be_found_only_in_the_enemys_own_zone(scene):
    world = scene(ana="spine", ben="mess", beast="mess")
    beast = world.actors["beast"]
    assert [(mate.id, apart) for mate, apart in exposed(world, beast)] == [("ben", 0), ("ana", 1)]
    for mate in world.crew():
        mate.hidden = True
    assert [mate.id for mate, _ in exposed(world, beast)] == ["ben"]


def test_someone_overlooked_is_at_risk_again_only_by_coming_closer(scene):
    world = scene(ana="spine", beast="mess")
    contact = next_contact(world)
    assert (contact.npc.id, [mate.id for mate in contact.party], contact.distance) == ("beast", ["ana"], 1)
    contact.mind.overlooked = {"ana": (1, 1)}
    assert next_contact(world) is None
    world.actors["ana"].zone = "mess"
    assert next_contact(world).distance == 0


@pytest.mark.parametrize(
    ("zone", "age", "is_spotted"), [("mess", 0, True), ("mess", 1, True), ("mess", 2, False), ("hold", 0, False)]
)
def test_a_hidden_hunter_can_be_spotted_only_by_a_blip_in_its_zone_from_this_turn_or_the_last(
    scene, zone, age, is_spotted
):
    async def succeed():
        return True

    world = scene(ana="spine", beast="mess")
    beast, world.state.turn = world.actors["beast"], 5
    beast.hidden = beast.mind.active = True
    world.state.seats["p1"].knows.blips = [Sighting(zone, 5 - age)]
    world.rules.attempt = lambda *_, **__: Attempt(None, succeed)
    assert advance(settle(world, next_contact(world))) is None
    assert beast.hidden != is_spotted


@pytest.mark.parametrize(("field", "value"), [("withdrawing", 2), ("yielded", True), ("quarry", "ana")])
def test_an_enemy_that_is_leaving_has_yielded_or_has_its_prey_looks_for_nobody(scene, field, value):
    world = scene(ana="spine", beast="mess")
    setattr(world.actors["beast"].mind, field, value)
    assert next_contact(world) is None


def test_an_enemy_loses_prey_that_hides(scene):
    world = scene(ana="spine", beast="mess")
    mind = world.actors["beast"].mind
    mind.quarry, world.actors["ana"].hidden = "ana", True
    assert (next_contact(world), mind.quarry) == (None, None)


@pytest.mark.parametrize("raises_alarm", [True, False])
def test_someone_who_runs_into_view_is_found_and_an_alarm_calls_people_but_not_creatures(start, raises_alarm):
    guard = foe("mess", f"{PERSON}stalks = false\nraises_alarm = {str(raises_alarm).lower()}", id_="watchman")
    play = start(ship(guard + foe("vault", PERSON, id_="thug") + foe("vault")))
    with play.editing() as world:
        world.actors["watchman"].hidden = False
    kinds = play.pick("hurry", "go:spine").kinds()
    assert ("discovered" in kinds, "alarm-raised" in kinds) == (True, raises_alarm)
    thug, beast = (play.world.actors[id_].mind for id_ in ("thug", "beast"))
    assert (thug.active, thug.lead) == ((True, "mess") if raises_alarm else (False, None))
    assert (beast.active, beast.lead) == (False, None)


@pytest.mark.parametrize("occupied", [True, False])
def test_a_peek_costs_a_move_and_says_so_if_nobody_is_there(start, occupied):
    play = start(ship(foe("spine" if occupied else "vault", PERSON + 'side = "neutral"', id_="cook")))
    kinds = play.pick("peek:spine").kinds()
    ana = play.world.actors["ana"]
    assert ("sighted" in kinds, "saw-nobody" in kinds) == (occupied, not occupied)
    assert (ana.zone, ana.moves, "peek:spine" in play.options) == ("berth", 1, False)


@pytest.mark.parametrize(
    ("zone", "hidden", "drawn_in"),
    [("mess", True, True), ("spine", False, True), ("spine", True, False), ("hold", False, False)],
)
def test_a_fight_draws_in_the_crew_in_its_zone_and_those_in_plain_sight(scene, zone, hidden, drawn_in):
    world = scene(ana="mess", beast="mess", ben=zone)
    ben = world.actors["ben"]
    ben.hidden = hidden
    assert ("ben" in fight(world, "ana", "beast").fighters) == drawn_in
    assert (ben.moves == 0, ben.hidden) == (drawn_in, hidden and not drawn_in)


def test_a_fight_ends_after_a_round_in_which_no_foes_saw_each_other(scene):
    world = scene(ana="mess", beast="mess")
    begun = fight(world, "ana", "beast")
    world.actors["ana"].zone = "berth"
    advance(close_round(world))
    assert (world.state.fight, begun.round) == (begun, 2)
    advance(close_round(world))
    assert (world.state.fight, world.state.pulse.fought) == (None, True)


@pytest.mark.parametrize(
    ("down", "flees", "how"),
    [("beast", False, "won"), ("beast", True, "escaped"), (None, True, "escaped"), ("ana", False, "lost")],
)
def test_a_fight_is_told_as_won_only_if_the_crew_see_every_enemy_beaten(scene, down, flees, how):
    world = scene(ana="mess", beast="mess")
    fight(world, "ana", "beast")
    if flees:
        world.actors["beast"].zone = "keel"
    if down:
        knock_out(world, world.actors[down])
    advance(end_fight(world))
    assert [phrase.args["how"] for phrase in told(world, "fight-ended")] == [how]


@pytest.mark.parametrize(("enemy", "turns"), [("beast", 3), ("thug", 0)])
def test_a_creature_keeps_away_for_three_turns_after_a_kill_and_a_person_does_not(scene, enemy, turns):
    world = scene(ana="mess", **{enemy: "mess"})
    fight(world, "ana", enemy)
    kill(world, world.actors["ana"], "shot")
    advance(end_fight(world))
    assert world.actors[enemy].mind.withdrawing == turns


@pytest.mark.parametrize(("is_heralded", "times"), [(False, 1), (True, 0)])
def test_a_hunter_that_finds_them_and_must_wait_is_said_to_hold_back(scene, is_heralded, times):
    world = scene(ana="mess", ben="cellar", beast="mess")
    mind = world.actors["beast"].mind
    mind.behaviour, mind.active, mind.heralded = "hunt", True, is_heralded
    world.actors["ana"].hurrying = True
    look_around(world)
    advance(settle(world, next_contact(world)))
    assert (len(told(world, "held-back")), world.state.fight is not None) == (times, is_heralded)


@pytest.mark.parametrize(("zone", "times"), [("mess", 1), ("keel", 0)])
def test_contact_is_not_said_to_be_broken_with_an_enemy_over_the_fallen(scene, zone, times):
    world = scene(ana="mess", ben="cellar", thug=zone)
    fight(world, "ana", "ben", "thug")
    knock_out(world, world.actors["ana"])
    advance(end_fight(world))
    assert len(told(world, "overrun")) == times


@pytest.mark.parametrize(
    ("state", "hidden", "manner"),
    [("investigating", True, "seeking"), ("guarding", True, "idle"), ("guarding", False, "ducked")],
)
def test_an_enemy_that_came_to_look_is_said_to_search(scene, state, hidden, manner):
    world = scene(ana="mess", ben="cellar", thug="mess")
    world.actors["ana"].hidden = hidden
    look_around(world)
    contact = next_contact(world)
    contact.mind.state = state
    _overlook(world, contact, [contact.npc])
    assert told(world, "slipped-by")[-1].args["manner"] == manner
