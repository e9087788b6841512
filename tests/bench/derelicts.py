"""How winnable and how fair derelicts are: `python -m tests.bench.derelicts`."""

from collections import Counter
from statistics import median

import click

from engine.authoring.generator import generate
from engine.authoring.generator.tables import tables
from engine.loading.loader import load_text
from engine.rulesets.registry import RULESETS
from tests.bench.fairness import Suspense, play


class Emptiness(Suspense):
    """Also finds the longest run of Turns in which no enemy was sensed, whether or not any was hunting."""

    emptiest = 0

    def before(self, question):
        super().before(question)
        self.emptiest = max(self.emptiest, self.world.state.pulse.quiet)


def threat_of(scenario):
    return next(id_ for id_, threat in tables().threats.items() if threat.foe in scenario.npcs)


@click.command()
@click.option("--ships", default=100, show_default=True, help="For each rule set. Each is played once.")
@click.option("--zones", default=28, show_default=True)
@click.option("--first-seed", default=0, show_default=True)
@click.option("--bot", default="careful", show_default=True)
def main(ships, zones, first_seed, bot):
    for ruleset in RULESETS:
        outcomes, endings, met, beaten, attacks, silences = Counter(), Counter(), Counter(), Counter(), Counter(), []
        for seed in range(first_seed, first_seed + ships):
            adventure = load_text(generate(seed, ruleset, zones))
            game, watch = play(adventure, bot, seed, Emptiness)
            outcomes[game.result.outcome] += 1
            endings[game.truth.state.story.ending] += 1
            met[threat_of(adventure.scenario)] += 1
            beaten[threat_of(adventure.scenario)] += game.result.outcome == "win"
            attacks[watch.first_attack] += 1
            silences.append(watch.emptiest)
        click.echo(f"{ruleset}: " + ", ".join(f"{one} {count / ships:.0%}" for one, count in outcomes.most_common()))
        click.echo("  endings: " + ", ".join(f"{one} {count}" for one, count in endings.most_common()))
        click.echo("  wins: " + ", ".join(f"{one} {beaten[one]} of {count}" for one, count in sorted(met.items())))
        click.echo(f"  first attacks: {attacks['heralded']} heralded, {attacks['unheralded']} not")
        click.echo(f"  longest silence: median {median(silences):g} Turns, worst {max(silences)}")


if __name__ == "__main__":
    main()
