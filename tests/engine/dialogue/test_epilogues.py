import pytest

from engine.core.ids import LANGUAGES
from engine.game.game import Game
from engine.narration.narrator import Narrator
from engine.world.memories import remember
from engine.world.state import Status
from tests.contract.games import GAMES, adventure, answers
from tests.engine.dialogue.company import DEATH, Company, lever

END = '[endings.away]\noutcome = "mixed"\nsafe = ["spine"]\n' + lever("launch", '{ end = "away" }', "spine")


def epilogues(company):
    told = company.game.chronicle().epilogues
    return {who.id: " ".join(map(company.narrator.say, sentences)) for who, sentences in told.items()}


@pytest.mark.parametrize(
    ("lines", "title"),
    [
        ([], "Alive, at least"),
        (["use axe"], "In memory of Cy"),
        (["ben, wait here"], "Without Ben"),
        (["use axe", "ben, wait here"], "Only Ana"),
    ],
)
def test_an_ending_without_a_title_is_named_for_what_happened(lines, title):
    company = Company(END + DEATH)
    company.type(*lines, "go to spine", "use launch")
    assert company.narrator.say(company.game.result.title) == title


def test_an_author_s_epilogue_goes_to_the_one_whom_it_fits():
    own = """
[epilogues.anyone]
text = "{who} sleeps."
[epilogues.left]
fate = "left"
text = "{who} waits in {zone}."
[epilogues.cy]
who = "cy"
when = "alive('ben')"
text = "Cy writes."
"""
    company = Company(END + own)
    company.type("ben, wait here", "go to spine", "use launch")
    assert epilogues(company) == {"ana": "Ana sleeps.", "ben": "Ben waits in the berth.", "cy": "Cy writes."}


def test_the_dying_and_the_one_who_left_them_are_told_as_such():
    company = Company(END, crew=("ana", "ben"))
    with company.game.editing() as world:
        world.actors["ben"].status = Status.DOWN
    company.game.answer("go:spine")
    company.game.answer("use:launch")
    told, story = epilogues(company), company.game.chronicle()
    assert told["ana"].startswith("Ana left Ben behind in the berth. Ana has the whole way home to think about Ben")
    assert told["ben"].startswith("Ben was left behind by Ana.")
    assert told["ben"].count("the berth") == 1
    assert list(map(company.narrator.say, story.turning_points)) == ["Turn 1: Ana left Ben behind in the berth."]
    assert (company.narrator.say(story.toll), story.seed) == ("1 of 2 came through", "1")


@pytest.mark.parametrize("name", GAMES)
def test_every_game_ends_with_a_different_epilogue_for_each_and_telling_it_changes_nothing(name):
    game = Game.new(adventure(name), seed=5, saveable=False)
    for picks in answers(game, "careful", 5):
        game.answer(*picks)
    story = game.chronicle()
    assert game.chronicle() == story
    for narrator in (Narrator(language, game.adventure) for language in LANGUAGES):
        last_words = [narrator.say(sentences[-1]) for sentences in story.epilogues.values()]
        assert len(set(last_words)) == len(game.epilogue().fates)
        for sentence in (*story.turning_points, *(one for some in story.epilogues.values() for one in some)):
            assert "{" not in narrator.say(sentence)


def test_a_deed_that_finishes_a_way_and_its_whole_is_one_turning_point_with_no_advice():
    aims = '[objectives]\nout = { text = "Wake Pia. It is loud.", any_of = ["way"] }\n'
    aims += 'way = { text = "Ring.", use = "bell" }\n'
    company = Company(END + lever("bell", '{ say = "Ding." }') + aims)
    company.type("use bell", "go to spine", "use launch")
    points = [company.narrator.say(one) for one in company.game.chronicle().turning_points]
    assert points == ["Turn 1: Done, by Ana: Wake Pia."]


def test_an_epilogue_names_a_place_once():
    company = Company(END)
    with company.game.editing() as world:
        remember(world, world.actors["ben"], "downed")
        remember(world, world.actors["ben"], "was-abandoned", "cy")
    company.type("go to spine", "use launch")
    assert epilogues(company)["ben"].startswith("Ben was brought down in the berth and was left behind by Cy.")
