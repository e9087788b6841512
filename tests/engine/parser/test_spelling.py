"""Which slips are corrected, which are only guessed at, and which are left alone."""

import pytest

from engine.parser.lexicon import Lexicon
from engine.parser.spelling import corrections
from engine.text.catalogues import catalogue

SURE, GUESS = True, False


def corrected(word, known, language="en"):
    return corrections(Lexicon(catalogue(language)), word, known.split())


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("en", "lmap", "lamp"),
        ("en", "almp", "lamp"),
        ("en", "mpa", "map"),
        ("en", "lampp", "lamp"),
        ("en", "shutle", "shuttle"),
        ("en", "lokc", "lock"),
        ("en", "fone", "phone"),
        ("en", "crowbr", "crowbar"),
        ("es", "balbula", "valvula"),
        ("es", "acha", "hacha"),
    ],
)
def test_swapped_keys_the_same_sounds_and_one_slip_in_a_long_word_are_corrected(language, typed, meant):
    assert corrected(typed, f"door {meant} wrench", language) == {meant: SURE}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("shout", "shoot"), ("plane", "planet"), ("crowbat", "crowbar"), ("corradur", "corridor"), ("cro", "crowbar")],
)
def test_what_may_be_another_word_is_only_a_guess(typed, meant):
    assert corrected(typed, f"door {meant} wrench") == {meant: GUESS}


@pytest.mark.parametrize(
    ("typed", "known"),
    [
        ("limp", "lamp"),
        ("tower", "power"),
        ("traction", "fraction"),
        ("crewbat", "crowbar"),
        ("carradur", "corridor"),
        ("too", "to"),
        ("og", "go"),
        ("cr", "crowbar"),
        ("b21", "b12"),
    ],
)
def test_a_different_word_a_very_short_one_and_a_code_are_left_alone(typed, known):
    assert corrected(typed, known) == {}


@pytest.mark.parametrize("typed", ["corrdir", "ocrridro"])
def test_two_slips_are_never_corrected_without_asking(typed):
    assert SURE not in corrected(typed, "corridor").values()


def test_a_sure_correction_leaves_out_the_guesses():
    assert corrected("shoto", "shots shoot shotover") == {"shoot": SURE}


def test_every_equally_good_reading_is_kept():
    assert corrected("cabls", "cable cabals cables door") == dict.fromkeys(("cable", "cabals", "cables"), GUESS)
    assert corrected("fomr", "form fmor door") == {"form": SURE, "fmor": SURE}
