"""Enemies react to what is in their zone, or the story says why they do not."""

import pytest

from engine.core.driver import advance
from engine.rulesets.registry import RULESETS
from engine.stealth.close_encounter.steps import begin_encounter
from engine.stealth.detection import Contact, settle as settle_contact
from engine.stealth.enemy_actions import npc_go
from engine.stealth.fight_start_and_end import open_fight
from engine.stealth.habit_signs import show_lessons
from engine.story.things_and_topics import topics
from engine.world.actors import knock_out
from engine.world.doors import set_door
from engine.world.sight import look_around
from tests.engine.stealth.staging import fight_out, page, person
from tests.engine.stealth.test_close_encounter import FACES, meet, settle
from tests.engine.world.test_arrival_notes import told, walk
from tests.harness import Play
from tests.ships import foe, ship


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize(
    ("body", "pick", "outcome"),
    [("berth", "wait", "discovered"), ("berth", "hide", "slipped-by"), ("vault", "wait", "slipped-by")],
)
def test_one_who_walks_in_on_crew_standing_over_a_comrade_needs_no_roll(ruleset, body, pick, outcome):
    play = Play(ship(person("tall", "spine", ruleset) + person("short", "vault", ruleset), ruleset=ruleset))
    with play.editing() as world:
        knock_out(world, world.actors["short"])
        world.actors["short"].zone, world.actors["tall"].mind.lead = body, "berth"
        set_door(world, world.zone_map.borders["berth"]["spine"], "shut")
        world.actors["tall"].mind.overlooked = {}
    hit, miss = FACES[ruleset]
    play.dice("ana", *[hit] * 40).dice("tall", *[miss] * 40).pick(pick)
    while not {"discovered", "slipped-by"} & {entry.phrase.key for entry in play.game.journal}:
        play.game.answer(*[one.id for one in play.question.options[: play.question.min]])
    assert next(kind for kind in play.kinds() if kind in ("discovered", "slipped-by")) == outcome
    manner = {("berth", "hide"): ["seeking"], ("vault", "wait"): ["ducked"]}.get((body, pick), [])
    assert [one.args["manner"] for one in play.events("slipped-by")][:1] == manner
    assert play.kinds().count("comrade-found") == (body == "berth")


def test_an_enemy_is_said_once_to_leave_a_bystander_alone():
    world = Play(ship(person("tall", "store") + person("cook", "berth", extra='side = "neutral"'))).world
    walk(world, "tall", "spine", "berth", "spine", "berth")
    assert [[one.id for one in args["others"]] for args in told(world, "bystander-ignored")] == [["cook"]]


@pytest.mark.parametrize(("turns", "mood"), [(1, "unaware"), (2, "leaving")])
def test_one_whose_retreat_ends_in_this_turn_is_not_said_to_be_leaving(turns, mood):
    world = Play(ship(foe("store"))).world
    beast = world.actors["beast"]
    beast.hidden, beast.mind.withdrawing, beast.mind.retreat_reason = False, turns, "called-off"
    walk(world, "ana", "spine", "store")
    assert [args["mood"] for args in told(world, "paid-no-heed")] == [mood]


def test_a_habit_from_before_the_game_has_no_sign():
    play = Play(ship(foe("vault", 'learnt = ["wise-to-lures"]')))
    assert play.world.actors["beast"].mind.memory.habits == ["wise-to-lures"]
    assert "habit-shown" not in play.kinds()


def test_a_person_leaves_crew_whom_they_have_beaten_twice_running():
    world = Play(ship(person("tall", "vault"))).world
    tall = world.actors["tall"]
    tall.zone = "berth"
    knock_out(world, world.actors["ana"])
    fight_out(world, "ana", "tall")
    assert not tall.mind.withdrawing
    fight_out(world, "ana", "tall")
    assert (tall.mind.withdrawing, tall.mind.retreat_reason) == (5, "won")


@pytest.mark.parametrize(("reason", "outcome"), [("talked-round", "truce-shared"), ("routed", "fight-began")])
def test_a_newcomer_keeps_the_truce_of_a_comrade_beside_them(reason, outcome):
    play = Play(ship(person("tall", "spine") + person("short", "spine")))
    with play.editing() as world:
        mind = world.actors["tall"].mind
        mind.withdrawing, mind.retreat_reason = 3, reason
    play.pick("hurry", "go:spine")
    assert {"truce-shared", "fight-began"}.intersection(play.kinds()) == {outcome}


