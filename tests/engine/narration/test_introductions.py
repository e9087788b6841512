import pytest

from engine.core.phrases import Noun, place
from engine.loading.loader import load_text
from engine.narration.narrator import Narrator
from engine.narration.storyteller import Storyteller
from tests.engine.narration.test_storyteller import event, prose
from tests.ships import ship

PEOPLE = """
[npcs.boss]
name = "boss"
zone = "hold"
text = "{text}"
[npcs.lad]
name = "lad"
zone = "hold"
"""


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("A big woman.", "The boss is in the hold. A big woman. The lad "),
        ("The boss is big.", "The boss and the lad are in the hold. The boss is big."),
    ],
)
def test_a_description_that_names_nobody_follows_its_own_name(text, told):
    game = load_text(ship(PEOPLE.format(text=text)))
    who = (Noun("actors", "boss"), Noun("actors", "lad"))
    entries = [
        event("sighted", who=who, zone=place("hold"), status="hostile"),
        event("described", text=game.scenario.npcs["boss"].text),
    ]
    assert prose(entries, Storyteller(Narrator("en", game), game)).startswith(told)


def test_a_description_is_of_one_of_its_kind():
    game = load_text(ship(PEOPLE.format(text="The boss is big.")))
    seen = event(
        "sighted", who=(Noun("actors", "boss"), Noun("actors", "boss#2")), zone=place("hold"), status="hostile"
    )
    told = prose(
        [seen, event("described", text=game.scenario.npcs["boss"].text)], Storyteller(Narrator("en", game), game)
    )
    assert told.startswith("The boss is in the hold. The boss is big. A second boss ")


@pytest.mark.parametrize(("others", "told"), [('others = ["tall lad"]', "A lad is"), ("", "The lad is")])
def test_the_first_of_a_kind_who_are_named_by_their_looks_is_a_stranger_too(others, told):
    game = load_text(ship(PEOPLE.format(text="Big.") + others))
    seen = event("sighted", who=(Noun("actors", "lad"),), zone=place("hold"), status="hostile")
    assert prose([seen], Storyteller(Narrator("en", game), game)).startswith(told)
