"""What a companion or the careful bot picks in a fight, from what its seat can see."""

from functools import cache
from types import SimpleNamespace

import pytest

from engine.ai.bots.strategies import BOTS
from engine.ai.crew.companions import choose_action
from engine.ai.crew.obedience import obey
from engine.ai.crew.option_lookup import by_merit
from engine.core.phrases import say
from engine.core.prompts import Option, Purpose
from engine.game.game import Game
from engine.loading.loader import load_text
from engine.world.actors import knock_out
from engine.world.brief_view import BriefView
from engine.world.movement import engage
from engine.world.orders import Order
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
    world = Game.new(adventure(armed), saveable=False).truth
    for id_, zone in zones.items():
        world.actors[id_].zone, world.actors[id_].hidden = zone, False
    world.state.fight = Fight(list(world.actors))
    return world


def view_of(world):
    look_around(world)
    return BriefView(world, "p1", "ben")


def companion(world, *options):
    return choose_action(view_of(world), [*options, option("wait")]).id


def bot(world, *options):
    question, view = SimpleNamespace(kind="action", options=[*options, option("wait")]), view_of(world)
    return BOTS["careful"](0).choose(question, lambda brief: view)[0]


either = pytest.mark.parametrize("pick", [companion, bot])


@either
def test_the_best_attack_is_made_unless_an_enemy_has_hold_of_a_buddy(pick):
    world = fight(thug="spine", beast="spine")
    attacks = option("attack", "thug", merit=1), option("attack", "beast", merit=2)
    assert pick(world, *attacks) == "attack:beast"
    engage(world.actors["thug"], world.actors["cho"])
    assert pick(world, *attacks) == "attack:thug"


@either
@pytest.mark.parametrize("purpose", ["ready", "prepare"])
def test_an_attack_waits_only_for_what_the_rules_advise(pick, purpose):
    world, attack = fight(thug="mess"), option("attack", "thug")
    assert pick(world, attack, option(purpose, merit=1)) == purpose
    assert pick(world, attack, option(purpose)) == "attack:thug"


@either
@pytest.mark.parametrize(
    ("enemy", "armed", "charges"), [("thug", True, True), ("thug", False, False), ("beast", True, False)]
)
def test_only_the_armed_close_in_and_never_on_a_creature(pick, enemy, armed, charges):
    world = fight(armed=armed, **{enemy: "spine"})
    picked = pick(world, option("approach", enemy), option("defend", merit=1))
    assert picked == (f"approach:{enemy}" if charges else "defend")


@either
@pytest.mark.parametrize("care", ["treat", "calm"])
def test_care_comes_before_an_attack_and_a_buddy_first_unless_an_enemy_is_in_reach(pick, care):
    world = fight(thug="spine")
    options = option("attack", "thug"), option(care, "ana", merit=2), option(care, "cho", merit=1)
    assert pick(world, *options) == f"{care}:cho"
    assert pick(world, *options[:2]) == f"{care}:ana"
    engage(world.actors["thug"], world.actors["ben"])
    assert pick(world, *options) == "attack:thug"


@either
def test_a_fallen_buddy_is_reached_before_another_is_treated(pick):
    world = fight(thug="mess")
    options = option("treat", "ana"), option("approach", "cho")
    assert pick(world, *options) == "treat:ana"
    knock_out(world, world.actors["cho"])
    assert pick(world, *options) == "approach:cho"


@pytest.mark.parametrize(("armed", "picked"), [(True, "attack:thug"), (False, "withdraw")])
def test_a_companion_backs_out_of_reach_only_if_unarmed(armed, picked):
    world = fight(armed=armed, thug="spine")
    engage(world.actors["thug"], world.actors["ben"])
    assert companion(world, option("attack", "thug"), option("withdraw")) == picked


def test_an_unarmed_companion_leaves_a_gunfight_after_three_rounds():
    world = fight(armed=False, thug="mess")
    world.state.fight.round = 3
    assert companion(world, *WAYS_OUT) == "wait"
    world.state.fight.round = 4
    assert companion(world, *WAYS_OUT) in ("move:store", "move:berth")


def test_a_companion_follows_the_player_out_of_a_fight():
    assert companion(fight(thug="mess", ana="berth"), option("attack", "thug"), *WAYS_OUT) == "move:berth"


@pytest.mark.parametrize(("cho", "picked"), [("store", "shut:spine"), ("spine", "wait")])
def test_a_door_is_shut_on_a_creature_only_when_nobody_is_left_behind_it(cho, picked):
    world = fight(beast="spine", ana="store", ben="store", cho=cho)
    world.actors["ben"].peeking = "spine"
    assert companion(world, option("shut", zone="spine")) == picked


@pytest.mark.parametrize("refuge", ["store", "berth"])
def test_the_bot_runs_from_a_creature_toward_the_others(refuge):
    world = fight(armed=False, beast="mess", ana=refuge, cho="cellar")
    world.actors["ana"].gear.clear()
    assert bot(world, option("attack", "beast"), *WAYS_OUT) == f"move:{refuge}"


def test_the_bot_does_not_run_from_a_gun():
    world = fight(armed=False, thug="mess", ana="cellar", cho="cellar")
    assert bot(world, option("attack", "thug"), *WAYS_OUT) == "attack:thug"


@pytest.mark.parametrize(("least", "most", "picked"), [(1, 1, [2]), (0, 4, [2, 0]), (3, 4, [2, 0, 3]), (0, 0, [])])
def test_a_follow_up_question_gets_what_is_advised_within_its_limits(least, most, picked):
    assert by_merit([option("other", merit=merit) for merit in (1, -1, 2, 0)], least, most) == picked


@pytest.mark.parametrize(("has_cover", "chosen"), [(True, "cover"), (False, "wait")])
def test_one_told_to_hold_takes_cover_and_neither_attacks_nor_sets_a_watch(has_cover, chosen):
    cover = [Option("cover", say("option-wait"), purpose=Purpose.DEFEND, merit=1)] * has_cover
    offers = [option("attack", "thug", merit=3), option("defend", merit=2), *cover, option("wait")]
    order = Order("!hold", Purpose.WAIT, 1)
    pick, kept = obey(order, view_of(fight(thug="spine")), SimpleNamespace(offers=offers))
    assert (pick.id, kept) == (chosen, order)
