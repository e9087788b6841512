"""A creature that fears fire can learn not to, and can be taught to again."""

from tests.harness import Play
from tests.ships import foe, ship, trigger

FIRE = trigger("blaze", "turn-ended", '{ fire = 3, zone = "vault" }', repeat="always")


def scorch(play, face):
    """Every die of the fire shows `face`, and its armour stops nothing."""
    play.game.queue_dice("beast", *[face] * 3, *[2] * 2 * (face == 6))
    play.pick("wait")


def test_fire_that_does_no_harm_stops_frightening_it_until_it_is_burnt():
    play = Play(ship(FIRE + foe("vault")))
    scorch(play, 2)
    mind = play.world.actors["beast"].mind
    assert (mind.withdrawing > 0, mind.memory.habits) == (True, ["wise-to-fire"])
    with play.editing() as world:
        world.actors["beast"].mind.withdrawing = 0
    scorch(play, 2)
    assert not play.world.actors["beast"].mind.withdrawing
    scorch(play, 6)
    assert not play.world.actors["beast"].mind.memory.habits
