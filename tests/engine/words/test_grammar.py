import pytest

from engine.words.catalogue import capitalise
from engine.words.grammar import contract, inflect
from engine.words.narrator import printable


@pytest.mark.parametrize(
    ("language", "name", "definite", "indefinite"),
    [
        ("en", "cargo hold", "the cargo hold", "a cargo hold"),
        ("en", "airlock", "the airlock", "an airlock"),
        ("en", "bolt cutters", "the bolt cutters", "some bolt cutters"),
        ("en", "box of flares", "the box of flares", "a box of flares"),
        ("en", "mess", "the mess", "a mess"),
        ("en", "Varga", "Varga", "Varga"),
        ("en", "the Warden", "the Warden", "the Warden"),
        ("es", "bodega de carga", "la bodega de carga", "una bodega de carga"),
        ("es", "taller", "el taller", "un taller"),
        ("es", "estación", "la estación", "una estación"),
        ("es", "arma corta", "el arma corta", "un arma corta"),
        ("es", "tenazas", "las tenazas", "unas tenazas"),
        ("es", "tablones", "los tablones", "unos tablones"),
        ("es", "provisiones", "las provisiones", "unas provisiones"),
        ("es", "Varga", "Varga", "Varga"),
    ],
)
def test_articles_are_guessed(language, name, definite, indefinite):
    forms = inflect(language, name)
    assert (contract(forms.definite), forms.indefinite) == (definite, indefinite)


def test_the_author_overrules_a_guess():
    assert contract(inflect("es", "mapa", gender="m").definite) == "el mapa"
    assert inflect("en", "Warden", article=True).definite == "the Warden"


def test_spanish_contracts_only_the_articles_that_it_added():
    workshop = inflect("es", "taller").definite
    assert contract(f"Va a {workshop} desde la puerta de {workshop}") == "Va al taller desde la puerta del taller"
    assert contract(f"Abandona {workshop} y llega a El Paso") == "Abandona el taller y llega a El Paso"


def test_a_spanish_question_is_capitalised_after_its_opening_mark():
    assert capitalise("¿quién?") == "¿Quién?"


def test_control_characters_never_survive():
    assert printable("a\x1b[2Jb\x9b\r\nc\x07") == "a\ufffd[2Jb\ufffd\nc\ufffd"
