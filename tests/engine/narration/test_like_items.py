"""Several items of one kind are told apart."""

import pytest

from engine.core.phrases import Noun
from engine.narration.storyteller import story_of
from engine.world.gear import drop, pick_up
from engine.world.state import Gear
from tests.engine.narration.test_storyteller import ANA, BEAST, BEN, PISTOL, event, teller
from tests.harness import Play
from tests.ships import ship


@pytest.mark.parametrize(("taker", "which", "owner"), [("ben", "dropped", (ANA,)), ("ana", "own", ())])
def test_one_of_two_is_known_by_who_dropped_it(taker, which, owner):
    world = Play(ship(crew=("ana", "ben"))).world
    ana = world.actors["ana"]
    ana.gear += [gun := Gear("service-pistol"), Gear("service-pistol")]
    drop(world, ana, gun)
    pick_up(world, world.actors[taker], gun)
    took = next(entry.phrase.args for entry in reversed(world.log) if entry.phrase.key == "took")
    assert (took["which"], took["owner"]) == (which, owner)


@pytest.mark.parametrize(
    ("language", "person", "told"),
    [
        ("en", "third", "Ben takes Ana's service pistol."),
        ("en", "second", "Ben takes your service pistol."),
        ("es", "third", "Ben recoge la pistola reglamentaria que llevaba Ana."),
        ("es", "second", "Ben recoge la pistola reglamentaria que llevabas."),
    ],
)
def test_the_owner_is_named(language, person, told):
    took = event("took", who=BEN, item=PISTOL, which="dropped", owner=(ANA,))
    assert story_of(teller(language, person=person).tell([took])) == [told]


@pytest.mark.parametrize(
    ("language", "who", "person", "told"),
    [
        ("en", BEN, "third", "Ben picks up his service pistol."),
        ("en", ANA, "second", "You pick up your service pistol."),
        ("es", BEN, "third", "Ben recoge su pistola reglamentaria."),
        ("es", ANA, "second", "Recoges tu pistola reglamentaria."),
    ],
)
def test_whoever_has_dropped_a_weapon_picks_up_their_own(language, who, person, told):
    took = event("took", who=who, item=PISTOL, which="own", owner=())
    assert story_of(teller(language, person=person).tell([took])) == [told]


def test_enemies_who_put_down_like_weapons_do_so_in_one_sentence():
    drops = [event("dropped", who=who, item=PISTOL, which="alike") for who in (BEAST, Noun("actors", "beast#2"))]
    assert story_of(teller().tell(drops)) == ["The two beasts put down a service pistol each."]
