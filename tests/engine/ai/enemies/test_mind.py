"""A hunter's states, its nest and its habits, in both rule sets."""

import pytest

from engine.ai.bots.strategies import BOTS
from engine.ai.enemies.combat import choose_action
from engine.ai.enemies.routes import step_toward
from engine.rulesets.registry import RULESETS
from engine.world.actors import kill, knock_out
from engine.world.enemy_learning import experience, has_habit
from engine.world.enemy_senses import FADE_TURNS
from engine.world.hunt_state import Captive, Scent
from tests.engine.ai.options import option
from tests.harness import Play
from tests.ships import foe, ship, trigger

pytestmark = pytest.mark.parametrize("ruleset", RULESETS)

QUIET = '[director]\nenabled = false\n[items.bell]\nname = "bell"\nlure = true\n'
HUNTER = {"behaviour": "hunt", "awareness": "active"}
BELLS = {"ana": 'gear = ["bell", "bell", "bell"]'}


def hunt(ruleset, zone, nature="", extra="", behaviour="hunt", **plan):
    beast = foe(zone, nature, ruleset=ruleset, behaviour=behaviour, awareness="active")
    return Play(ship(QUIET + extra + beast, ruleset=ruleset, **plan))


def thoughts(play):
    changes = (entry.phrase.args for entry in play.game.journal if entry.phrase.key == "mind-changed")
    return [(change["state"], change["reason"].key.removeprefix("reason-")) for change in changes]


def beast(play):
    return play.world.actors["beast"]


def teach(play, *experiences):
    with play.editing() as world:
        for what in experiences:
            experience(world, world.actors["beast"], what)


def test_its_reasons_are_in_the_journal_and_told_to_nobody(ruleset):
    play = hunt(ruleset, "vault").pick("wait")
    assert thoughts(play) == [("prowling", "no-lead")]
    assert "mind-changed" not in play.kinds()


@pytest.mark.parametrize(("crew", "reason"), [(("ana",), "lone-scent"), (("ana", "ben"), "scent")])
def test_it_tells_the_scent_of_someone_alone_from_that_of_a_group(ruleset, crew, reason):
    play = hunt(ruleset, "vault", "cunning = 0", crew=crew, start="mess").pick("go:spine")
    with play.editing() as world:
        world.actors["beast"].zone = "mess"
        for id_ in crew:
            world.actors[id_].zone = "vault"
    play.pick("wait")
    assert thoughts(play)[0] == ("stalking", reason)


def test_it_waits_by_a_door_that_it_has_smelt_in_use(ruleset):
    play = hunt(ruleset, "mess", "cunning = 1", start="vault")
    with play.editing() as world:
        world.state.crossings["mess/hold"], world.state.turn = 3, 10
    play.pick("wait", "wait")
    assert thoughts(play) == [("lying-in-wait", "busy-door-waiting")]
    assert beast(play).zone == "mess"


def test_it_goes_round_by_the_ducts_to_wait_ahead_of_a_group(ruleset):
    ducts = '[[borders]]\nbetween = ["berth", "store"]\nkind = "duct"\n'
    play = hunt(ruleset, "vault", "cunning = 1", ducts, crew=("ana", "ben")).pick("go:spine")
    with play.editing() as world:
        world.actors["beast"].zone, world.state.turn = "berth", 10
        world.state.scents["berth"] = Scent("spine", 10, 2)
    play.pick("shut:berth", "wait")
    assert thoughts(play) == [("stalking", "cut-off"), ("lying-in-wait", "cut-off-waiting")]
    assert beast(play).zone == "store"


def carried_off(ruleset):
    """Ben lies in the mess, where the beast finds him, and Ana is out of the way."""
    play = hunt(ruleset, "keel", 'nest = "hold"\nfeeds_after = 4', crew=("ana", "ben"), start="vault")
    with play.editing() as world:
        world.actors["ben"].zone = world.actors["beast"].zone = "mess"
        knock_out(world, world.actors["ben"])
    while play.world.actors["ben"].zone != "hold":
        play.pick("wait")
    return play


def test_it_carries_the_fallen_to_its_nest_and_comes_back_to_feed(ruleset):
    play = carried_off(ruleset)
    play.pick("wait", "wait")
    assert play.world.actors["ben"].status == "down"
    play.pick(*["wait"] * 6)
    assert play.world.actors["ben"].status == "dead"
    assert {"dragging-off", "feeding"} <= {state for state, _ in thoughts(play)}


