"""Packs, people and machines, and the rescue of a captive."""

import pytest

from engine.ai.bots.strategies import BOTS
from engine.ai.enemies.combat import choose_action
from engine.ai.enemies.packs import call_pack
from engine.rulesets.registry import RULESETS
from engine.world.actors import knock_out, remove
from engine.world.hunt_state import Captive
from engine.world.noise import make_noise
from engine.world.sight import look_around
from engine.world.state import Fight
from engine.world.systems.state import BadAir
from tests.engine.ai.options import option
from tests.harness import Play
from tests.ships import foe, ship

pytestmark = pytest.mark.parametrize("ruleset", RULESETS)

ALONE = "[director]\nenabled = false\n"
RING = '[[borders]]\nbetween = ["hold", "store"]\nkind = "door"\n'
KINDS = {
    "year-zero": {"pack": "pallid", "person": "guard", "machine": "security-synthetic"},
    "2d20": {"pack": "burrower", "person": "sentry", "machine": "loader"},
}
SURE = {
    "year-zero": ('{ skill = "comtech" }', [6, 6, 6, 6], [2, 2, 2, 2]),
    "2d20": ('{ attribute = "reason", discipline = "science", difficulty = 1 }', [5, 5], [19, 19]),
}


def npc(ruleset, kind, id_, zone, extra=""):
    return f'[npcs.{id_}]\nlike = "{KINDS[ruleset][kind]}"\nname = "{id_}"\nzone = "{zone}"\n{extra}\n'


def barge_in(ruleset, extra, **settings):
    """Ana hurries from the berth into the spine, so that whoever is in the mess finds her without a roll."""
    play = Play(ship(ALONE + extra, ruleset=ruleset, **settings))
    with play.editing() as world:
        world.actors["ana"].hurrying = True
    return play.pick("go:spine")


def test_one_of_a_pack_calls_and_waits_while_another_comes_in_by_a_different_way(ruleset):
    pack = "".join(npc(ruleset, "pack", *at, 'behaviour = "guard"') for at in (("first", "mess"), ("second", "hold")))
    play = barge_in(ruleset, RING + pack)
    assert {"called", "call-answered"} <= set(play.kinds())
    assert play.events("called")[0].args["kind"] == "creature"
    while not play.world.state.fight:
        assert play.world.actors["first"].zone == "mess"
        play.pick("wait")
    assert play.world.actors["second"].came_from == "store"


@pytest.mark.parametrize(("zone", "pack"), [("vault", ""), ("hold", 'pack = "rivals"'), ("mess", "")])
def test_it_attacks_at_once_if_none_of_its_pack_can_hear_or_one_is_beside_it(ruleset, zone, pack):
    play = barge_in(ruleset, npc(ruleset, "pack", "first", "mess") + npc(ruleset, "pack", "second", zone, pack))
    assert ("called" in play.kinds(), "fight-began" in play.kinds()) == (False, True)


def challenged(ruleset, extra=""):
    terms = f'challenge = {{ check = {SURE[ruleset][0]}, toll = "coin" }}\n{extra}\n[items.coin]\nname = "coin"'
    return barge_in(ruleset, npc(ruleset, "person", "foe", "mess", terms), members={"ana": 'gear = ["coin"]'})


def test_a_person_challenges_once_and_lets_the_crew_back_away(ruleset):
    play = challenged(ruleset)
    assert (play.question.kind, play.options) == ("challenge", ["parley", "bribe", "back-away", "defy"])
    assert play.pick("back-away").world.actors["ana"].zone == "berth"
    assert "The foe lets it go" in play.text()
    assert "fight-began" not in play.pick("wait", "wait").kinds()
    assert "fight-began" in play.pick("go:spine").kinds()


def test_a_toll_buys_a_way_past(ruleset):
    play = challenged(ruleset).pick("bribe", "go:mess", "go:hold")
    assert (play.world.actors["foe"].carries("coin"), "fight-began" in play.kinds()) == (True, False)


@pytest.mark.parametrize("wins", [True, False])
def test_a_parley_is_a_roll_and_a_failure_is_a_fight(ruleset, wins):
    play = challenged(ruleset).dice("ana", *SURE[ruleset][1 if wins else 2]).pick("parley")
    while not (ended := play.events("challenge-ended")):
        play.pick(next((one for one in play.options if one in ("roll", "keep", "accept", "done")), play.options[-1]))
    assert (ended[0].args["how"], "fight-began" in play.kinds()) == ("talked-round" if wins else "refused", not wins)


def test_someone_who_is_already_after_the_crew_does_not_parley(ruleset):
    assert "challenged" not in challenged(ruleset, 'awareness = "active"').kinds()


def test_of_two_people_one_goes_to_a_noise_and_one_stays_on_watch(ruleset):
    play = Play(ship(ALONE + "".join(npc(ruleset, "person", id_, "plant") for id_ in "ab"), ruleset=ruleset))
    with play.editing() as world:
        make_noise(world, "keel", "ordinary", "clatter")
    actors = play.pick("wait").world.actors
    assert (actors["a"].zone, actors["b"].zone, actors["b"].mind.state) == ("keel", "plant", "watching")


def test_a_person_watches_where_the_crew_were_last_seen_and_then_goes_back(ruleset):
    play = Play(ship(ALONE + npc(ruleset, "person", "foe", "plant"), ruleset=ruleset))
    with play.editing() as world:
        world.actors["foe"].mind.lead = "keel"
    assert [play.pick("wait").world.actors["foe"].zone for _ in range(5)] == ["keel"] * 4 + ["plant"]


