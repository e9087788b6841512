import pytest

from engine.text.control_characters import printable
from engine.text.name_grammar import capitalise, contract, inflect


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


ENGLISH = """
    a used medkit, an unused medkit, an hour glass, a utility knife, a uniform, an uninsulated wire, a one-way
    valve, an x-ray plate, a u-bolt, an umbrella, an urn, an honour roll, a hose, an heirloom, a eulogy, an 8mm
    round, an 18-inch pipe, a 180 gauge, a 9mm round, an RF probe, a UV lamp, an EVA suit, a NATO crate, some
    ammunition, a lens, some false teeth, a crate with handles, some keys to the safe, an onyx ring, a water bottle
"""


@pytest.mark.parametrize("named", ENGLISH.split(","))
def test_an_english_article_goes_by_sound_and_number(named):
    name = " ".join(named.split()[1:])
    assert inflect("en", name, article=True).indefinite.split() == named.split()


@pytest.mark.parametrize(
    ("named", "gender"),
    [
        *((named, "m") for named in ("el sistema", "el mapa", "el holograma", "los planetas", "el camión", "el gas")),
        *((named, "m") for named in ("los camiones", "el lanzallamas", "el paraguas", "el análisis", "el tragaluz")),
        *((named, "m") for named in ("el pie", "los pies", "el envase", "el subsistema", "los guantes", "el arnés")),
        *((named, "f") for named in ("la mano", "las manos", "la radio", "la señal", "las luces", "la conexión")),
        *((named, "f") for named in ("el águila", "las águilas", "el hacha", "el ave", "el aspa", "el agua potable")),
        *((named, "f") for named in ("la antena", "la alarma", "la aguja", "la alta torre", "la gran sala")),
        *((named, "f") for named in ("la dosis", "la cicatriz", "las lanzaderas", "la aeronave", "la crema")),
    ],
)
def test_a_spanish_article_goes_by_gender_number_and_stress(named, gender):
    forms = inflect("es", named.partition(" ")[2])
    assert (contract(forms.definite), forms.gender) == (named, gender)


def test_the_author_overrules_a_guess():
    assert contract(inflect("es", "cometa", gender="f").definite) == "la cometa"
    assert inflect("en", "Warden", article=True).definite == "the Warden"


def test_spanish_contracts_only_the_articles_that_it_added():
    workshop = inflect("es", "taller").definite
    assert contract(f"Va a {workshop} desde la puerta de {workshop}") == "Va al taller desde la puerta del taller"
    assert contract(f"Abandona {workshop} y llega a El Paso") == "Abandona el taller y llega a El Paso"


def test_a_spanish_question_is_capitalised_after_its_opening_mark():
    assert capitalise("¿quién?") == "¿Quién?"


def test_control_characters_never_survive():
    assert printable("a\x1b[2Jb\x9b\r\nc\x07") == "a\ufffd[2Jb\ufffd\nc\ufffd"
