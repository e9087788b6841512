"""`bulkhead sim`: has a bot play many games, and reports the results."""

import os
import sys
from functools import partial
from pathlib import Path

import click
import msgspec

from engine import campaign
from engine.ai import BOTS
from engine.authoring import MAX_GAMES, BotGames, balance_of, first_seed, simulate
from engine.core import DIFFICULTIES, BulkheadError, Difficulty
from engine.game import Game
from engine.loading import find_scenario, home, load_files, shown_path
from engine.narration import Narrator
from saves.folders import unused
from saves.format import SUFFIX
from saves.store import write_game
from saves.writing import check_markup_target, write_markup
from ui.cli.common import TypedPath, echo_json, language, language_option, print_errors, scenario_source
from ui.reports.balance_html import balance_page
from ui.reports.balance_text import balance_lines
from ui.reports.charts import Findings
from ui.reports.plan import plan_of

INTERRUPTED = 130


@click.command("sim")
@click.argument("scenario", type=scenario_source)
@click.option(
    "--games",
    type=click.IntRange(1, MAX_GAMES),
    default=200,
    show_default=True,
    help="With 1, that game is told in full.",
)
@click.option("--seed", type=click.IntRange(0, 2**64 - 1), default=0, help="Another seed gives other games.")
@click.option("--bot", type=click.Choice(list(BOTS)), default="careful", show_default=True)
@click.option("--difficulty", type=click.Choice(DIFFICULTIES), default="normal", show_default=True)
@click.option("--jobs", type=click.IntRange(1, 256), help="How many processes. By default one for each core.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures for a program.")
@click.option("--html", type=TypedPath(dir_okay=False), help="Also write the report as a web page.")
@click.option("--ruleset", metavar="ID", help="For a campaign that can be played in either.")
@language_option
def command(
    scenario: str,
    games: int,
    seed: int,
    bot: str,
    difficulty: Difficulty,
    jobs: int | None,
    as_json: bool,
    html: Path | None,
    ruleset: str | None,
) -> None:
    """Have a bot play a scenario or a campaign many times, and report how the games went."""
    if campaign.is_campaign(scenario):
        if html:
            raise BulkheadError("campaign-no-html")
        _simulate_campaign(scenario, games, seed, bot, difficulty, jobs or _cores(), ruleset, as_json=as_json)
        return
    if ruleset:
        raise click.UsageError("--ruleset is for campaigns. A scenario names its own.")
    loaded = load_files(scenario)
    adventure = loaded.adventure
    narrator, trials = Narrator(language(), adventure), BotGames(adventure, bot, difficulty)
    if html:
        check_markup_target(html, "sim")  # report a bad path before the games are played
    label = narrator.text("sim-playing")
    with click.progressbar(length=games, label=label, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        play = partial(simulate, trials, games=games, seed=seed, jobs=jobs or _cores())
        run = play(write_save=_write_save, progress=bar.update)
    balance = balance_of(run, trials, loaded.draft, seed, narrator)
    findings = Findings(balance, adventure, narrator, shown_path(find_scenario(scenario)).parent)
    if as_json:
        echo_json(msgspec.to_builtins(balance))
    else:
        if games == 1:
            click.echo("\n".join([*trials.transcript(first_seed(seed), narrator), ""]))
        click.echo("\n".join(balance_lines(findings)))
    if html:
        write_markup(html, balance_page(findings, plan_of(adventure, narrator), narrator.language), "sim")
        click.echo(narrator.text("authoring-wrote", file=str(html)), err=True)
    if run.mishap:
        print_errors([narrator.say(run.mishap)])
    if run.interrupted or balance.failures:
        raise SystemExit(INTERRUPTED if run.interrupted and not run.mishap else 1)


def _simulate_campaign(
    source: str, games: int, seed: int, bot: str, level: Difficulty, jobs: int, ruleset: str | None, *, as_json: bool
) -> None:
    from ui.reports.campaign_text import campaign_lines

    plan, narrator = campaign.load_campaign(source).plan, Narrator(language())
    play = partial(campaign.simulate_campaigns, plan, ruleset=plan.ruleset(ruleset), bot=bot, difficulty=level)
    label = narrator.text("sim-playing")
    with click.progressbar(length=games, label=label, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        report = play(games=games, seed=seed, jobs=jobs, progress=bar.update)
    if as_json:
        echo_json(msgspec.to_builtins(report))
    else:
        click.echo("\n".join(campaign_lines(report, plan, narrator)))
    if report.failures:
        raise SystemExit(1)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _write_save(game: Game, seed: int) -> Path:
    path = unused(home() / "reports" / f"sim-{game.adventure.scenario.id}-{seed}{SUFFIX}")
    write_game(path, game)
    return path
