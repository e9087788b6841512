"""The engine with no screen: decisions a second, more cores, a huge map, a crowd of enemies, and memory."""

import json
import time

from engine.game.game import Game
from engine.loading.loader import load_text
from tests.bench.cost import cost_of
from tests.bench.ratio import FLAGSHIP, Ratio
from tests.bench.starting import BULKHEAD
from tests.ships import SHEETS, foe

SYSTEMS = """
[air]
fire = "z70"
gas = "z75"
vacuum = "z110"

[circuits]
lights = { name = "lights", lights = "all", on = false }
motors = { name = "motors", doors = "all" }
security = { name = "security", cameras = "all", speakers = "all", things = ["gun"] }

[things.gun]
name = "gun"
zone = "z19"
turret = {}

[things.desk]
name = "desk"
zone = "z1"
controls = { circuits = "all", turrets = ["gun"], doors = ["z2", "z21"], cameras = ["z2", "z70"], vents = "z110" }

[things.bridge]
name = "bridge console"
zone = "z10"
controls = { doors = "all", cameras = "all", speakers = "all", alarms = "all" }
"""
"""Power off in one circuit, three kinds of bad air, a turret, and a console that the crew read in every Turn."""


def sim(scenario, games, bot="random", jobs=1):
    """Its report, with the most memory that it took, in MB."""
    cost = cost_of([*BULKHEAD, "sim", scenario, "--games", str(games), "--bot", bot, "--jobs", str(jobs), "--json"])
    return {**json.loads(cost.output), "memory": cost.megabytes}


def rate(report):
    return report["decisions"] / report["seconds"]


def catan_rate(seconds=10):
    from catanatron import Color, Game as Catan, RandomPlayer

    began, decisions = time.perf_counter(), 0
    while time.perf_counter() - began < seconds:
        game = Catan([RandomPlayer(colour) for colour in Color])
        while game.winning_color() is None and game.state.num_turns < 1000:
            decisions += len(game.state.playable_actions) > 1
            game.play_tick()
    return decisions / (time.perf_counter() - began)


def decisions():
    for bot, games, aim in (("random", 40, 0.6), ("careful", 60, 0.25)):
        ours, theirs = rate(sim(FLAGSHIP, games, bot)), catan_rate()
        yield Ratio(f"Crew decisions, `{bot}`", ours, "Random play of `catanatron`", theirs, "a second", None, aim)


def jobs():
    one, two = (rate(sim(FLAGSHIP, 200, "careful", jobs)) for jobs in (1, 2))
    yield Ratio("`sim --jobs 2`", two, "`--jobs 1`", one, "a second", at_least=1.7)


def grid(zones, *extras, width=20):
    """Rooms in rows, with three crew in one corner."""
    parts = ['format = 1\nid = "grid"\ntitle = "Grid"\nruleset = "year-zero"']
    parts += [f'[zones.z{n}]\nname = "room {n}"\nat = [{n % width}, {n // width}]' for n in range(zones)]
    pairs = [(n, n + 1) for n in range(zones) if (n + 1) % width] + [(n, n + width) for n in range(zones - width)]
    parts += [f'[[borders]]\nbetween = ["z{one}", "z{other}"]\nkind = "door"' for one, other in pairs]
    sheet = SHEETS["year-zero"]
    parts += [f'[crew.{id_}]\nname = "{id_}"\nzone = "z0"\ngear = [{sheet["gear"]}]' for id_ in ("ana", "ben", "cy")]
    return load_text("\n".join([*parts, *extras]))


def running_ship(zones):
    """Its circuits and its bridge's console reach every zone. A hunter and a wanderer start in the far corner."""
    hunter = foe(f"z{zones - 1}", id_="hunter", behaviour="hunt", awareness="active")
    return grid(zones, SYSTEMS, hunter, foe(f"z{zones - 2}", id_="drifter", behaviour="wander"))


def crowded_ship(enemies):
    """Wanderers all over the far half of 400 zones, from where none reaches the crew in the time."""
    return grid(400, *(foe(f"z{399 - n % 200}", id_=f"foe{n}", behaviour="wander") for n in range(enemies)))


def play_turns(adventure, seed, turns=10):
    """The CPU time and the Turns played. The crew pace up and down, and the Director sends an enemy their way."""
    game = Game.new(adventure, seed=seed)
    began = time.process_time()
    while game.question and game.question.kind == "turn" and (view := game.view()).turn <= turns:
        game.answer("go:z1" if view.zone == "z0" else "go:z0")
    return time.process_time() - began, game.truth.state.turn - 1


def turn_times(adventures, games):
    """In milliseconds, for each adventure. They are played by turns, so that a busy machine slows them alike."""
    rounds = [[play_turns(adventure, seed) for adventure in adventures] for seed in range(games)]
    return [1000 * sum(took for took, _ in own) / sum(turns for _, turns in own) for own in zip(*rounds, strict=True)]


def big_map():
    small, large = turn_times([running_ship(200), running_ship(2000)], games=40)
    yield Ratio("A Turn on 2,000 zones, with systems running", large, "On 200", small, "ms", at_most=1.3)


def many_enemies():
    few, many = turn_times([crowded_ship(50), crowded_ship(500)], games=5)
    yield Ratio("A Turn with 500 enemies", many, "With 50", few, "ms", at_most=10)


def memory():
    few, many = (sim("cold-start", games, "careful")["memory"] for games in (1000, 10_000))
    yield Ratio("Memory after 10,000 games", many, "After 1,000", few, "MB", at_most=1.1)
