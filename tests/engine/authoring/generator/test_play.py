"""What a player can do aboard a derelict, with the enemies sent away."""

import re
from itertools import count

import pytest

from engine.authoring.check.unanswered_nouns import nouns_of_zones, undescribed
from engine.authoring.generator import generate, generate_document
from engine.authoring.generator.plot import Commission, Plot
from engine.authoring.generator.scenery import scenery_for
from engine.authoring.generator.tables import tables
from engine.core.ids import LANGUAGES
from engine.core.phrases import Noun
from engine.core.seeded_random import SeededRandom
from engine.game import Game
from engine.loading.loader import load_text, restore
from engine.narration import Narrator
from ui.session import Session

ZONES = 18


def aboard(seed=1, mission="salvage", threat=None, ruleset="year-zero", *, saveable=False):
    """A game for one character, in which nothing hunts and no roll is needed."""
    document = generate_document(
        seed, ruleset, ZONES, mission, threat and Commission("Test", threat, None, False, None)
    )
    first, member = next(iter(document["crew"].items()))
    alone = {key: value for key, value in member.items() if key != "agenda"}  # it may name the others
    tame = {"director": {"enabled": False}, "crew": {first: alone}}
    for section, key in (("things", "check"), ("topics", "check"), ("npcs", "habits")):
        entries = document.get(section, {})
        tame[section] = {id_: {k: v for k, v in one.items() if k != key} for id_, one in entries.items()}
    tame["npcs"] = {id_: one | {"side": "neutral", "pace": 0} for id_, one in tame["npcs"].items()}
    return Game.new(restore({**document, **tame}), seed=seed, saveable=saveable)


def story(game):
    return game.truth.state.story


def offered(game):
    return [option.id for option in game.question.options]


def go(game, zone):
    with game.editing() as world:
        for mate in world.crew():
            mate.zone = zone


def use(game, thing):
    go(game, game.adventure.scenario.things[thing].zone)
    game.answer(f"use:{thing}")


def read(game, log):
    scenario = game.adventure.scenario
    go(game, scenario.things[scenario.logs[log].thing].zone)
    game.answer(f"read:{log}")


def accusations(game):
    """The option that gives each verdict."""
    answers = game.adventure.scenario.things["computer"].talk.tell
    return {answer.do[0].to: f"say:computer:tell/{name}" for name, answer in answers.items()}


def seed_with(is_wanted):
    return next(seed for seed in count() if is_wanted(Plot(SeededRandom(seed), ZONES, "salvage")))


@pytest.mark.parametrize("id_", list(tables().bypasses))
def test_each_bypass_opens_its_bulkhead_and_closes_the_other_ways(id_):
    bypass = tables().bypasses[id_]
    game = aboard(seed_with(lambda plot: bypass in plot.bypasses[0]))
    scenario = game.adventure.scenario
    way, ways = scenario.objectives[bypass.objective], scenario.objectives["open-1"].any_of
    if way.ask:
        go(game, scenario.npcs[scenario.topics[way.ask].npc].zone)
        game.answer(f"ask:{way.ask}")
    else:
        use(game, way.use)
    assert sorted(story(game).objectives[one] for one in ways) == ["done", "dropped", "dropped"]
    assert story(game).objectives["through-1"] == "open"


def test_naming_the_culprit_opens_every_bulkhead_and_the_strongroom():
    game = aboard()
    assert accusations(game)["just"] not in offered(game)
    read(game, "charge")
    game.answer(accusations(game)["just"])
    use(game, "strongroom")
    use(game, "bullion")
    assert [story(game).vars[name] for name in ("bulkhead_1", "bulkhead_2", "roused", "salvage")] == [1, 1, 0, 4 + 3]


def test_the_computer_works_out_the_culprit_from_all_three_papers():
    game = aboard()
    for log in ("charge", "second-paper"):
        read(game, log)
    go(game, game.adventure.scenario.things["document-camera"].zone)
    assert "use:document-camera" not in offered(game)
    read(game, "third-paper")
    use(game, "document-camera")
    assert (story(game).vars["verdict"], story(game).objectives["inquiry"]) == ("just", "done")


def test_a_bulkhead_opened_from_afar_is_open_on_the_map():
    seed = seed_with(lambda plot: plot.locks[0].door.get("state") == "locked")
    game, plot = aboard(seed), Plot(SeededRandom(seed), ZONES, "salvage")
    near, beyond = (plot.compartments[plot.keys[0][side]].id for side in ("near", "beyond"))

    def shown():
        return next(one.state for one in game.view().borders if set(one.between) == {near, beyond})

    go(game, near)
    game.answer("wait")
    read(game, "charge")
    go(game, plot.compartments[plot.dock].id)
    assert shown() == "locked"
    game.answer(accusations(game)["just"])
    assert shown() == "open"


def test_a_wrong_name_cannot_be_taken_back():
    game = aboard()
    read(game, "charge")
    game.answer(accusations(game)["unjust"])
    assert (story(game).vars["verdict"], story(game).vars["bulkhead_1"]) == ("unjust", False)
    assert accusations(game)["just"] not in offered(game)


@pytest.mark.parametrize("id_", list(tables().stories))
def test_a_story_names_every_suspect_alike_in_each_language(id_):
    for log in tables().stories[id_].writes["logs"].values():
        english, spanish = (re.findall(r"<[a-z]+>", log["text"][language]) for language in LANGUAGES)
        assert english == spanish


