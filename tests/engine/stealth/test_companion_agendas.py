import pytest

from engine.rulesets.registry import RULESETS
from tests.harness import Play
from tests.ships import foe, ship, trigger

RINGS = '[items.rings]\nname = "tin of rings"\n'
AGENDA = 'agenda = { text = "Get them.", done_when = "has(\'rings\')", reach = "store", get = "rings" }'
STORE = 'text = "Shelves of quince."\nitems = ["rings"]'
MUTTER = trigger("mutter", "entered", '{ say = "A jar rolls." }', 'zone = "store"')


def about_to_slip_off(ruleset, extra=""):
    scenario = ship(
        RINGS + MUTTER + extra,
        ruleset=ruleset,
        crew=("ana", "ben"),
        start="spine",
        zones={"store": STORE},
        members={"ben": AGENDA},
    )
    return Play(scenario)


def errand(ruleset, extra=""):
    """Ana shuts herself in the berth while Ben slips into the store."""
    return about_to_slip_off(ruleset, extra).pick("go:berth", "shut:spine")


def story(play):
    return "\n".join(play.narrator.line(entry).text for entry in play.game.journal if entry.audience)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_player_learns_only_that_a_companion_went_and_came_back(ruleset):
    play = errand(ruleset).pick("wait")
    assert play.world.actors["ben"].zone == "store"
    assert [mate.id for mate in play.view.crew] == ["ana"]
    assert "store" not in [zone.id for zone in play.view.zones if zone.known == "visited"]
    play.pick("wait")
    assert "Ben keeps glancing" in story(play)
    assert "Ben is back" in story(play)
    assert play.world.actors["ben"].carries("rings")
    everything = story(play) + str(play.view) + str(play.options)
    assert [word for word in ("quince", "rings", "jar") if word in everything] == []


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_companion_who_meets_an_enemy_on_an_errand_is_heard(ruleset):
    play = errand(ruleset, foe("store", ruleset=ruleset)).pick("wait")
    assert "A cry from the store. It is Ben." in story(play)
    assert "ben" in [mate.id for mate in play.view.crew]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_only_someone_beside_them_can_stop_a_companion(ruleset):
    play = about_to_slip_off(ruleset).pick("stay:ben", "wait")
    assert [mate.zone for mate in play.view.crew] == ["spine", "spine"]
    assert [id_ for id_ in errand(ruleset).options if id_.endswith(":ben")] == []
