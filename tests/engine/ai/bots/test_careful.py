"""The careful bot finds its way through what authors write, from the objectives alone."""

import pytest

from engine.ai.bots.footsteps import SHUN_TURNS, Footsteps
from engine.ai.bots.strategies import BOTS
from engine.core.phrases import say
from engine.core.prompts import Option, Purpose
from engine.world.actors import knock_out
from engine.world.state import Fight
from tests.ships import DEADLINE, foe, ship, trigger

WIN = '[endings.won]\noutcome = "win"\n'
LEVER = '[things.lever]\nname = "lever"\nzone = "mess"\nsuccess = [{ end = "won" }]\n'
PULL = '[objectives.pull]\ntext = "Pull the lever."\nuse = "lever"\n'
PLOTS = {
    "a thing that needs what is in a container": LEVER
    + 'needs = "hand-lamp"\n[things.locker]\nname = "locker"\nzone = "hold"\ncontains = ["hand-lamp"]\n',
    "a code that is in a log": LEVER
    + 'keypad = { code = "417", known_when = "read(\'note\')" }\n[things.desk]\nname = "desk"\nzone = "hold"\n'
    + '[logs.note]\nthing = "desk"\ntitle = "Note"\ntext = "417"\n[objectives.code]\ntext = "Read."\nread = "note"\n',
    "a thing that must wait for a later objective": LEVER
    + 'when = "visited(\'plant\')"\n[objectives.look]\ntext = "Look."\nreach = "plant"\nwhen = "turn > 1"\n',
}


@pytest.mark.parametrize("plot", PLOTS)
def test_it_wins(start, plot):
    game, bot = start(ship(DEADLINE + WIN + PULL + PLOTS[plot])).game, BOTS["careful"](0)
    while game.question:
        game.answer(*bot.choose(game.question, game.view))
    assert game.result.ending == "won"
    assert {objective.state for objective in game.view().objectives} == {"done"}


def test_it_does_not_shoot_a_person_who_is_down(start):
    play = start(ship(foe("vault", "creature = false", id_="thug") + foe("cellar")))
    with play.editing() as world:
        world.actors["thug"].zone, world.actors["ana"].gear[-1].held = "berth", True
        knock_out(world, world.actors["thug"])
        world.state.fight = Fight(["ana", "thug", "beast"])
    assert "shoot:thug" in play.options
    assert not BOTS["careful"](0).choose(play.question, play.game.view)[0].endswith(":thug")


@pytest.mark.parametrize(("zone", "first"), [("mess", "use:lever"), ("berth", "ping")])
def test_with_nothing_near_it_sweeps_before_a_walk_and_not_before_work(start, zone, first):
    game = start(ship(DEADLINE + WIN + PULL + LEVER, start=zone)).game
    assert BOTS["careful"](0).choose(game.question, game.view) == [first]


def picks_of(game):
    """Everything that it picks in a whole game."""
    bot, picks = BOTS["careful"](0), []
    while game.question:
        picks += (pick := bot.choose(game.question, game.view))
        game.answer(*pick)
    return picks


def test_it_does_not_sweep_while_it_holds_out(start):
    hold = '[objectives.hold]\ntext = "Hold."\nreach = "berth"\ndone_when = "turn > 20"\n'
    assert set(picks_of(start(ship(DEADLINE + hold)).game)) == {"hide", "wait"}


@pytest.mark.parametrize(("quick", "is_read"), [("true", True), ("false", False)])
def test_it_reads_in_passing_only_what_takes_no_time(start, quick, is_read):
    note = f'[things.desk]\nname = "desk"\nzone = "spine"\nquick = {quick}\n'
    note += '[logs.note]\nthing = "desk"\ntitle = "Note"\ntext = "Hello."\n'
    assert ("read:note" in picks_of(start(ship(DEADLINE + WIN + PULL + LEVER + note)).game)) == is_read


def test_an_objective_with_only_an_optional_way_left_does_not_send_it_exploring(start):
    aside = '[objectives.aside]\ntext = "Or."\nany_of = ["dare"]\n[objectives.dare]\ntext = "Dare."\nreach = "keel"\n'
    chart = trigger("chart", "started", '{ reveal = ["spine", "store", "mess"] }')
    picks = picks_of(start(ship(DEADLINE + WIN + aside + "optional = true\n" + PULL + LEVER + chart)).game)
    assert [pick for pick in picks if pick != "ping"] == ["go:spine", "go:mess", "use:lever"]


def test_it_goes_on_without_someone_who_cannot_walk(start):
    deadline = DEADLINE.replace("12", "30")
    lever = LEVER.replace('"mess"', '"keel"')
    invalid = '[npcs.bo]\nname = "Bo"\nzone = "berth"\nside = "neutral"\npace = 0\n'
    joins = trigger("joins", "started", '{ direct = "bo", side = "crew" }')
    game = start(ship(deadline + WIN + PULL + lever + invalid + joins)).game
    picks_of(game)
    assert game.result.ending == "won"


def test_it_gives_up_a_zone_after_pacing_in_and_out_of_it():
    footsteps = Footsteps()
    for here, there in [("mess", "hold"), ("hold", "mess")] * 2:
        assert footsteps.dead_ends(1) == []
        footsteps.note(1, here, Option(f"go:{there}", say("option-wait"), purpose=Purpose.MOVE, zone=there))
    assert (footsteps.dead_ends(1 + SHUN_TURNS), footsteps.dead_ends(2 + SHUN_TURNS)) == (["hold"], [])


def test_it_waits_only_so_long_for_a_threat_next_door_to_leave(start):
    rattle = '[things.fan]\nname = "fan"\nzone = "hold"\nmoving = "true"\n'
    rattle += trigger("rattle", "turn-started", '{ noise = "ordinary", zone = "hold" }', repeat="always")
    game = start(ship(DEADLINE + WIN + PULL + LEVER + rattle, start="mess")).game
    assert "hide" in picks_of(game)
    assert game.result.ending == "won"


@pytest.mark.parametrize(("aim", "zone"), [("store", "store"), ("keel", None)])
def test_it_is_bound_for_an_objectives_zone_only_while_it_has_a_route_there(start, aim, zone):
    play, bot = start(ship(f'[objectives.look]\ntext = "Look."\nreach = "{aim}"\n')), BOTS["careful"](0)
    play.pick("go:spine", "ping", "go:berth", "ping")
    assert bot.choose(play.question, play.game.view) == ["go:spine"]
    assert bot.planner.bound_for == zone
