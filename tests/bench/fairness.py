"""How fair and how winnable the bundled scenarios are: `make figures`, or `python -m tests.bench.fairness --help`."""

import argparse
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from statistics import median

from engine.ai.bots.strategies import BOTS
from engine.ai.crew.option_lookup import Menu
from engine.ai.crew.safe_routes import KnownMap
from engine.ai.crew.tactics import flee
from engine.ai.enemies.routes import ways
from engine.authoring.sim.bot_game import MAX_PROMPTS
from engine.core.phrases import Noun
from engine.core.prompts import Purpose
from engine.game.game import Game
from engine.loading.folders import BUNDLED
from engine.loading.loader import load, load_text, restore
from engine.model.effects import End
from engine.rulesets.registry import RULESETS
from tests.ships import DEADLINE, foe, ship, trigger

LONGEST_SILENCE = 6
CHUNK = 25
LEARNING_BOTS = ("careful", "habitual")
"""These also play with learning switched off."""
COLUMNS = ("Scenario", "Bot", "Learning", "Won", "Mixed", "Losses to a countdown", "Median close encounters")
COLUMNS += ("Crashes and stalls", "Hunted", "Cued in time", "Heralded")


class Suspense:
    """Reads the true state at each question: how long a hunter goes unsensed, and whether it strikes unheralded."""

    def __init__(self, world):
        self.world = world
        self.loose = self.hunted = False
        self.silence = self.longest = 0
        self.heralded = set()
        self.first_attack = None
        self._hunters = set()
        self._turn, self._read, self._resting = 0, 0, False

    def before(self, question):
        state = self.world.state
        enemies = [npc for npc in self.world.npcs() if npc.mind and npc.up and npc.side == "hostile"]
        hunters = [npc for npc in enemies if _is_hunter(npc) and ways(self.world, npc.zone, forcing=True)]
        cued = max((npc.mind.cued for npc in enemies), default=-1)
        if self.loose and not self._resting:
            ended = range(self._turn, state.turn)
            self.silence = self.silence + len(ended) if cued < self._turn else max(0, state.turn - 1 - cued)
            self.longest = max(self.longest, self.silence)
        if not hunters or cued == state.turn:
            self.silence = 0
        self._hunters |= {npc.noun for npc in hunters}
        if self.first_attack is None and (attacker := self._attacker()):
            self.first_attack = "heralded" if attacker.id in self.heralded else "unheralded"
        if question and question.kind in ("turn", "action", "encounter"):
            self.heralded |= {npc.id for npc in enemies if npc.mind.cued >= 0}
        self._resting = self._resting and state.turn == self._turn
        self._turn, self.loose = state.turn, bool(hunters)
        self.hunted |= self.loose

    def _attacker(self):
        """Whatever a hunter does to one of the crew counts as an attack, closing in included."""
        news, self._read = self.world.log[self._read :], len(self.world.log)
        crew = [actor.noun for actor in self.world.actors.values() if actor.seat]
        doers = (entry.phrase.args.get("who") for entry in news if entry.phrase.args.get("target") in crew)
        return next((who for who in doers if isinstance(who, Noun) and who in self._hunters), None)

    def after(self, question, picks):
        self._resting |= any(one.purpose is Purpose.REST or one.verb == "sleep" for one in _picked(question, picks))


def _is_hunter(npc):
    """One of the crew who has turned on the rest is not: a player chose that moment."""
    return npc.mind.active and npc.mind.behaviour == "hunt" and not npc.mind.yielded and npc.seat is None


def _picked(question, picks):
    return [option for option in question.options if option.id in picks]


@cache
def _adventure(name, learning):
    adventure = load(name)
    rules = {**adventure.document.get("rules", {}), "learning": learning}
    return restore({**adventure.document, "rules": rules})


def _countdown_endings(scenario):
    return {effect.end for timer in scenario.timers.values() for effect in timer.do if isinstance(effect, End)}


