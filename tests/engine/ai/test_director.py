"""When the Director hints, at what and to whom, and when it calls the hunters off."""

from functools import cache

import pytest

from engine.ai.director import direct
from engine.core.driver import advance
from engine.game.game import Game
from engine.loading.loader import load_text
from engine.world.actors import knock_out
from tests.ships import foe, ship

SEEDS = range(12)


@cache
def adventure(patience, camping, peak):
    limits = {"patience": patience, "camping": camping, "peak": peak, "respite": 3}
    plan = "".join(f"{key} = {{ easy = {n}, normal = {n}, hard = {n} }}\n" for key, n in limits.items())
    hunters = "".join(foe("vault", id_=id_, behaviour="hunt", awareness="active") for id_ in ("beast", "brute"))
    return load_text(ship(f"[director]\n{plan}{hunters}", crew=("ana", "ben", "cho")))


def scene(*, seed=1, patience=99, camping=99, peak=99, **zones):
    """The crew are in the berth and the hunters in the vault, but for those in `zones`."""
    world = Game.new(adventure(patience, camping, peak), seed=seed, saveable=False).truth
    for id_, zone in zones.items():
        world.actors[id_].zone = zone
    return world


def minds(world):
    return world.actors["beast"].mind, world.actors["brute"].mind


def leads_after(world, turns=1):
    for _ in range(turns):
        assert advance(direct(world)) is None
        world.state.turn += 1
    return [mind.lead for mind in minds(world)]


def hints(**settings):
    """Every zone that a first hint may name."""
    return {lead for seed in SEEDS for lead in leads_after(scene(seed=seed, patience=1, **settings)) if lead}


def test_a_hint_names_a_zone_beside_whoever_is_most_alone():
    assert hints(ben="hold") == {"mess", "plant"}


def test_someone_left_where_they_fell_draws_no_hint_and_adds_no_menace():
    world = scene(patience=1, ben="keel", beast="plant")
    knock_out(world, world.actors["ben"])
    assert set(leads_after(world)) == {"spine", None}
    assert world.state.pulse.menace == 0


def test_a_hint_does_not_name_the_zone_that_the_hunter_is_in():
    assert hints(ben="hold", beast="plant", brute="plant") == {"mess"}


def test_a_hunter_at_the_only_way_in_is_sent_in():
    assert hints(ben="keel", beast="plant", brute="plant") == {"keel"}


def test_one_hunter_gets_the_hint_and_keeps_it():
    for seed in SEEDS:
        world = scene(seed=seed, patience=1, ben="hold")
        first = leads_after(world)
        assert first.count(None) == 1
        assert [leads_after(world) for _ in range(3)] == [first] * 3


def test_a_hint_moves_nobody_and_ends_an_ambush():
    world = scene(patience=1)
    for mind in minds(world):
        mind.lying_in_wait = 2
    leads_after(world)
    assert {mind.lead: mind.lying_in_wait for mind in minds(world)} == {"spine": 0, None: 2}
    assert {npc.zone for npc in world.npcs()} == {"vault"}


@pytest.mark.parametrize(
    ("field", "value"),
    [("withdrawing", 2), ("quarry", "ana"), ("yielded", True), ("active", False), ("behaviour", "patrol")],
)
def test_only_a_hunter_with_nothing_else_to_do_gets_a_hint(field, value):
    world = scene(patience=1)
    beast, _ = minds(world)
    beast.lead = "cellar"
    setattr(beast, field, value)
    assert leads_after(world) == ["cellar", "spine"]


def test_a_sign_of_any_enemy_starts_the_quiet_turns_again():
    world = scene(patience=2)
    assert leads_after(world) == [None, None]
    minds(world)[1].cued = world.state.turn
    assert leads_after(world, 3) == [None, None]
    assert "spine" in leads_after(world)


def test_camping_gives_away_the_zone_itself_and_a_move_starts_the_count_again():
    world = scene(camping=2, ben="hold")
    leads_after(world)
    world.once_this_turn("moved:cho")
    assert leads_after(world) == [None, None]
    world.state.this_turn.clear()
    assert leads_after(world) == [None, None]
    assert "hold" in leads_after(world)


def test_a_hunter_next_door_adds_2_menace_and_a_fight_4_and_any_other_turn_takes_1_away():
    world, menace = scene(), []
    for zone, fought in [("vault", False), ("spine", False), ("spine", True), ("mess", False), ("vault", True)]:
        world.actors["beast"].zone, world.state.pulse.fought = zone, fought
        leads_after(world)
        menace.append(world.state.pulse.menace)
    assert menace == [0, 2, 8, 7, 11]


def test_at_the_peak_it_calls_off_every_hunter_that_has_not_found_its_prey():
    world = scene(peak=4, beast="spine")
    beast, brute = minds(world)
    brute.quarry = "ana"
    leads_after(world)
    assert (beast.withdrawing, brute.withdrawing) == (0, 0)
    leads_after(world)
    assert (beast.withdrawing, brute.withdrawing, world.state.pulse.menace) == (3, 0, 0)