@pytest.mark.parametrize("threat", list(tables().threats))
def test_reading_up_on_a_threat_earns_one_lull(threat):
    game = aboard(threat=threat)
    favours = {key: one for key, one in game.adventure.scenario.things["computer"].talk.ask.items() if one.when}
    key, log = next(
        (key, found[1]) for key, one in favours.items() if (found := re.match(r"read\('(.*?)'", one.when.source))
    )
    favour, foe = f"say:computer:ask/{key}", game.truth.actors[tables().threats[threat].foe]
    assert favour not in offered(game)
    read(game, log)
    go(game, game.adventure.scenario.things["computer"].zone)
    game.answer(favour)
    assert (favour in offered(game), foe.side) == (False, "neutral")
    for _ in range(4):
        game.answer("wait")
    assert game.truth.actors[foe.id].side == "hostile"


@pytest.mark.parametrize("ruleset", ["year-zero", "2d20"])
def test_the_strongroom_opens_with_the_alarm_and_is_a_getaway_without_the_job(ruleset):
    game = aboard(ruleset=ruleset, threat="machine")
    go(game, game.adventure.scenario.things["bullion"].zone)
    assert "use:bullion" not in offered(game)
    with game.editing() as world:
        world.state.story.vars["roused"], world.state.turn = True, 6
    totals = []
    while "use:bullion" in offered(game):
        game.answer("use:bullion")
        totals.append(story(game).vars["salvage"])
    use(game, "shuttle")
    assert (totals, game.result.ending) == ([3, 8, 16], "paid-anyway")


def test_deeper_salvage_is_worth_more():
    scenario = load_text(generate(2, "2d20", 28)).scenario
    plot = Plot(SeededRandom(2), 28, None)
    section = {room.id: plot.hull.section(cell) for cell, room in plot.compartments.items()}
    pieces = [thing for id_, thing in scenario.things.items() if id_ in tables().salvage]
    assert {(section[one.zone], one.success[-1].by) for one in pieces} == {(0, 2), (1, 3), (2, 4)}


def test_nine_nouns_in_ten_are_answered_and_everything_is_described():
    orders = [Commission("Test", threat, None, False, None) for threat in ("brood", "wreckers")]
    scenarios = [restore(generate_document(9, "2d20", 60, None, one)).scenario for one in orders]
    scenarios += [load_text(generate(seed, "year-zero", 60)).scenario for seed in (3, 4)]
    for language in LANGUAGES:
        zones = [zone for one in scenarios for zone in nouns_of_zones(one) if zone.language == language]
        assert sum(len(zone.answered) for zone in zones) >= 9 * sum(len(zone.unanswered) for zone in zones)
    assert [undescribed(one) for one in scenarios] == [[]] * 4


def test_every_description_has_scenery():
    rows = tables()
    rooms = {id_: room for id_, room in (rows.rooms | rows.passages).items() if not room.scenery}
    additions = [*rows.ships.details, *(trace for threat in rows.threats.values() for trace in threat.traces)]
    descriptions = [*additions, *(text for room in rooms.values() for text in room.texts)]
    assert [one.text["en"] for one in descriptions if not one.scenery] == []


def test_a_keyword_goes_to_its_first_entry_and_a_common_one_only_if_it_is_mentioned():
    own = {"mural|wall": {"words": {"es": "mural|pared"}, "text": "Ships."}}
    scenery = scenery_for({"en": "A wall and a ceiling.", "es": "Una pared y un techo."}, [own])
    assert list(scenery) == ["mural|wall", "ceiling"]


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", ["a thin wrecker", "a tall wrecker", "a freckled wrecker", "an old wrecker"]),
        ("es", ["un raquero flaco", "un raquero alto", "un raquero pecoso", "un raquero viejo"]),
    ],
)
def test_lesser_enemies_are_told_apart_by_their_looks_until_those_run_out(language, names):
    narrator = Narrator(language, aboard(threat="wreckers").adventure)
    *named, numbered = (Noun("actors", f"wrecker{suffix}") for suffix in ("", "#2", "#10", "#11", "#17"))
    assert [narrator.forms_of(one).indefinite for one in named] == names
    assert narrator.short_forms_of(named[1]).indefinite == names[1]
    assert narrator.forms_of(numbered).bare == {"en": "second thin wrecker", "es": "segundo raquero flaco"}[language]


def answer_to(game, words):
    session = Session.around(game, "en")
    session.command(words)
    return session.log[-1].text


def test_what_has_been_taken_is_no_longer_described_as_being_there():
    game = aboard(saveable=True)
    things, narrator = game.adventure.scenario.things, Narrator("en", game.adventure)
    piece = next(id_ for id_ in tables().salvage if id_ in things)
    use(game, piece)
    assert (
        answer_to(game, f"examine {narrator.say(Noun('things', piece))}")
        == "That is with the rest of your salvage now."
    )
    use(game, "recorder-cradle")
    assert answer_to(game, "examine cradle").startswith("Four loose bolts")


def test_the_rescued_survivor_has_an_epilogue_of_her_own():
    game = aboard(mission="rescue")
    go(game, game.adventure.scenario.npcs["castaway"].zone)
    game.answer("ask:come-out")
    use(game, "shuttle")
    narrator = Narrator("en", game.adventure)
    last_words = {who.id: narrator.say(sentences[-1]) for who, sentences in game.chronicle().epilogues.items()}
    assert [id_ for id_, words in last_words.items() if "gets a cat" in words] == ["castaway"]