@pytest.mark.parametrize(
    ("pick", "reason", "hunts"), [("wait", "fooled", True), ("hide", "fooled", False), ("wait", "hurt", False)]
)
def test_a_fooled_hunter_in_a_dead_end_notices_crew_who_stand_beside_it(pick, reason, hunts):
    play = Play(ship(foe("vault", behaviour="hunt", awareness="active")))
    with play.editing() as world:
        beast = world.actors["beast"]
        beast.zone, beast.hidden, mind = "berth", False, beast.mind
        mind.withdrawing, mind.retreat_reason, mind.shuns, mind.home = 3, reason, "spine", "berth"
        look_around(world)
    assert ("encounter-began" in play.pick(pick).kinds()) == hunts


@pytest.mark.parametrize("turns", [0, 2])
def test_an_enemy_that_is_withdrawing_as_a_fight_starts_is_said_to_want_none(turns):
    world = Play(ship(foe("vault"))).world
    beast = world.actors["beast"]
    beast.zone, beast.mind.withdrawing = "berth", turns
    advance(open_fight(world, [world.actors["ana"], beast]))
    assert len(told(world, "unwilling")) == bool(turns)


def test_no_enemy_moves_after_a_turns_second_fight():
    world = Play(ship(person("tall", "vault") + person("short", "keel"))).world
    moves = []
    for _ in range(2):
        fight_out(world, "ana", "tall")
        moves.append(world.actors["short"].moves)
    assert moves == [2, 0]


def test_a_fight_ends_a_truce():
    world = Play(ship(person("tall", "vault"))).world
    mind = world.actors["tall"].mind
    mind.withdrawing, mind.retreat_reason = 3, "talked-round"
    advance(open_fight(world, list(world.actors.values())))
    assert mind.retreat_reason == "hurt"


@pytest.mark.parametrize(("pick", "words"), [("toss", "is not taken in"), ("go:store", "turns too soon")])
def test_a_failed_trick_says_how_it_failed(pick, words):
    assert words in page(settle(meet("2d20"), "2d20", pick, unseen=False))


@pytest.mark.parametrize(("met", "name"), [(["beast"], "The beast"), ([], "Whatever is hunting here")])
def test_a_habits_sign_names_only_an_enemy_that_they_have_met(met, name):
    play = Play(ship(foe("vault")))
    play.world.state.seats["p1"].knows.met = met
    play.world.actors["beast"].mind.memory.learnt = ["wise-to-doors"]
    advance(show_lessons(play.world))
    assert f"{name} has grown wary of doors" in page(play)


@pytest.mark.parametrize(("overlooked", "whispers"), [({"ana": (0, 1)}, 2), ({}, 0)])
def test_talk_beside_an_enemy_that_has_missed_them_is_whispered(overlooked, whispers):
    topic = '[topics.news]\nnpc = "clerk"\nlabel = "Any news?"\nsuccess = [{ speaker = "clerk", say = "None." }]\n'
    play = Play(ship(person("clerk", "berth", extra='side = "neutral"') + person("tall", "vault") + topic))
    play.world.actors["tall"].zone, play.world.actors["tall"].mind.overlooked = "berth", overlooked
    advance(next(topics(play.world, [play.world.actors["ana"]])).value())
    assert page(play).count("whispering") == whispers


def test_an_enemy_that_only_passes_through_is_said_to_pay_no_heed():
    world = Play(ship(person("tall", "vault"), start="spine")).world
    tall = world.actors["tall"]
    tall.zone, tall.moves, tall.mind.withdrawing, tall.mind.retreat_reason = "berth", 2, 3, "fooled"
    world.once_this_turn("go:tall")
    advance(npc_go(world, tall, tall.mind))
    assert (tall.moves, [args["mood"] for args in told(world, "paid-no-heed")]) == (1, ["distracted"])


@pytest.mark.parametrize(("hunter", "times"), [(foe("vault"), 1), (person("beast", "vault"), 0)])
def test_a_bystander_keeps_still_while_a_creature_searches(hunter, times):
    world = Play(ship(hunter + person("clerk", "berth", extra='side = "neutral"'))).world
    beast = world.actors["beast"]
    beast.zone = "berth"
    advance(begin_encounter(world, Contact(beast, beast.mind, [world.actors["ana"]], 0)))
    assert [[one.id for one in args["who"]] for args in told(world, "cowered")] == [["clerk"]] * times


def test_an_unseen_enemy_that_finds_them_and_must_wait_is_said_to_wait():
    play = Play(ship(foe("vault")))
    beast, ana = play.world.actors["beast"], play.world.actors["ana"]
    beast.zone, beast.hidden, beast.mind.active, ana.hurrying = "berth", True, True, True
    advance(settle_contact(play.world, Contact(beast, beast.mind, [ana], 0)))
    assert page(play).endswith("The unseen thing is biding its time.")
