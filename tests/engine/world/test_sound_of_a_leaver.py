"""A sound stops marking a zone once what made it is seen to leave."""

import pytest

from engine.core.driver import advance
from engine.world.movement import move_to
from engine.world.noise import remember_sound
from tests.harness import Play
from tests.ships import foe, ship


@pytest.mark.parametrize(("origin", "goal", "is_kept"), [("mess", "hold", False), ("vault", "cellar", True)])
def test_a_sound_is_forgotten_only_if_its_maker_is_seen_to_go(origin, goal, is_kept):
    world = Play(ship(foe(origin), start="spine")).world
    remember_sound(world, "p1", origin)
    advance(move_to(world, [world.actors["beast"]], goal, "sneak"))
    assert (origin in [sound.zone for sound in world.state.seats["p1"].knows.sounds]) == is_kept
