import json

import pytest

from engine.characters.creation_rules import Ratings, recipe
from engine.core.ids import LANGUAGES
from engine.rulesets.registry import RULESETS
from saves.characters import character_files, load_character
from tests.ui.outpost import bulkhead
from ui.lobby.creator import NewCharacter

SHIP = """
format = 1
id = "ship"
title = "The Ship"
ruleset = "year-zero"
zones.dock.name = "dock"
crew.skipper = { name = "Orlov", zone = "dock" }
crew.mate = { name = "Wren", zone = "dock", replaceable = true }
things.boat = { name = "boat", zone = "dock", quick = true, success = [{ give = "shotgun" }, { end = "away" }] }
endings.away.outcome = "win"
"""
FIRST_FORMAT = """
format = 1
ruleset = "year-zero"

[crew.ada]
name = { text = "Ada", gender = "f", article = false }
role = { en = "Pilot", es = "Piloto" }
career = "pilot"
attributes = { strength = 3, agility = 5, wits = 3, empathy = 3 }
skills = { piloting = 3 }
gear = ["own-relic"]
injuries = ["broken-hand"]

[items.own-relic]
name = "old axe"
weapon = { damage = 3 }
"""


@pytest.fixture
def ship(tmp_path):
    (tmp_path / "ship.toml").write_text(SHIP)
    return tmp_path / "ship.toml"


@pytest.fixture
def ada(home):
    (home / "characters").mkdir(parents=True)
    (home / "characters" / "ada.toml").write_text(FIRST_FORMAT)
    return home / "characters" / "ada.toml"


def test_the_guide_leads_through_every_step_in_plain_text():
    attributes = ["next", "agility", "agility", "agility", "wits", "wits", "strength", "next"]
    gear = ["carbine", "shotgun", "motion tracker", "next"]
    typed = ["year-zero", "save", "step", "", "Ada [/]", "pilot", *attributes, "random", "next", "slippery", *gear]
    told = bulkhead("character", typed=[*typed, "flask", "gender", "save", "quit"]).stdout
    assert all(words in told for words in ("needs a name", "still have 6 to spend", "That costs 4, and you have 2"))
    sheet = load_character(character_files()[0]).sheet
    assert sheet["name"] == {"text": "Ada [/]", "gender": "f", "article": False}
    assert sheet["attributes"] == {"strength": 3, "agility": 5, "wits": 4, "empathy": 2}
    assert (sheet["career"], sheet["talents"], sheet["gear"]) == ("pilot", ["slippery"], ["carbine", "motion-tracker"])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_choice_of_the_creator_has_a_label_of_its_own_in_each_language(ruleset, language):
    form = NewCharacter(ruleset, language, print)
    for step, entry in zip(recipe(ruleset).steps, list(form.entries())[5:], strict=True):
        menu = entry.choose()
        labels = {choice.label for choice in menu.entries()}
        assert len(labels) == 2 + len(step.ratings if isinstance(step, Ratings) else step.options)
        assert step.title[language] in menu.heading()
        assert step.text[language] in menu.lead()


def test_a_namesake_gets_a_file_of_their_own_and_a_twin_does_not(ada):
    for seed in (1, 1, 2):
        assert bulkhead("character", "random", "--name", "Ada", "--seed", seed).exit_code == 0
    assert [file.stem for file in character_files()] == ["ada", "ada-2", "ada-3"]
    assert ada.read_text() == FIRST_FORMAT


def test_a_file_in_the_first_format_is_shown_whole(ada):
    shown = bulkhead("character", "show", "Ada").stdout
    assert all(words in shown for words in ("Ada, Pilot", "Agility 5", "old axe", "broken hand"))


def test_the_first_seat_plays_the_character_and_the_save_does_not_need_their_file(ada, ship):
    line = json.loads(bulkhead("play", ship, "--character", "ada", "--json").stdout)
    assert (line["actor"], "Ada" in line["text"]) == ("mate", True)
    ada.unlink()
    assert json.loads(bulkhead("resume", "--json").stdout) == line


@pytest.mark.parametrize("place", ["", "@mate"])
def test_a_file_with_an_at_sign_in_its_path_can_be_played(place, ada, ship):
    file = ada.rename(ship.with_name("ada@work.toml"))
    assert json.loads(bulkhead("play", ship, "--character", f"{file}{place}", "--json").stdout)["actor"] == "mate"


def test_survivors_are_kept_from_the_game_or_from_its_save_and_can_play_again(ada, ship, tmp_path):
    save = tmp_path / "game"
    told = bulkhead("play", ship, "--character", ada, "--save", save, typed=["survivors", "use boat"]).stdout
    assert "only once the game is over" in told
    for _ in range(2):
        assert bulkhead("character", "keep", save).stdout == "Kept among your characters: orlov, ada-2.\n"
    assert 'ada-2: Ada, Pilot (year-zero). Survived "The Ship".' in bulkhead("character", "list").stdout
    assert "shotgun" in bulkhead("play", ship, "--character", "ada-2@mate", typed=["inventory"]).stdout


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("agility = 5", "agility = 11", "ada.toml:9:"),
        ('"pilot"', '"pilto"', "pilot"),
        ("[crew.ada]", "[crew.ada", "ada.toml:5:"),
        ("format = 1", "format = 2", "needs a newer Bulkhead"),
        ("format = 1", "", "format"),
        ('"year-zero"', '"d100"', "d100"),
        ("[crew.ada]", "[npcs.ada]", "is not a character"),
        (FIRST_FORMAT, "", "is not a character"),
        (FIRST_FORMAT, "\x00\x01\x02", "ada.toml"),
    ],
)
def test_a_broken_file_is_explained_listed_and_left_alone(old, new, complaint, ada, ship):
    ada.write_text(text := FIRST_FORMAT.replace(old, new))
    for command in (("character", "show", "ada"), ("play", ship, "--character", "ada")):
        result = bulkhead(*command)
        assert (result.exit_code, result.stdout) == (1, "")
        assert complaint in result.stderr
    assert bulkhead("character", "list").stdout.startswith("ada: ")
    assert ada.read_text() == text


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (("--character", "bob"), "Yours are: ada."),
        (("--character", "ada@skipper"), "Those are: mate."),
        (("--character", "ada", "--players", 3), "from 1 to 2 players"),
    ],
)
def test_play_says_why_a_character_cannot_join(options, complaint, ada, ship):
    result = bulkhead("play", ship, *options)
    assert result.exit_code == 1
    assert complaint in result.stderr


def test_a_character_is_deleted_only_on_a_yes(ada):
    bulkhead("character", typed=["ada", "1", "1"])
    assert ada.exists()
    bulkhead("character", typed=["ada", "delete", "yes"])
    assert not ada.exists()
