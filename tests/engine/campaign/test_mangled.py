"""Whatever is in a campaign's file or its tests, the result is a diagnostic or a campaign that can be played."""

import tempfile
from copy import deepcopy
from itertools import islice
from pathlib import Path

import tomli
from hypothesis import event, given

from engine.campaign import begin, check_campaign, chronicle_of, is_in_port, load_campaign, next_game
from engine.campaign.game_chain import record_of, restore_leg
from engine.campaign.model import MAX_BERTHS
from engine.campaign.tools.testing import cases_of
from engine.core.ids import LANGUAGES
from engine.game import Game
from engine.narration.narrator import Narrator
from engine.world.actors import kill
from tests.engine.loading.inventing import TEXTS
from tests.engine.loading.test_mangled import RANDOMS, assert_told, document, garbled, mangle, slots
from tests.ui.fuzzing import examples

CAMPAIGN = """
format = 1
id = "saga"
title = "The Long Way Round"
intro = "A ship, and a debt."
crew = 3
contracts = 2
vars = { spared = false, salvage = 0, relics = 0, word = "no" }
results = [{ sells.salvage = 1, when = "outcome != 'loss'" }]
report = { text = "What now?", answers.hush = { label = "Say nothing", escapes = true } }
rumours.hunter = ["Claw marks."]
ports.tether = { name = "Tether", text = "A dock.", prices.fuel = [1, 2] }
ports.cinder.name = "Cinder"
prices = { fuel = 1, air = [1, 3], repair = 2, treatment = 2, gear = 1, hire = [2, 4], information = 1 }

[ship]
credits = 30
debt = 20
interest = 5
credit_limit = 40
wages = 1
fuel = 4
air = 4
capacity = 8
berths = 4

[missions.wreck]
title = "A wreck"
text = ["Go and look."]
briefing = "It is dark."
repeat = true
pay = [2, 9]
fuel = 2
air = [1, 2]
derelict.zones = [12, 13]
derelict.find = { name = "relic", text = "Old.", objective = "Find it", found = "Got it.", add = "relics" }
results = [{ text = "Home.", experience = 6, damage = 1, add.relics = 1 }]

[missions.hatch]
title = "The hatch"
scenario = "hatch.toml"
when = "missions > 0"
forced = "relics > 1"
results = [{ when = "ending('hatch') == 'mercy'", set.spared = true, set.word = "yes" }]

[events.leak]
text = "A leak."
when = "played('wreck')"
chance = 0.9
answers.mend = { label = "Mend it", when = "credits > 1", credits = -2 }
answers.leave = { label = "Leave it", air = -1, fuel = -1, debt = 1 }

[endings.clear]
when = "won('hatch') and debt < 99"
outcome = "win"
title = "Clear"
text = "Paid."
"""
HATCH = """
format = 1
id = "hatch"
title = "The hatch"
ruleset = "{ruleset}"
vars = {{ spared = false }}
zones.dock.name = "dock"
crew.ada = {{ name = "Ada", zone = "dock", replaceable = true }}
crew.bo = {{ name = "Bo", zone = "dock" }}
endings.mercy.outcome = "win"
things.lever = {{ name = "lever", zone = "dock", success = [{{ end = "mercy" }}] }}
"""
TESTS = """
[tests.a-wreck]
seed = 1
ruleset = "year-zero"
steps = [
  { offered = "contract:wreck", not_offered = "contract:hatch", expect = "missions == 0" },
  { pick = ["contract:wreck"] },
  { vars.salvage = 2, end = "win", pick = "answer:hush" },
  { bot = "random", until = "missions > 0", ending = "clear" },
]
"""
EXTREMES = {int: (0, 1, 2, MAX_BERTHS, 1000, -1000), str: TEXTS, bool: (True, False), list: ([],)}


def edited(text, random):
    """Mostly with values of the right type, so that it gets past the loader and into play."""
    data = tomli.loads(text)
    if random.random() < 0.1:
        return garbled(text, random)
    for _ in range(random.choice((1, 1, 2, 4))):
        container, key, _ = random.choice([one for one in slots(data) if not isinstance(one[0][one[1]], dict)])
        if random.random() < 0.15:
            mangle(data, random)
        elif random.random() < 0.2:
            del container[key]
        else:
            container[key] = deepcopy(random.choice(EXTREMES.get(type(container[key]), (0.0, 1.0))))
        if not any(isinstance(table, dict) and table for table in data.values()):
            break
    return document(data)


def checked(campaign, tests, ruleset, note=event):
    """The campaign and its tests, unless `check` finds an error."""
    files = {"campaign.toml": campaign, "tests.toml": tests, "hatch.toml": HATCH.format(ruleset=ruleset)}
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).write_text(text, "utf-8", errors="replace")
        found = check_campaign(folder, budget=0).diagnostics
        assert_told(found)
        if errors := [one.code for one in found if one.severity == "error"]:
            note(f"refused: {errors[0]}")
            return None
        note("loaded")
        loaded = load_campaign(folder)
        return loaded.plan, cases_of(loaded)


def questions(game, random):
    """Yields the game at each question. It answers at random in port, and cuts each mission short."""
    while game:
        if game.question is None:
            last, game = game, next_game(game)
            assert game or record_of(last).ending
        elif is_in_port(game) or game.story_result:
            yield game
            game.answer(random.choice(game.question.options).id)
        else:
            with game.editing() as world:
                for mate in [mate for mate in world.crew() if random.random() < 0.2]:
                    kill(world, mate, "wounds")
                world.state.story.ending = random.choice(list(game.adventure.scenario.endings))


def assert_plays(plan, random):
    seed, language = random.randrange(1000), random.choice(LANGUAGES)
    first = begin(plan, seed=seed)
    game = start = Game.new(first, seed=seed, players=random.randint(1, min(2, len(first.scenario.starting_crew))))
    for game in islice(questions(start, random), 30):
        narrator, record = Narrator(language, game.adventure), record_of(game)
        assert all(narrator.say(option.label) is not None for option in game.question.options)
        assert all(narrator.line(entry).kind for entry in game.journal[-10:])
        assert min(record.credits, record.debt, record.fuel, record.air, record.damage) >= 0
    assert chronicle_of(game, language)
    assert Game.resume(restore_leg(game.adventure.document), game.progress, game.journal).progress == game.progress


@examples(12)
@given(RANDOMS)
def test_a_mangled_campaign_is_refused_or_plays(random):
    if found := checked(edited(CAMPAIGN, random), "[tests]", random.choice(("year-zero", "2d20"))):
        assert_plays(found[0], random)


@examples(10)
@given(RANDOMS)
def test_mangled_tests_are_refused_or_run(random):
    if found := checked(CAMPAIGN, edited(TESTS, random), "year-zero"):
        plan, cases = found
        for miss in filter(None, (case.run(plan) for case in cases)):
            assert Narrator(random.choice(LANGUAGES)).say(miss.reason)


def test_the_files_are_sound_before_they_are_mangled():
    plan, (case,) = checked(CAMPAIGN, TESTS, "year-zero", note=print)
    assert case.run(plan).reason.key == "campaign-test-ending"
