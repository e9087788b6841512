import json

import pytest

from engine.authoring.check.unanswered_nouns import noun_phrases, undescribed
from engine.core.ids import LANGUAGES
from engine.loading.loader import load
from engine.parser.lexicon import lexicon_of
from engine.text.catalogues import catalogue
from tests.bench.nouns import tally
from tests.ui.outpost import FILE, bulkhead


@pytest.mark.parametrize(
    ("language", "text", "phrases"),
    [
        ("en", "Two tanks are against the far wall, by a sign: KEEP OUT.", ["tanks", "far wall", "sign"]),
        ("en", "Nobody has been here for a long time.", []),
        ("es", "La puerta está abierta, y hay grava en un saco.", ["puerta", "grava", "saco"]),
    ],
)
def test_noun_phrases_are_found_by_the_words_before_them(language, text, phrases):
    assert list(noun_phrases(lexicon_of(catalogue(language)), text)) == phrases


def test_check_lists_the_nouns_with_no_answer_only_when_asked(tmp_path):
    file = tmp_path / "outpost.toml"
    shed = '\n[zones.shed]\nname = "shed"\ntext = "A sack and two tanks."\nscenery = { tank = "Empty." }\n'
    file.write_text(FILE.read_text("utf-8") + shed, "utf-8")
    assert "shed (en): sack\n" in bulkhead("check", file, "--nouns").stdout
    assert "shed (en)" not in bulkhead("check", file).stdout
    listed = json.loads(bulkhead("check", file, "--nouns", "--json").stdout)["nouns"]
    assert {"zone": "shed", "language": "en", "answered": ["tanks"], "unanswered": ["sack"]} in listed


@pytest.mark.parametrize("language", LANGUAGES)
def test_nine_nouns_in_ten_of_the_first_mission_have_an_answer(language):
    scenario = load("cold-start").scenario
    answered, total = tally([scenario], language)
    assert answered >= 0.9 * total > 0
    assert undescribed(scenario) == []
