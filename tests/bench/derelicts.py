"""How winnable and how fair derelicts are: `python -m tests.bench.derelicts`."""

from collections import Counter
from statistics import median
from types import SimpleNamespace

import click

from engine.authoring.generator import generate_document
from engine.authoring.generator.plot import Plot
from engine.core.seeded_random import SeededRandom
from engine.loading.loader import restore
from engine.rulesets.registry import RULESETS
from tests.bench.fairness import Suspense, play


class Emptiness(Suspense):
    """Also finds the longest run of Turns in which no enemy was sensed, whether or not any was hunting."""

    emptiest = 0

    def before(self, question):
        super().before(question)
        self.emptiest = max(self.emptiest, self.world.state.pulse.quiet)


def sail(seed, ruleset, zones, bot):
    game, watch = play(restore(generate_document(seed, ruleset, zones, None)), bot, seed, Emptiness)
    story, plot = game.truth.state.story, Plot(SeededRandom(seed), zones, None)
    return SimpleNamespace(
        outcome=game.result.outcome,
        ending=story.ending,
        threat=plot.threat.foe,
        mission=plot.mission_id,
        story="solved" if story.vars["verdict"] == "just" else "unsolved",
        strongroom="robbed" if story.vars["hauls"] else "left",
        salvage=story.vars["salvage"],
        first_attack=watch.first_attack,
        silence=watch.emptiest,
    )


def wins_by(trait, games):
    played = Counter(getattr(one, trait) for one in games)
    won = Counter(getattr(one, trait) for one in games if one.outcome == "win")
    return ", ".join(f"{one} {won[one]} of {count}" for one, count in sorted(played.items()))


@click.command()
@click.option("--ships", default=100, show_default=True, help="For each rule set. Each is played once.")
@click.option("--zones", default=28, show_default=True)
@click.option("--first-seed", default=0, show_default=True)
@click.option("--bot", default="careful", show_default=True)
@click.option("--ruleset", "rulesets", multiple=True, default=list(RULESETS), show_default=True)
def main(ships, zones, first_seed, bot, rulesets):
    for ruleset in rulesets:
        games = [sail(seed, ruleset, zones, bot) for seed in range(first_seed, first_seed + ships)]
        outcomes, attacks = Counter(one.outcome for one in games), Counter(one.first_attack for one in games)
        endings, silences = Counter(one.ending for one in games), [one.silence for one in games]
        hauls = [one.salvage for one in games if one.outcome != "loss"] or [0]
        click.echo(f"{ruleset}: " + ", ".join(f"{one} {count / ships:.0%}" for one, count in outcomes.most_common()))
        click.echo("  endings: " + ", ".join(f"{one} {count}" for one, count in endings.most_common()))
        for trait in ("threat", "mission", "story", "strongroom"):
            click.echo(f"  wins by {trait}: {wins_by(trait, games)}")
        click.echo(f"  salvage brought away: median {median(hauls):g}, from {min(hauls)} to {max(hauls)}")
        click.echo(f"  first attacks: {attacks['heralded']} heralded, {attacks['unheralded']} not")
        click.echo(f"  longest silence: median {median(silences):g} Turns, worst {max(silences)}")


if __name__ == "__main__":
    main()
