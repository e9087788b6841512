"""How often each bot wins a derelict: `python -m tests.bench.derelicts`."""

from collections import Counter

import click

from engine.authoring.generator import generate
from engine.authoring.sim.bot_game import BotGames
from engine.loading.loader import load_text
from engine.rulesets.registry import RULESETS


@click.command()
@click.option("--ships", default=100, show_default=True, help="For each rule set. Each bot plays each ship once.")
@click.option("--zones", default=28, show_default=True)
def main(ships, zones):
    for ruleset in RULESETS:
        wins, failures = Counter(careful=0, random=0), 0
        for seed in range(ships):
            adventure = load_text(generate(seed, ruleset, zones))
            for bot in wins:
                game, _, failure = BotGames(adventure, bot, "normal").play(seed)
                failures += failure is not None
                wins[bot] += failure is None and game.result.outcome == "win"
        rates = ", ".join(f"{bot} {count / ships:.0%}" for bot, count in wins.items())
        click.echo(f"{ruleset}: {rates}; {failures} errors or stalls")


if __name__ == "__main__":
    main()
