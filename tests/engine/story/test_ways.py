"""Objectives that are alternatives: in the journal, for the bot, and in `sim`."""

import json
from collections import Counter

import pytest

from engine.ai.bots.strategies import BOTS
from engine.game.game import Game
from engine.loading.loader import load_text
from engine.narration.narrator import Narrator
from engine.rulesets.registry import RULESETS
from engine.world.state import Status
from tests.drafts import bulkhead, save
from tests.harness import Play
from tests.ships import foe, ship, trigger
from ui.locales import LOCALES
from ui.tui.drawing.sheets import draw_objectives

END = trigger("won", "objective-done", '{ end = "won" }', 'objective = "out"')
END += trigger("late", "turn-ended", '{ end = "late" }', 'when = "turn >= 40"')
END += '[endings]\nwon.outcome = "win"\nlate.outcome = "loss"\n'
PLOT = """
[items]
rag = { name = "rag", somewhere_in = ["store"] }
pipe = { name = "pipe", somewhere_in = ["hold"] }
brand.name = "firebrand"
[recipes]
brand = { parts = ["rag", "pipe"], makes = "brand" }
[uses]
thaw = { item = "brand", on = "lever" }
[things]
lever = { name = "lever", zone = "berth", label = "Pull" }
wheel = { name = "wheel", zone = "spine", choice = "trust" }
[topics]
hello = { npc = "beast", label = "Hello." }
rude = { npc = "beast", label = "Move.", choice = "trust" }
help = { npc = "beast", label = "Help.", when = "asked('hello') and not asked('rude')", choice = "trust" }
[objectives]
talk = { text = "Talk.", ask = "help" }
out = { text = "Get out.", any_of = ["talk", "burn", "work"] }
burn = { text = "Burn.", apply = "thaw" }
work = { text = "Work.", all_of = ["turn", "pull"] }
turn = { text = "Turn.", use = "wheel" }
pull = { text = "Pull.", use = "lever" }
"""


def plot(ruleset="year-zero"):
    return ship(PLOT + END + foe("mess", 'side = "neutral"', ruleset=ruleset), ruleset=ruleset)


def states(play):
    return {one.id: one.state for one in play.view.objectives}


def route(adventure, seed):
    game, bot = Game.new(adventure, seed=seed, saveable=False), BOTS["careful"](seed)
    while game.question:
        game.answer(*bot.choose(game.question, game.view))
    return tuple(id_ for id_, state in game.truth.state.story.objectives.items() if state == "done")


def test_a_problem_is_given_before_its_ways_and_their_steps():
    given = "Objective: Get out.\nOne way: Talk.\nOne way: Burn.\nOne way: Work.\nStep: Turn.\nStep: Pull."
    assert given in Play(plot()).text()


def test_a_choice_closes_a_way_and_finishing_another_drops_the_rest():
    play = Play(plot()).pick("use:lever", "go:spine", "ask:rude")
    assert "No longer possible: Talk." in play.text()
    assert "No longer possible: Work." in play.text()
    assert [id_ for id_, state in states(play).items() if state == "open"] == ["out", "burn"]
    play = Play(plot()).pick("use:lever", "go:spine", "use:wheel")
    assert play.game.result.outcome == "win"
    assert play.world.state.story.objectives["burn"] == "dropped"


def test_a_problem_solved_in_an_unlisted_way_drops_its_ways():
    play = Play(plot().replace("any_of = [", 'reach = "spine", any_of = [')).pick("go:spine")
    assert Counter(play.world.state.story.objectives.values()) == {"done": 1, "dropped": 5}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_bot_takes_every_way_on_some_seed(ruleset):
    adventure = load_text(plot(ruleset))
    routes = {frozenset(route(adventure, seed)) for seed in range(12)}
    assert routes == {frozenset(ids.split()) for ids in ("talk out", "burn out", "turn pull work out")}