def test_a_person_takes_a_prisoner_to_its_post_and_does_not_kill_them(ruleset):
    jailer = npc(ruleset, "person", "foe", "plant", 'carries_off = true\nnest = "keel"\nfeeds_after = 1')
    play = Play(ship(ALONE + jailer, ruleset=ruleset, crew=("ana", "ben")))
    with play.editing() as world:
        world.actors["ben"].zone = "plant"
        knock_out(world, world.actors["ben"])
        world.state.captives["ben"], world.actors["foe"].mind.carrying = Captive("foe"), "ben"
    ben = play.pick(*["wait"] * 5).world.actors["ben"]
    assert (ben.zone, ben.status, "imprisoned" in play.kinds()) == ("keel", "down", True)


@pytest.mark.parametrize(("fallen", "breaks"), [("b", False), ("bc", True)])
def test_it_breaks_when_it_sees_as_many_of_its_side_fallen_as_standing(ruleset, fallen, breaks):
    world = Play(ship("".join(npc(ruleset, "pack", id_, "vault") for id_ in "abc"), ruleset=ruleset)).world
    world.actors["ana"].zone, world.state.fight = "vault", Fight(["ana", *"abc"])
    for id_ in fallen:
        knock_out(world, world.actors[id_])
    one = world.actors["a"]
    one.mind.heralded = True
    pick = choose_action(world, one, one.mind, [option("attack", "ana"), option("move", zone="cellar"), option("wait")])
    assert pick.id == ("move:cellar" if breaks else "attack:ana")


def test_a_machine_sweeps_every_zone_in_the_same_order_whatever_the_seed(ruleset):
    text = ship(ALONE + npc(ruleset, "machine", "foe", "spine", 'behaviour = "hunt"'), ruleset=ruleset, start="vault")
    for seed in range(3):
        play = Play(text, seed=seed)
        zones = [play.pick("wait").world.actors["foe"].zone for _ in range(8)]
        assert zones == ["berth", "spine", "store", "spine", "mess", "hold", "plant", "keel"]


def watched(ruleset, awareness="active"):
    desk = '[things.desk]\nname = "desk"\nzone = "vault"\ncontrols = { cameras = ["mess"] }\n'
    machine = npc(ruleset, "machine", "foe", "berth", f'awareness = "{awareness}"')
    return Play(ship(ALONE + desk + machine, ruleset=ruleset, start="mess"))


def test_a_machine_sees_through_a_camera_and_locks_the_far_door_for_a_while(ruleset):
    play = watched(ruleset)
    with play.editing() as world:
        world.door(world.zone_map.borders["berth"]["spine"]).state = "open"
        world.actors["foe"].pace = 1
    assert {"camera-turned", "door-overridden"} <= set(play.pick("wait").kinds())
    door = play.world.door(play.world.zone_map.borders["mess"]["hold"])
    assert door.state == "locked"


def test_a_door_that_a_machine_locked_unlocks_by_itself(ruleset):
    play = watched(ruleset)
    with play.editing() as world:
        world.state.systems.overrides[world.zone_map.borders["mess"]["hold"].id] = 2
        world.door(world.zone_map.borders["mess"]["hold"]).state, world.actors["foe"].mind.active = "locked", False
    assert ["override-ended" in play.pick("wait").kinds() for _ in range(2)] == [False, True]


@pytest.mark.parametrize("cover", ["hidden", "dark", "wrecked", "passive"])
def test_a_camera_shows_it_nothing_of_the_hidden_or_the_dark_or_when_wrecked(ruleset, cover):
    play = watched(ruleset, "passive" if cover == "passive" else "active")
    with play.editing() as world:
        world.state.features["mess"] = ("dark",) * (cover == "dark")
        world.state.systems.wrecked = ["mess"] * (cover == "wrecked")
    assert play.pick("hide" if cover == "hidden" else "wait").world.actors["foe"].mind.lead is None


@pytest.mark.parametrize("rescuer", ["bot", "companion"])
def test_a_captive_is_fetched_from_the_nest(ruleset, rescuer):
    slow = '[rules]\nzones_per_turn = 1\n[objectives.stay]\ntext = "Stay."\nreach = "berth"\ndone_when = "turn > 99"\n'
    play = Play(ship(ALONE + slow + foe("vault", ruleset=ruleset), ruleset=ruleset, crew=("ana", "ben", "cho")))
    with play.editing() as world:
        world.actors["cho"].zone = "store"
        for zone in ("spine", "mess", "hold", "plant", "keel")[: 5 if rescuer == "bot" else 3]:  # as if carried
            world.actors["ben"].zone = zone
            look_around(world)
        knock_out(world, world.actors["ben"])
        if rescuer == "bot":
            remove(world, world.actors["cho"])
        world.state.captives["ben"] = Captive("beast", 20)
    bot = BOTS["careful"](0)
    while play.world.state.captives and play.world.state.turn < 9:
        play.pick(*(bot.choose(play.question, play.game.view) if rescuer == "bot" else ["wait"]))
    assert [one.args["who"].id for one in play.events("freed-from-nest")] == ["ana" if rescuer == "bot" else "cho"]


def test_no_answer_to_a_call_is_heard_through_vacuum(ruleset):
    pack = "".join(npc(ruleset, "pack", *at, 'behaviour = "guard"') for at in (("first", "mess"), ("second", "hold")))
    play = Play(ship(ALONE + RING + pack, ruleset=ruleset, start="berth"))
    world, first = play.world, play.world.actors["first"]
    world.state.systems.air["spine"] = BadAir("vacuum")
    assert call_pack(world, first, first.mind, [world.actors["ana"]])
    assert "call-answered" not in play.kinds()
