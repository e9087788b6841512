"""The engine with no screen: decisions a second, more cores, a huge map, and memory."""

import json
import time

from engine.game.game import Game
from engine.loading.loader import load_text
from tests.bench.cost import cost_of
from tests.bench.ratio import FLAGSHIP, Ratio
from tests.bench.starting import BULKHEAD
from tests.ships import SHEETS, foe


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
    random, careful = rate(sim(FLAGSHIP, 40)), rate(sim(FLAGSHIP, 60, "careful"))
    yield Ratio("Crew decisions, `random`", random, "Random play of `catanatron`", catan_rate(), "a second", None, 0.5)
    yield Ratio("Crew decisions, `careful`", careful, "`random`", random, "a second", at_least=0.2)


def jobs():
    one, two = (rate(sim(FLAGSHIP, 200, "careful", jobs)) for jobs in (1, 2))
    yield Ratio("`sim --jobs 2`", two, "`--jobs 1`", one, "a second", at_least=1.7)


def grid(zones, width=20):
    """Rooms in rows, with three crew in one corner and a guard and a wanderer sealed in the other."""
    parts = ['format = 1\nid = "grid"\ntitle = "Grid"\nruleset = "year-zero"']
    parts += [f'[zones.z{n}]\nname = "room {n}"\nat = [{n % width}, {n // width}]' for n in range(zones)]
    pairs = [(n, n + 1) for n in range(zones) if (n + 1) % width] + [(n, n + width) for n in range(zones - width)]
    parts += [f'[[borders]]\nbetween = ["z{one}", "z{other}"]\nkind = "door"' for one, other in pairs]
    sheet = SHEETS["year-zero"]
    parts += [f'[crew.{id_}]\nname = "{id_}"\nzone = "z0"\ngear = [{sheet["gear"]}]' for id_ in ("ana", "ben", "cy")]
    parts += [foe(f"z{zones - 1}", id_="hunter", behaviour="hunt", awareness="active")]
    parts += [foe(f"z{zones - 2}", id_="drifter", behaviour="wander")]
    return load_text("\n".join(parts))


def turn_time(adventure, games=40, turns=10):
    """In milliseconds. The crew pace up and down, and the Director sends the hunter their way across the whole map."""
    took = played = 0
    for seed in range(games):
        game = Game.new(adventure, seed=seed)
        began = time.perf_counter()
        while game.question and game.question.kind == "turn" and (view := game.view()).turn <= turns:
            game.answer("go:z1" if view.zone == "z0" else "go:z0")
        took, played = took + time.perf_counter() - began, played + game.truth.state.turn - 1
    return took * 1000 / played


def big_map():
    small, large = (turn_time(grid(zones)) for zones in (200, 2000))
    yield Ratio("A Turn on 2,000 zones", large, "On 200", small, "ms", at_most=3)


def memory():
    few, many = (sim("cold-start", games, "careful")["memory"] for games in (1000, 10_000))
    yield Ratio("Memory after 10,000 games", many, "After 1,000", few, "MB", at_most=1.1)
