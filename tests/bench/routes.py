"""How many ways lead through the long scenarios, and whether each is fair: `python -m tests.bench.routes --help`.

A way counts as chosen in every game in which the bot set out on it, even if it later changed to another.
"""

import argparse
import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

from engine.ai.bots.strategies import BOTS
from engine.authoring.sim.bot_game import MAX_PROMPTS, Tally
from engine.game.game import Game
from engine.loading.loader import load

DILEMMAS = {
    "dead-weight": ("last-words", "bought", "pells-fate", "port"),
    "banked-fire": ("stores", "cover", "passenger"),
    "second-signal": ("seats", "rigger", "air", "expose", "report"),
}
"""The objectives of each scenario that ask what the crew will stand for, and not how to get on."""
TRAP, SURE_THING = 0.2, 0.8
FEWEST_GAMES = 20
ROUTINE = ("move", "scan")
CHUNK = 25
SCENARIO_COLUMNS = ("Scenario", "Games", "Won", "Sets of objectives", "Commonest", "Sets of ways, dilemmas aside")
SCENARIO_COLUMNS += ("Commonest", "Walking and pinging")
WAY_COLUMNS = ("Scenario", "Problem", "Way", "Chosen", "Finished", "Won", "Won once finished", "Verdict")

adventure = cache(load)


def ways_of(name):
    """Each way, with the objective that it solves."""
    return {way: id_ for id_, objective in adventure(name).scenario.objectives.items() for way in objective.any_of}


def tally(name, bot, seeds):
    counts, decisions, ways = Counter(games=len(seeds)), Tally(), ways_of(name)
    for seed in seeds:
        player = BOTS[bot](seed)
        game = play(name, player, seed, decisions)
        won = game.result.outcome == "win"
        done = frozenset(id_ for id_, state in game.truth.state.story.objectives.items() if state == "done")
        for way in player.planner.ways.tried:
            counts["chosen", way] += 1
            counts["finished", way] += way in done
            counts["won", way] += won
            counts["won once finished", way] += won and way in done
        if won:
            solutions = frozenset(way for way in done if way in ways and ways[way] not in DILEMMAS[name])
            counts.update(["wins", ("objectives", done), ("ways", solutions)])
    counts.update(decisions=decisions.choices.total(), routine=sum(decisions.choices[one] for one in ROUTINE))
    return counts


def play(name, player, seed, decisions):
    game = Game.new(adventure(name), seed=seed, players=[adventure(name).scenario.starting_crew], saveable=False)
    for _ in range(MAX_PROMPTS):
        if game.question is None:
            return game
        picks = player.choose(game.question, game.view)
        decisions.count_choice(game, picks)
        game.answer(*picks)
    raise TimeoutError(f"{name} stalled with seed {seed}")


def _share(part, whole):
    return f"{part / whole:.0%}" if whole else "-"


def scenario_row(name, counts):
    row = [name, counts["games"], _share(counts["wins"], counts["games"])]
    for kind in ("objectives", "ways"):
        sets = [games for key, games in counts.items() if isinstance(key, tuple) and key[0] == kind]
        row += [len(sets), _share(max(sets, default=0), counts["wins"])]
    return [*row, f"{counts['routine'] / counts['decisions']:.1%}"]


def way_rows(name, counts):
    for way, problem in ways_of(name).items():
        chosen, finished, won = (counts[kind, way] for kind in ("chosen", "finished", "won"))
        shares = _share(finished, chosen), _share(won, chosen), _share(counts["won once finished", way], finished)
        yield [name, problem, way, chosen, *shares, verdict(won, chosen)]


def verdict(won, chosen):
    if chosen < FEWEST_GAMES:
        return "Too few games to tell"
    return "**Trap**" if won / chosen < TRAP else "**Sure thing**" if won / chosen > SURE_THING else ""


def _print_table(columns, rows):
    print("|", " | ".join(columns), "|\n|" + "---|" * len(columns))
    for row in rows:
        print("|", " | ".join(map(str, row)), "|")
    print()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=list(DILEMMAS), help=f"any of {', '.join(DILEMMAS)}")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--bot", choices=[bot for bot in BOTS if bot != "random"], default="careful")
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    if unknown := set(args.scenarios) - DILEMMAS.keys():
        parser.error(f"not one of the long scenarios: {', '.join(sorted(unknown))}")
    seeds = range(args.first_seed, args.first_seed + args.games)
    chunks = [seeds[first : first + CHUNK] for first in range(0, args.games, CHUNK)]
    with ProcessPoolExecutor(args.jobs) as pool:
        results = {name: sum(pool.map(partial(tally, name, args.bot), chunks), Counter()) for name in args.scenarios}
    _print_table(SCENARIO_COLUMNS, [scenario_row(name, counts) for name, counts in results.items()])
    _print_table(WAY_COLUMNS, [row for name, counts in results.items() for row in way_rows(name, counts)])


if __name__ == "__main__":
    main()
