"""What a companion or the careful bot picks in a fight, from what its seat can see."""

from functools import cache
from types import SimpleNamespace

import pytest

from engine.ai.bots import BOTS
from engine.ai.companions import choose_action
from engine.ai.menu import by_merit
from engine.content.loader import load_text
from engine.game import Game
from engine.viewing import view_for
from engine.world.cast import knock_out
from engine.world.movement import engage
from engine.world.sight import look_around
from engine.world.state import Fight
from tests.engine.ai.options import option
from tests.ships import foe, ship

WAYS_OUT = [option("move", zone=zone) for zone in ("mess", "store", "berth")]


@cache
def adventure(armed):
    foes = foe("vault") + foe("vault", "creature = false", id_="thug")
    own = 'buddy = "cho"\n' + ("" if armed else "gear = []")
    return load_text(ship(foes, crew=("ana", "ben", "cho"), start="spine", members={"ben": own}))


def fight(*, armed=True, **zones):
    """Ben is to act. The crew are in the spine and their enemies out of sight, but for those in `zones`."""
    table = Game.new(adventure(armed), saveable=False).truth
    for id_, zone in zones.items():
        table.actors[id_].zone, table.actors[id_].hidden = zone, False
    table.state.fight = Fight(list(table.actors))
    return table


def view_of(table):
    look_around(table)
    return view_for(table, "p1", "ben", brief=True)


def companion(table, *options):
    return choose_action(view_of(table), [*options, option("wait")]).id


def bot(table, *options):
    question, view = SimpleNamespace(kind="action", options=[*options, option("wait")]), view_of(table)
    return BOTS["careful"](0).choose(question, lambda brief: view)[0]


either = pytest.mark.parametrize("pick", [companion, bot])


@either
def test_the_best_attack_is_made_unless_an_enemy_has_hold_of_a_buddy(pick):
    table = fight(thug="spine", beast="spine")
    attacks = option("attack", "thug", merit=1), option("attack", "beast", merit=2)
    assert pick(table, *attacks) == "attack:beast"
    engage(table.actors["thug"], table.actors["cho"])
    assert pick(table, *attacks) == "attack:thug"


@either
@pytest.mark.parametrize("purpose", ["ready", "prepare"])
def test_an_attack_waits_only_for_what_the_rules_advise(pick, purpose):
    table, attack = fight(thug="mess"), option("attack", "thug")
    assert pick(table, attack, option(purpose, merit=1)) == purpose
    assert pick(table, attack, option(purpose)) == "attack:thug"


@either
@pytest.mark.parametrize(
    ("enemy", "armed", "charges"), [("thug", True, True), ("thug", False, False), ("beast", True, False)]
)
def test_only_the_armed_close_in_and_never_on_a_creature(pick, enemy, armed, charges):
    table = fight(armed=armed, **{enemy: "spine"})
    picked = pick(table, option("approach", enemy), option("defend", merit=1))
    assert picked == (f"approach:{enemy}" if charges else "defend")


@either
@pytest.mark.parametrize("care", ["treat", "calm"])
def test_care_comes_before_an_attack_and_a_buddy_first_unless_an_enemy_is_in_reach(pick, care):
    table = fight(thug="spine")
    options = option("attack", "thug"), option(care, "ana", merit=2), option(care, "cho", merit=1)
    assert pick(table, *options) == f"{care}:cho"
    assert pick(table, *options[:2]) == f"{care}:ana"
    engage(table.actors["thug"], table.actors["ben"])
    assert pick(table, *options) == "attack:thug"


@either
def test_a_fallen_buddy_is_reached_before_another_is_treated(pick):
    table = fight(thug="mess")
    options = option("treat", "ana"), option("approach", "cho")
    assert pick(table, *options) == "treat:ana"
    knock_out(table, table.actors["cho"])
    assert pick(table, *options) == "approach:cho"


@pytest.mark.parametrize(("armed", "picked"), [(True, "attack:thug"), (False, "withdraw")])
def test_a_companion_backs_out_of_reach_only_if_unarmed(armed, picked):
    table = fight(armed=armed, thug="spine")
    engage(table.actors["thug"], table.actors["ben"])
    assert companion(table, option("attack", "thug"), option("withdraw")) == picked


def test_an_unarmed_companion_leaves_a_gunfight_after_three_rounds():
    table = fight(armed=False, thug="mess")
    table.state.fight.round = 3
    assert companion(table, *WAYS_OUT) == "wait"
    table.state.fight.round = 4
    assert companion(table, *WAYS_OUT) in ("move:store", "move:berth")


def test_a_companion_follows_the_player_out_of_a_fight():
    assert companion(fight(thug="mess", ana="berth"), option("attack", "thug"), *WAYS_OUT) == "move:berth"


@pytest.mark.parametrize(("cho", "picked"), [("store", "shut:spine"), ("spine", "wait")])
def test_a_door_is_shut_on_a_creature_only_when_nobody_is_left_behind_it(cho, picked):
    table = fight(beast="spine", ana="store", ben="store", cho=cho)
    table.actors["ben"].peeking = "spine"
    assert companion(table, option("shut", zone="spine")) == picked


@pytest.mark.parametrize("refuge", ["store", "berth"])
def test_the_bot_runs_from_a_creature_toward_the_others(refuge):
    table = fight(armed=False, beast="mess", ana=refuge, cho="cellar")
    table.actors["ana"].gear.clear()
    assert bot(table, option("attack", "beast"), *WAYS_OUT) == f"move:{refuge}"


def test_the_bot_does_not_run_from_a_gun():
    table = fight(armed=False, thug="mess", ana="cellar", cho="cellar")
    assert bot(table, option("attack", "thug"), *WAYS_OUT) == "attack:thug"


@pytest.mark.parametrize(("least", "most", "picked"), [(1, 1, [2]), (0, 4, [2, 0]), (3, 4, [2, 0, 3]), (0, 0, [])])
def test_a_follow_up_question_gets_what_is_advised_within_its_limits(least, most, picked):
    assert by_merit([option("other", merit=merit) for merit in (1, -1, 2, 0)], least, most) == picked
