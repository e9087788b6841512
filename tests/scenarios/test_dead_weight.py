"""Dead Weight with players' own characters in every place."""

import re

import pytest

from engine.ai.bots.strategies import BOTS
from engine.characters.character import make
from engine.characters.crew_slots import cast, open_places
from engine.game.game import Game
from engine.narration.narrator import Narrator
from tests.contract.games import adventure

SHEET = {"attributes": {"strength": 4, "agility": 4, "wits": 3, "empathy": 3}, "skills": {"mobility": 3}}
ORIGINALS = re.compile(r"Quiroga|Bako|Lund|Rahimi|Tull|\{\w+\}")


@pytest.fixture(scope="module")
def recast():
    original = adventure("dead-weight")
    names = dict(zip(open_places(original), ("Ada", "Bo", "Cy", "Di", "Ed"), strict=True))
    return cast(original, {place: make("year-zero", name, {"name": name, **SHEET}) for place, name in names.items()})


def test_no_own_character_is_made_a_synthetic_or_a_traitor(recast):
    for seed in range(12):
        secrets = Game.new(recast, seed=seed, saveable=False).truth.state.story.vars
        assert (secrets["assessor"], secrets["bought"]) == ("nobody", "nobody")


def test_a_whole_game_names_none_of_the_original_cast(recast):
    game, bot = Game.new(recast, seed=1, players=[recast.scenario.starting_crew], saveable=False), BOTS["careful"](1)
    while game.question:
        game.answer(*bot.choose(game.question, game.view))
    assert game.truth.state.story.act > 1
    for language in ("en", "es"):
        narrator = Narrator(language, recast)
        assert ORIGINALS.findall(" ".join(narrator.line(entry).text for entry in game.news("p1"))) == []