def two_ways(one, other, more=""):
    things = f'[things]\na = {{ name = "a", zone = "berth", {one} }}\nb = {{ name = "b", zone = "spine", {other} }}\n'
    aims = '[objectives]\nout = { text = "Out.", any_of = ["a", "b"] }\n'
    aims += 'a = { text = "A.", use = "a" }\nb = { text = "B.", use = "b" }\n'
    return load_text(ship(things + aims + END, members={"ana": more}))


def test_the_bot_favours_what_its_crew_are_good_at():
    checks = [f'retry = true, check = {{ skill = "{skill}", modifier = -3 }}' for skill in ("comtech", "piloting")]
    for skill, best in (("comtech", "a"), ("piloting", "b")):
        adventure = two_ways(*checks, f"skills = {{ {skill} = 5 }}")
        assert sum(route(adventure, seed)[:1] == (best,) for seed in range(20)) >= 15


def test_the_bot_leaves_a_way_that_is_blocked():
    adventure = two_ways('label = "A", when = "turn > 99"', 'label = "B"')
    assert {route(adventure, seed) for seed in range(6)} == {("b", "out")}


@pytest.mark.parametrize(("ruleset", "like"), [("year-zero", "colonist"), ("2d20", "sentry")])
def test_the_bot_defeats_a_target(ruleset, like):
    extra = f'[npcs.thug]\nlike = "{like}"\nside = "hostile"\nzone = "hold"\n'
    extra += '[objectives.out]\ntext = "Win."\ndefeat = "thug"\n'
    adventure = load_text(ship(extra + END, ruleset=ruleset, crew=("ana", "bo", "cy")))
    assert sum(route(adventure, seed) == ("out",) for seed in range(6)) >= 4


def test_sim_reports_routes_ways_and_choices(tmp_path):
    run = ("sim", save(tmp_path, plot()), "--games", 12, "--jobs", 1)
    figures = json.loads(bulkhead(*run, "--json").stdout)
    counts = [one["games"] for one in figures["routes"]]
    assert (sum(counts), counts) == (12, sorted(counts, reverse=True))
    assert {"objectives": ["talk", "out"], "games": figures["objectives"]["talk"]} in figures["routes"]
    assert [(one["objective"], one["games"] - one["wins"]) for one in figures["ways"]] == [
        ("talk", 0),
        ("burn", 0),
        ("work", 0),
    ]
    assert figures["choices"]["talk"] == 2 * figures["objectives"]["talk"]
    report = bulkhead(*run, "--html", tmp_path / "out.html").stdout
    for page in (report, (tmp_path / "out.html").read_text("utf-8")):
        assert all(words in page for words in ("Sets of objectives: 3.", "work + turn + pull", "Walking and pinging"))


def test_plain_play_lists_the_ways_each_time_that_it_is_asked(tmp_path):
    shown = bulkhead("play", save(tmp_path, plot()), "--plain", typed=["objectives", "objectives"]).stdout
    assert shown.count("One way to do it: Work.\nA step in that: Turn.") == 2


def test_the_objectives_panel_sets_parts_under_their_whole():
    play = Play(plot())
    rows = [row.plain.rstrip() for row in draw_objectives(play.view, Narrator("en", play.adventure, LOCALES), 60, 20)]
    assert rows[0] == "★ Get out."
    assert rows[3:5] == ["  · One way: Work.", "    · Step: Turn."]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_game_with_ways_is_the_same_when_reloaded_at_every_question(ruleset):
    adventure = load_text(plot(ruleset))
    for seed in range(3):
        game, bot = Game.new(adventure, seed=seed), BOTS["careful"](seed)
        while game.question:
            game.answer(*bot.choose(game.question, game.view))
            game = Game.resume(adventure, game.progress, game.journal)
        done = tuple(id_ for id_, state in game.truth.state.story.objectives.items() if state == "done")
        assert done == route(adventure, seed)


@pytest.mark.parametrize(("zone", "state"), [("spine", "dropped"), ("store", "open")])
def test_a_way_by_talk_closes_once_the_listener_is_seen_to_be_dead(zone, state):
    play = Play(plot())
    with play.editing() as world:
        world.actors["beast"].zone, world.actors["beast"].status = zone, Status.DEAD
    assert states(play.pick("go:spine"))["talk"] == state