def test_a_captive_can_be_freed(ruleset):
    play = carried_off(ruleset)
    with play.editing() as world:
        world.actors["ana"].zone, world.actors["beast"].zone = "hold", "cellar"
    moves = play.view.moves
    assert "freed-from-nest" in play.pick("free:ben").kinds()
    assert (play.world.state.captives, play.view.moves) == ({}, moves - 1)


def test_with_two_captives_it_feeds_on_one_each_turn(ruleset):
    play = hunt(ruleset, "hold", 'nest = "hold"', crew=("ana", "ben", "cho"), start="vault")
    with play.editing() as world:
        for id_ in ("ben", "cho"):
            world.actors[id_].zone = "hold"
            knock_out(world, world.actors[id_])
            world.state.captives[id_] = Captive("beast", 1)
        beast(play).mind.feeds_at = 1
    assert [len(play.pick("wait").world.crew()) for _ in range(2)] == [2, 1]


def test_nobody_stays_a_captive_once_the_captor_is_dead(ruleset):
    play = carried_off(ruleset)
    with play.editing() as world:
        kill(world, world.actors["beast"], "fire")
    assert not play.pick("wait").world.state.captives


def test_a_habit_takes_effect_only_once_its_sign_has_been_shown(ruleset):
    play = hunt(ruleset, "vault")
    teach(play, "trap")
    assert not has_habit(play.world, beast(play), "avoids-traps")
    assert "will not be trapped again" in play.pick("wait").text()
    assert has_habit(play.world, beast(play), "avoids-traps")


def test_two_empty_lures_teach_it_to_ignore_the_third(ruleset):
    play = hunt(ruleset, "store", "cunning = 0", behaviour="guard", members=BELLS).pick("open:spine")
    went = []
    for _ in range(3):
        play.pick("toss:bell:spine")
        went.append(beast(play).mind.lead)
        with play.editing() as world:
            world.actors["ana"].zone = "vault"
        play.pick("wait", "wait")
        with play.editing() as world:
            world.actors["ana"].zone, world.actors["beast"].zone = "berth", "store"
            world.door(world.zone_map.borders["spine"]["store"]).state = "shut"
    assert went == ["spine", "spine", None]


@pytest.mark.parametrize(("nature", "extra"), [("habits = []", ""), ("", "[rules]\nlearning = false\n")])
def test_an_author_can_withhold_habits_or_switch_learning_off(ruleset, nature, extra):
    play = hunt(ruleset, "vault", nature, extra)
    teach(play, "trap")
    assert "habit-shown" not in play.pick("wait").kinds()


def test_an_author_can_write_a_habit_with_effects_and_one_that_is_unlearnt(ruleset):
    habit = """[habits.dark]
taught_by = ["trap", "shut-door"]
times = 2
undone_by = "burned"
sign = "The lamps go out."
do = [{ features = ["dark"], zone = "spine" }]
"""
    play = hunt(ruleset, "vault", 'habits = ["dark"]', habit)
    teach(play, "trap", "burned", "trap")
    assert "habit-shown" not in play.pick("wait").kinds()
    teach(play, "shut-door")
    assert "The lamps go out." in play.pick("wait").text()
    assert play.world.features("spine") == ("dark",)


def test_doors_shut_in_its_face_teach_it_the_ducts(ruleset):
    ducts = "".join(f'[[borders]]\nbetween = ["keel", "{zone}"]\nkind = "duct"\n' for zone in ("spine", "berth"))
    play = hunt(ruleset, "spine", "pace = 0", ducts, behaviour="lurk")
    assert step_toward(play.world, beast(play), "berth") == "berth"
    play.pick(*["open:spine", "shut:spine", "wait"] * 2)
    assert step_toward(play.world, beast(play), "berth") == "keel"


def test_a_door_that_has_fallen_out_of_use_is_forgotten(ruleset):
    play = hunt(ruleset, "vault")
    with play.editing() as world:
        world.actors["beast"].mind.memory.crossings["mess/hold"] = 3
    assert beast(play.pick(*["wait"] * FADE_TURNS)).mind.memory.crossings["mess/hold"] == 1


def test_a_hunter_that_is_drawn_into_a_fight_unheralded_holds_back_for_that_round(ruleset):
    rat = foe("mess", id_="rat", ruleset=ruleset) + trigger("bite", "started", '{ fight = "rat" }')
    play = Play(ship(rat + foe("mess", "stalks = false", ruleset=ruleset, **HUNTER), ruleset=ruleset, start="mess"))
    attack, wait = option("attack", "ana"), option("wait")
    assert choose_action(play.world, beast(play), beast(play).mind, [attack, wait]) is wait
    while play.question and play.view.round == 1:
        play.game.answer(*BOTS["careful"](0).choose(play.question, play.game.view))
    assert beast(play).mind.heralded