def tally(name, bot, learning, seeds):
    counts = Counter(games=len(seeds))
    for seed in seeds:
        try:
            game, watch = play(_adventure(name, learning), bot, seed)
        except Exception as error:
            print(f"{name}, {bot}, seed {seed}: {error!r}", file=sys.stderr)
            counts["failed"] += 1
            continue
        counts[game.result.outcome] += 1
        timed_out = game.truth.state.story.ending in _countdown_endings(game.adventure.scenario)
        counts["countdown"] += timed_out and game.result.outcome == "loss"
        counts["encounters", sum(entry.phrase.key == "encounter-began" for entry in game.journal)] += 1
        if watch.hunted:
            counts.update(hunted=1, cued=watch.longest <= LONGEST_SILENCE, fair=watch.first_attack != "unheralded")
    return counts


def play(adventure, bot, seed, watcher=Suspense):
    crew = adventure.scenario.starting_crew
    game, player = Game.new(adventure, seed=seed, players=[crew], saveable=False), BOTS[bot](seed)
    watch = watcher(game.truth)
    for _ in range(MAX_PROMPTS):
        watch.before(question := game.question)
        if question is None:
            return game, watch
        picks = player.choose(question, game.view)
        watch.after(question, picks)
        game.answer(*picks)
    raise TimeoutError("stalled")


def escapes(ruleset, seeds):
    """One character meets the library's usual creature in a room with a door, and runs."""
    meeting = trigger("meeting", "started", '{ fight = "beast" }')
    beast = foe("store", ruleset=ruleset, behaviour="hunt")
    adventure = load_text(ship(DEADLINE + meeting + beast, ruleset=ruleset, start="store"))
    away = 0
    for seed in seeds:
        game = Game.new(adventure, seed=seed, saveable=False)
        while game.question and not any(entry.phrase.key == "fight-ended" for entry in game.journal):
            game.answer(*_run(game))
        ends = [entry.phrase.args["how"] for entry in game.journal if entry.phrase.key == "fight-ended"]
        away += ends[:1] == ["escaped"]
    return away / len(seeds)


def _run(game):
    if game.question.kind != "action":
        return BOTS["careful"](0).choose(game.question, game.view)
    menu = Menu(game.question.options)
    get_up = next((one for one in menu.every(Purpose.READY) if one.verb not in ("draw", "reload")), None)
    return [(get_up or flee(KnownMap(game.view(brief=True)), menu) or menu.idle()).id]


def _cells(counts):
    def share(part, whole):
        return f"{counts[part] / counts[whole]:.1%}" if counts[whole] else "-"

    encounters = [key[1] for key in counts.elements() if isinstance(key, tuple)]
    outcomes = share("win", "games"), share("mixed", "games"), share("countdown", "loss")
    fairness = str(counts["hunted"]), share("cued", "hunted"), share("fair", "hunted")
    return [*outcomes, f"{median(encounters or [0]):g}", str(counts["failed"]), *fairness]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=sorted(f.parent.name for f in BUNDLED.glob("*/scenario.toml")))
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--bots", nargs="+", default=list(BOTS))
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.games)
    chunks = [seeds[first : first + CHUNK] for first in range(0, args.games, CHUNK)]
    print("|", " | ".join(COLUMNS), "|\n|" + "---|" * len(COLUMNS))
    with ProcessPoolExecutor(args.jobs) as pool:
        for name in args.scenarios:
            unlearning = [(bot, False) for bot in args.bots if bot in LEARNING_BOTS]
            for bot, learning in [*((bot, True) for bot in args.bots), *unlearning]:
                counts = sum(pool.map(partial(tally, name, bot, learning), chunks), Counter())
                print("|", " | ".join([name, bot, "on" if learning else "off", *_cells(counts)]), "|", flush=True)
    for ruleset in RULESETS:
        print(f"Breaks contact in {ruleset}: {escapes(ruleset, range(args.games)):.1%}")


if __name__ == "__main__":
    main()
