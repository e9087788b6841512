"""The Director's arc, its breather for a rattled crew, and what it does about a long silence."""

import pytest

from engine.ai.director import direct
from engine.core.driver import advance
from engine.rulesets.registry import RULESETS
from tests.harness import Play
from tests.ships import foe, ship, trigger


def limits(**numbers):
    return "[director]\n" + "".join(
        f"{key} = {{ easy = {n}, normal = {n}, hard = {n} }}\n" for key, n in numbers.items()
    )


def hunt(extra="", **numbers):
    plan = limits(**{"patience": 1, "camping": 99, "peak": 99, "respite": 2, "breather": 3, **numbers})
    world = Play(ship(plan + extra + foe("keel", behaviour="hunt", awareness="active"), start="spine")).world
    world.actors["ana"].came_from = "store"
    return world


def turn(world, *, beast="keel", cued=False, fought=False):
    """Runs the Director for a Turn. Returns its phase and its hint."""
    npc = world.actors["beast"]
    npc.zone, npc.mind.lead, world.state.pulse.fought = beast, None, fought
    npc.mind.cued = world.state.turn if cued else -1
    assert advance(direct(world)) is None
    world.state.turn += 1
    return world.state.pulse.phase, npc.mind.lead


def test_it_goes_from_dread_through_a_near_miss_and_a_strike_to_relief_and_begins_again():
    world = hunt()
    phase, hint = turn(world)
    assert (phase, hint in ("berth", "store", "mess")) == ("dread", True)
    assert turn(world, cued=True) == ("near-miss", None)
    assert turn(world) == ("near-miss", "store")
    assert turn(world, beast="mess", cued=True) == ("strike", None)
    assert turn(world) == ("strike", "spine")
    assert [turn(world, fought=True), turn(world)] == [("relief", None)] * 2
    assert turn(world)[0] == "dread"


def test_the_last_push_comes_once_and_does_not_wait_for_patience():
    world = hunt('way_out = "turn >= 2"\n', patience=9)
    assert [turn(world), turn(world)] == [("dread", None), ("last-push", "spine")]
    assert [turn(world, fought=n == 0)[0] for n in range(4)] == ["relief", "relief", "dread", "dread"]


def test_by_default_the_way_out_begins_with_the_first_objective_done_in_the_last_act():
    acts = '[acts.one]\ntitle = "One"\n[acts.two]\ntitle = "Two"\n'
    goals = "".join(f'[objectives.{zone}]\ntext = "Go."\nreach = "{zone}"\n' for zone in ("spine", "mess"))
    play = Play(ship(acts + goals + trigger("on", "turn-ended", '{ act = "two" }')))
    assert play.pick("go:spine", "wait", "wait").world.state.pulse.phase == "dread"
    assert play.pick("go:mess", "wait").world.state.pulse.phase == "last-push"


@pytest.mark.parametrize(("stress", "turns"), [(0, 0), (9, 5)])
def test_a_rattled_crew_get_a_long_respite_and_are_told_but_not_twice_running(stress, turns):
    world = hunt()
    mind, world.rules.ctx.sheet(world.actors["ana"]).stress = world.actors["beast"].mind, stress
    mind.heralded = True
    turn(world, fought=True)
    assert (mind.withdrawing, any(entry.phrase.key == "lull" for entry in world.log)) == (turns, bool(turns))
    mind.withdrawing = 0
    turn(world, fought=True)
    assert mind.withdrawing == 0


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_long_silence_is_broken_by_a_true_sign_of_the_nearest_enemy_which_stays_put(ruleset):
    play = Play(ship(limits(silence=3) + foe("keel", ruleset=ruleset), ruleset=ruleset))
    assert not play.pick("wait", "wait").events("omen")
    assert [omen.args["toward"].id for omen in play.pick("wait").events("omen")] == ["spine"]
    assert play.world.actors["beast"].zone == "keel"


def test_with_nothing_hunting_a_wanderer_is_drawn_past_and_stays_passive():
    world = Play(ship(limits(silence=2) + foe("keel", behaviour="wander"))).world
    assert [turn(world)[1], turn(world)[1]] == [None, "spine"]
    assert not world.actors["beast"].mind.active


def spends(extra, threat, turns):
    text = ship(extra + trigger("pool", "started", f"{{ threat = {threat} }}"), ruleset="2d20")
    play = Play(text).pick(*["wait"] * turns)
    return [
        one.args.get("on") or one.args["how"]
        for one in play.events()
        if one.key in ("threat-unleashed", "enemy-spurred")
    ]


def test_threat_that_piles_up_is_spent_without_a_quiet_stretch_and_on_different_things():
    extra = (
        limits(patience=99)
        + foe("vault", ruleset="2d20")
        + '[reinforcements.more]\nnpc = "beast"\nzone = "vault"\nlimit = 9\n'
    )
    assert spends(extra, 0, 9) == []
    assert spends(extra, 20, 9) == ["reinforcement", "complication", "reinforcement"]


def test_in_the_last_push_threat_hurries_a_hunter_that_has_a_lead():
    hunter = foe("vault", ruleset="2d20", behaviour="hunt", awareness="active")
    assert spends(limits(patience=1) + 'way_out = "turn >= 1"\n' + hunter, 0, 2) == ["haste"]


def test_a_respite_is_not_announced_while_the_hunter_is_next_door():
    world = hunt()
    world.rules.ctx.sheet(world.actors["ana"]).stress, world.actors["beast"].mind.heralded = 9, True
    lulls = []
    for zone in ("mess", "mess", "hold", "keel"):
        turn(world, beast=zone)
        lulls.append(sum(entry.phrase.key == "lull" for entry in world.log))
    assert lulls == [0, 0, 1, 1]


@pytest.mark.parametrize(("turns_left", "lulls"), [(30, 1), (3, 0)])
def test_a_respite_is_not_announced_when_a_countdown_is_nearly_out(turns_left, lulls):
    world = hunt('[timers.reactor]\nlabel = "Reactor"\nturns = 30\ndo = [{ say = "It blows." }]\n')
    world.rules.ctx.sheet(world.actors["ana"]).stress, world.actors["beast"].mind.heralded = 9, True
    world.state.story.timers["reactor"] = turns_left
    turn(world, beast="mess")
    turn(world, beast="hold")
    assert sum(entry.phrase.key == "lull" for entry in world.log) == lulls
