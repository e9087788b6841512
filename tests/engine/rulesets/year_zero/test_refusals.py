"""What a player is told when they look for something that is not on offer."""

import pytest

from tests.engine.rulesets.year_zero.helpers import WITH_BO, actor, fight, scene, sheet, stance

PISTOL, STOWED = 'crew.ada.gear = ["pistol"]\n', 'crew.ada.gear = ["club", "pistol"]\n'
COVER = 'zones.hall.cover = "door"\n'
BEAST = 'npcs.beast = { zone = "aft", side = "neutral" }\n'
LOCKED = 'borders = [{ between = ["hall", "aft"] }, { between = ["hall", "store"], kind = "door", state = "locked" }]\n'


@pytest.mark.parametrize(
    ("toml", "id_", "reason"),
    [
        ("", "shoot:dummy", "Ada has nothing to shoot with."),
        (STOWED, "shoot:dummy", "Draw the pistol first."),
        (STOWED, "overwatch", "Draw the pistol first."),
        (PISTOL, "reload", "does not need reloading"),
        ("", "attack:dummy", "The dummy is on the aft deck."),
        ("", "approach:dummy", "The dummy is on the aft deck."),
        ("", "cover", "nothing here to get behind"),
        (LOCKED, "hack:store", "nothing to hack"),
    ],
)
def test_in_a_fight(start, toml, id_, reason):
    assert reason in fight(start(scene(toml)), "ada", "dummy@aft").refusal(id_)


@pytest.mark.parametrize("id_", ["overwatch", "cover"])
def test_with_an_enemy_in_arms_reach(start, id_):
    play = fight(start(scene(PISTOL + COVER)), "ada", "dummy", engaged=[("ada", "dummy")])
    assert "Break away first" in play.refusal(id_)


def test_in_a_grapple(start):
    play = fight(start(scene(PISTOL)), "ada", "dummy", engaged=[("ada", "dummy")])
    with play.editing():
        stance(play).held_by, stance(play, "dummy").holding = "dummy", "ada"
    assert all("Break free first" in play.refusal(id_) for id_ in ("attack:dummy", "shoot:dummy", "go:aft"))


@pytest.mark.parametrize(
    ("toml", "id_", "reason"),
    [
        ("", "pounce:beast", "The beast is on the aft deck."),
        (STOWED, "snipe:beast", "Draw the pistol first."),
        (PISTOL + 'items.pistol.weapon.range = "short"', "snipe:beast", "beyond the weapon's range"),
        (LOCKED, "hack:store", "nothing to hack"),
    ],
)
def test_in_stealth(start, toml, id_, reason):
    assert reason in start(scene(BEAST + toml)).refusal(id_)


def test_an_empty_gun_keeps_no_overwatch(start):
    play = fight(start(scene(PISTOL)), "ada", "dummy@aft")
    with play.editing():
        actor(play).gear[0].empty = True
    assert ("Reload first" in play.refusal("overwatch"), "reload" in play.options) == (True, True)


def test_first_aid_is_not_for_those_who_are_only_hurt(start):
    play = start(scene(WITH_BO))
    with play.editing():
        sheet(play, "bo").health = 1
    assert "only to the Broken" in play.refusal("aid:bo")
    assert "only to the Broken" in fight(play, "ada", "bo", "dummy").refusal("aid:bo")
