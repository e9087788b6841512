import pytest

from engine.core.phrases import Noun, place
from engine.loading.loader import load_text
from engine.narration.narrator import Narrator
from engine.narration.storyteller import Storyteller
from tests.engine.narration.test_storyteller import ANA, BEAST, BEN, event, prose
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
        ("A big woman.", "A boss is in the hold. A big woman. A lad is there too."),
        ("The boss is big.", "A boss and a lad are in the hold. The boss is big."),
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
    assert told.startswith("A boss is in the hold. The boss is big. A second boss ")


def test_an_enemy_that_is_seen_where_it_was_last_known_to_be_is_still_there():
    gone = event("moved", who=(BEAST,), zone=place("hold"), manner="run")
    seen = event("sighted", 2, who=(BEAST,), zone=place("hold"), status="hostile")
    assert prose([gone, seen]).endswith(" is still in the hold.")


@pytest.mark.parametrize(("zone", "comes"), [("spine", True), ("hold", False)])
def test_an_enemy_that_walks_into_the_players_zone_comes(zone, comes):
    own = event("moved", who=(ANA,), zone=place("spine"), manner="walk")
    assert ("beast comes " in prose([own, event("moved", 2, who=(BEAST,), zone=place(zone), manner="walk")])) == comes


def test_an_enemy_is_not_still_where_it_was_in_an_earlier_turn():
    gone = event("moved", who=(BEAST,), zone=place("hold"), manner="run")
    seen = event("sighted", 3, who=(BEAST,), zone=place("hold"), status="hostile")
    assert "still" not in prose([gone, event("turn-began", 2, "heading", turn=2), seen])


def test_a_companion_who_is_found_where_the_players_are_does_not_cry_from_there():
    own = event("moved", who=(ANA,), zone=place("spine"), manner="walk")
    assert prose([own, event("reappeared", 2, who=BEN, zone=place("spine"), how="trouble")]).endswith(
        "Ben is back, at a bad moment."
    )
