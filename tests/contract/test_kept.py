"""Whatever a game keeps, or builds on demand, equals what would be worked out afresh."""

from random import Random

import msgspec
import pytest

from engine.ai.enemies.routes import step_toward, sweep_circuit
from engine.game.game import Game
from engine.loading.loader import load_text
from engine.world.brief_view import StaleViewError
from engine.world.doors import is_sealed
from engine.world.kept import Kept
from engine.world.map_record import record_map
from engine.world.systems.queries import obstacle
from engine.world.systems.state import Barricade
from engine.world.world import World
from tests.contract.games import GAMES, adventure, answers
from tests.ships import foe, ship

QUESTIONS = 80
DOOR_STATES = ("open", "shut", "shut", "locked")


def play(name, bot):
    """Each seat's view at each question, and then the journal."""
    game = Game.new(
        adventure(name), seed=3, players=min(2, len(adventure(name).scenario.starting_crew)), saveable=False
    )
    for _, picks in zip(range(QUESTIONS), answers(game, bot, 3), strict=False):
        yield [game.view(seat) for seat in game.seats]
        game.answer(*picks)
    yield list(game.journal)


@pytest.mark.parametrize("bot", ["careful", "random"])
@pytest.mark.parametrize("name", GAMES)
def test_a_game_that_keeps_nothing_is_the_same(name, bot, monkeypatch):
    keeping = list(play(name, bot))
    monkeypatch.setattr(World, "kept", property(lambda _: Kept(), lambda *_: None), raising=False)
    monkeypatch.setattr(World, "crowd", property(lambda _: None, lambda *_: None), raising=False)
    for kept, afresh in zip(keeping, play(name, bot), strict=True):
        assert kept == afresh


@pytest.mark.parametrize("name", GAMES)
def test_a_brief_view_agrees_with_the_full_one(name):
    game = Game.new(adventure(name), seed=4, saveable=False)
    shared = ("mode", "turn", "round", "actor", "zone", "moves", "last_ping", "zones", "borders", "blips", "sounds")
    for _, picks in zip(range(QUESTIONS // 2), answers(game, "careful", 4), strict=False):
        brief, full = game.view(brief=True), game.view()
        assert [getattr(brief, part) for part in shared] == [getattr(full, part) for part in shared]
        for part in ("crew", "contacts"):
            assert [(one.id, one.zone) for one in getattr(brief, part)] == [
                (one.id, one.zone) for one in getattr(full, part)
            ]
        with_chances = [msgspec.structs.replace(one, chance=brief.chance_of(one)) for one in brief.objectives]
        assert with_chances == [one for one in full.objectives if one.state == "open"]
        game.answer(*picks)


def test_a_view_never_shows_what_happened_after_it_was_handed_out():
    game = Game.new(adventure("hunt/year-zero"))
    brief, full = game.view(brief=True), game.view()
    zones, stored = brief.zones, msgspec.json.encode(full)
    game.answer("go:spine")
    assert game.view().zones != zones == brief.zones
    assert msgspec.json.encode(full) == stored
    with pytest.raises(StaleViewError):
        _ = brief.borders


def maze():
    """A grid of doors in each starting state. Some have motors, and the story seals one."""
    chance, parts = Random(1), []
    parts += [f'[zones.z{n}]\nname = "room {n}"' for n in range(16)]
    for one, other in [(n, n + 1) for n in range(16) if n % 4 < 3] + [(n, n + 4) for n in range(12)]:
        state, seal = chance.choice(DOOR_STATES), 'opens_when = "free"' * (other == 6)
        parts.append(f'[[borders]]\nbetween = ["z{one}", "z{other}"]\nkind = "door"\nstate = "{state}"\n{seal}')
    parts.append('[vars]\nfree = false\n[circuits.motors]\nname = "motors"\ndoors = ["z5", "z10"]')
    return load_text(ship("\n".join([*parts, foe("z0")])))


def routes(world, goal):
    beast, steps = world.actors["beast"], []
    for beast.zone in (f"z{n}" for n in range(16)):
        steps.append(step_toward(world, beast, goal))
    return steps, sweep_circuit(world, beast, goal)


def test_kept_routes_and_door_records_follow_every_change_to_a_border():
    world, chance = Game.new(maze()).truth, Random(2)
    systems, doors = world.state.systems, [border for border in world.scenario.borders if border.id.startswith("z")]
    for _ in range(300):
        border, goal = chance.choice(doors), chance.choice(["z3", "z15"])
        match chance.randrange(12):
            case 0:
                systems.off[:] = [] if systems.off else ["motors"]
            case 1:
                world.state.story.vars["free"] ^= True
            case 2:
                systems.barricades = {border.id: Barricade(border.between[0], 5)}
            case _:
                world.door(border).state = chance.choice(DOOR_STATES)
        routes(world, goal)  # it learns the doors by standing at each
        keeping, kept = routes(world, goal), world.kept
        world.kept = Kept()
        assert routes(world, goal) == keeping
        world.kept = kept
        world.log.clear()
        record_map(world)
        assert world.log[-1].phrase.args["doors"].split() == [
            "sealed" if is_sealed(world, one) else obstacle(world, one) or world.door(one).state
            for one in world.scenario.borders
        ]


def test_the_rest_of_a_kept_route_is_what_a_search_from_there_finds():
    world = Game.new(maze()).truth
    beast = world.actors["beast"]
    for goal in (f"z{n}" for n in range(16)):
        for number, step in enumerate(routes(world, goal)[0]):
            beast.zone, world.kept = f"z{number}", Kept()
            assert step_toward(world, beast, goal) == step
