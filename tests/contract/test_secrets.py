"""Change only what a seat cannot know, and all that it is given stays the same, byte for byte."""

import pytest

from engine.game.game import Game
from engine.loading.loader import load_text
from engine.rulesets.registry import RULESETS
from engine.world.sight import eyes, zones_in_sight
from tests.contract.games import GAMES, adventure, answers, hunt, sampled, screen
from tests.ships import SHEETS, foe, trigger


def shuffle_the_unseen(world, seat):
    """Returns how many enemies it could move from one unseen zone to another."""
    watched = zones_in_sight(world, eyes(world, seat))
    hidden = [zone for zone in world.scenario.zones if zone not in watched]
    unseen = [npc for npc in world.npcs() if npc.zone in hidden and npc.mind]
    for npc in unseen:
        npc.zone = hidden[(hidden.index(npc.zone) + 1) % len(hidden)]
        npc.moved, npc.mind.active = not npc.moved, not npc.mind.active
    return len(unseen)


@pytest.mark.parametrize("name", GAMES)
def test_options_odds_refusals_and_view_do_not_depend_on_unseen_enemies(name):
    game, moved = Game.new(adventure(name), seed=4), 0
    for picks, due in sampled(game, "careful", 4):
        if due and game.question.kind == "turn":
            honest, swapped = (Game.resume(game.adventure, game.progress, game.journal) for _ in range(2))
            with honest.editing():
                pass
            with swapped.editing() as world:
                moved += shuffle_the_unseen(world, game.question.seat)
            assert screen(swapped) == screen(honest)
        game.answer(*picks)
    assert moved


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("ruleset", RULESETS)
def test_an_enemy_that_moves_rolls_and_is_hurt_out_of_reach_leaves_no_trace(ruleset, seed):
    blast = trigger("blast", "turn-ended", SHEETS[ruleset]["harm"], repeat="always")
    ghost = foe("vault", id_="ghost", ruleset=ruleset, behaviour="wander")
    plain, haunted = (Game.new(load_text(hunt(ruleset, blast + extra)), seed=seed) for extra in ("", ghost))
    for picks in answers(plain, "random", seed):
        assert screen(haunted) == screen(plain)
        plain.answer(*picks)
        haunted.answer(*picks)
    assert screen(haunted) == screen(plain)
    assert any(key.endswith("/ghost") for key in haunted.truth.state.counters)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_an_agenda_is_told_to_its_own_seat_alone(ruleset):
    agenda = 'name = "Ben"\nagenda = { text = "Find the zibeline.", done_when = "visited(\'spine\')" }'
    game = Game.new(load_text(hunt(ruleset).replace('name = "Ben"', agenda)), seed=1, players=2)
    told = set()
    for picks in answers(game, "random", 1):
        if "zibeline" in str(screen(game)):
            told.add(game.question.seat)
        game.answer(*picks)
    assert told == {"p2"}
