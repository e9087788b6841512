import json

import pytest

from engine.core import Noun
from engine.loading import load
from engine.narration import Narrator
from tests.drafts import BODY, HEAD, HULK, LAUNCH, bulkhead, check, codes, save

CREDITS = 'author = "A. Writer"\nversion = "1.2"\nlicense = "CC-BY-4.0"\ncontent_warning = "Body horror."\n'
GOAL = '[objectives.out]\ntext = "Gagner le canot."\nreach = "boat"\n'
FRENCH = HEAD + 'language = "FR"\nintro = "Personne ne répond."\n' + BODY + LAUNCH + GOAL


def played(file, *flags):
    return bulkhead("play", file, "--plain", "--seed", 1, *flags).output


@pytest.mark.parametrize(
    ("language", "line"), [("en", "By A. Writer, version 1.2"), ("es", "De A. Writer, versión 1.2")]
)
def test_credits_are_listed_and_open_the_game(language, line, home):
    file = save(home / "scenarios" / "hulk", HEAD + CREDITS + BODY + LAUNCH)
    for output in (played(file, "--lang", language), bulkhead("list", "--lang", language).output):
        assert all(part in " ".join(output.split()) for part in (line, "CC-BY-4.0", "Body horror."))


def test_a_scenario_in_any_language_plays_at_once(tmp_path):
    file = save(tmp_path, FRENCH)
    assert codes(file) == ["no-catalogue"]
    assert "Personne ne répond." in played(file)
    assert "Personne ne répond." in played(file, "--lang", "fr")


def test_a_catalogue_is_used_and_check_lists_what_it_lacks(tmp_path, home):
    file = save(tmp_path / "hulk", FRENCH)
    save(home / "locales" / "fr", "objective-given = Nouvel objectif : { $text }\n", "game.ftl")
    assert "Nouvel objectif : Gagner le canot." in played(file, "--lang", "fr")
    assert set(codes(file)) == {"missing-messages"}
    missing = bulkhead("catalogue", "fr").stdout
    assert ("\nobjective-done = " in missing, "\nobjective-given = " in missing) == (True, False)
    save(home / "locales" / "fr", missing, "rest.ftl")
    assert json.loads(bulkhead("check", file, "--json").stdout) == {"diagnostics": []}


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("objective-given = { $text", "catalogue-syntax"),
        ("objective-given = { $texte }", "catalogue-reference"),
        ("objectif = Oui", "unknown-message"),
    ],
)
def test_a_faulty_message_is_located_and_the_game_goes_on(message, code, tmp_path, home):
    file, catalogue = save(tmp_path / "hulk", FRENCH), save(home / "locales" / "fr", f"# Mine\n{message}\n", "game.ftl")
    assert [(one.spot.file, one.spot.line) for one in check(file) if one.code == code] == [(str(catalogue), 2)]
    assert "Gagner le canot." in played(file, "--lang", "fr")


@pytest.mark.parametrize(
    ("language", "name", "definite"),
    [
        ("fr", '"soute"', "la soute"),
        ("fr", '"écoutille"', "l'écoutille"),
        ("de", '"die Schleuse"', "die Schleuse"),
        ("sv", '{ text = "lastrum", definite = "lastrummet" }', "lastrummet"),
    ],
)
def test_a_name_takes_its_own_languages_article(language, name, definite, tmp_path):
    text = f'{HEAD}language = "{language}"\n{BODY}{LAUNCH}'.replace('"cargo hold"', name)
    assert Narrator(language, load(save(tmp_path, text))).fragment(Noun("zones", "hold")) == definite


def test_a_keyword_of_scenery_is_not_taken_for_a_language(tmp_path):
    scenery = '[zones.hold.scenery]\nfan = { text = "Still." }\nbin = { en = "Full." }\nfr = { gravier = "Mouillé." }\n'
    assert list(load(save(tmp_path, HULK + scenery)).scenario.zones["hold"].scenery) == ["fan", "bin", "fr.gravier"]


def test_a_catalogue_that_is_not_text_is_reported(tmp_path, home):
    save(home / "locales" / "fr", b"\x80\x81", "game.ftl")
    assert "catalogue-unreadable" in codes(save(tmp_path / "hulk", FRENCH))
