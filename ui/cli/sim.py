"""`bulkhead sim`: has a bot play many games, and reports the results."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from math import isnan
from pathlib import Path

import click
import msgspec

from engine import campaign
from engine.ai import BOTS
from engine.authoring import (
    MAX_GAMES,
    BotGames,
    Sample,
    Summarise,
    balance_of,
    compare,
    comparison_of,
    first_seed,
    save_failures,
    simulate,
    summarise,
)
from engine.core import DIFFICULTIES, BulkheadError, Difficulty, Phrase
from engine.game import Game
from engine.loading import find_scenario, home, load_files, shown_path
from engine.narration import Narrator
from saves.atomic_write import check_markup_target, write_markup
from saves.format import SUFFIX
from saves.listing import REPORTS
from saves.paths import unused
from saves.store import write_game
from ui.cli.common import TypedPath, echo_json, language, language_option, print_errors, scenario_source
from ui.reports.balance_html import balance_page
from ui.reports.balance_text import balance_lines
from ui.reports.charts import Findings
from ui.reports.comparison_text import comparison_lines
from ui.reports.deck_plan import plan_of

INTERRUPTED = 130
_GAMES, _GAMES_FOR_A_MARGIN = 200, 10_000


@click.command("sim")
@click.argument("scenario", type=scenario_source)
@click.option(
    "--games",
    type=click.IntRange(1, MAX_GAMES),
    help=f"By default {_GAMES}, or with --margin at most {_GAMES_FOR_A_MARGIN}. With 1, a scenario is told in full.",
)
@click.option(
    "--margin",
    type=click.FloatRange(0, 50, min_open=True),
    metavar="POINTS",
    help="Stop as soon as the win rate, or its change, is known to this many points either way.",
)
@click.option(
    "--against",
    type=scenario_source,
    metavar="EARLIER",
    help="Also play this earlier version on the same seeds, and say whether the edit made a difference.",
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
    games: int | None,
    margin: float | None,
    against: str | None,
    seed: int,
    bot: str,
    difficulty: Difficulty,
    jobs: int | None,
    as_json: bool,
    html: Path | None,
    ruleset: str | None,
) -> None:
    """Have a bot play a scenario or a campaign many times, and report how the games went."""
    is_campaign = campaign.is_campaign(scenario)
    if html and is_campaign:
        raise BulkheadError("campaign-no-html")
    if html and against is not None:
        raise click.UsageError("--html and --against cannot be used together.")
    if ruleset and not is_campaign:
        raise click.UsageError("--ruleset is for campaigns. A scenario names its own.")
    if against is not None and campaign.is_campaign(against) != is_campaign:
        raise click.UsageError("--against compares two scenarios or two campaigns, not one of each.")
    if margin is not None and isnan(margin):
        raise click.BadParameter("it must be a number.", param_hint="--margin")
    games = games or (_GAMES if margin is None else _GAMES_FOR_A_MARGIN)
    sample = Sample(games, seed, jobs or _cores(), margin and margin / 100)
    if against is not None:
        before, after = (_summariser(source, ruleset, bot, difficulty) for source in (against, scenario))
        _compare(before, after, sample, of_campaigns=is_campaign, as_json=as_json)
    elif is_campaign:
        _simulate_campaign(scenario, ruleset, bot, difficulty, sample, as_json=as_json)
    else:
        _simulate_scenario(scenario, bot, difficulty, sample, html, as_json=as_json)


def _simulate_scenario(
    source: str, bot: str, difficulty: Difficulty, sample: Sample, html: Path | None, *, as_json: bool
) -> None:
    loaded = load_files(source)
    adventure = loaded.adventure
    narrator, trials = Narrator(language(), adventure), BotGames(adventure, bot, difficulty)
    if html:
        check_markup_target(html, "sim")  # report a bad path before the games are played
    with _progress_bar(sample) as shown:
        run = simulate(trials, shown)
    saved = save_failures(trials, run.total, _write_save)
    balance = balance_of(run, saved, trials, loaded.draft, sample.seed, narrator)
    findings = Findings(balance, adventure, narrator, shown_path(find_scenario(source)).parent)
    if sample.games == 1 and not as_json:
        click.echo("\n".join([*trials.transcript(first_seed(sample.seed), narrator), ""]))
    _print(balance, balance_lines(findings), as_json=as_json)
    if html:
        write_markup(html, balance_page(findings, plan_of(adventure, narrator), narrator.language), "sim")
        click.echo(narrator.text("authoring-wrote", file=str(html)), err=True)
    _exit(run.mishap, interrupted=run.interrupted, failed=bool(balance.failures))


def _simulate_campaign(
    source: str, ruleset: str | None, bot: str, difficulty: Difficulty, sample: Sample, *, as_json: bool
) -> None:
    from ui.reports.campaign_text import campaign_lines

    plan = campaign.load_campaign(source).plan
    trials = campaign.BotCampaigns(plan, ruleset, bot, difficulty)
    with _progress_bar(sample) as shown:
        run = trials.simulate(shown)
    narrator = Narrator(language())
    report = trials.report(run, narrator)
    _print(report, campaign_lines(report, plan, narrator), as_json=as_json)
    _exit(run.mishap, interrupted=run.interrupted, failed=bool(report.failures))


def _compare(before: Summarise, after: Summarise, sample: Sample, *, of_campaigns: bool, as_json: bool) -> None:
    with _progress_bar(sample) as shown:
        run = compare(before, after, shown)
    comparison = comparison_of(run)
    _print(comparison, comparison_lines(comparison, Narrator(language()), of_campaigns=of_campaigns), as_json=as_json)
    _exit(run.mishap, interrupted=run.interrupted, failed=any(comparison.failures.values()))


def _summariser(source: str, ruleset: str | None, bot: str, difficulty: Difficulty) -> Summarise:
    if campaign.is_campaign(source):
        return campaign.BotCampaigns(campaign.load_campaign(source).plan, ruleset, bot, difficulty).summarise
    return partial(summarise, BotGames(load_files(source).adventure, bot, difficulty))


@contextmanager
def _progress_bar(sample: Sample) -> Iterator[Sample]:
    label = Narrator(language()).text("sim-playing")
    with click.progressbar(length=sample.games, label=label, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        yield replace(sample, progress=bar.update)


def _print(report: object, lines: Iterable[str], *, as_json: bool) -> None:
    if as_json:
        echo_json(msgspec.to_builtins(report))
    else:
        click.echo("\n".join(lines))


def _exit(mishap: Phrase | None, *, interrupted: bool, failed: bool) -> None:
    if mishap:
        print_errors([Narrator(language()).say(mishap)])
    if interrupted or failed:
        raise SystemExit(INTERRUPTED if interrupted and not mishap else 1)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _write_save(game: Game, seed: int) -> Path:
    path = unused(home() / REPORTS / f"sim-{game.adventure.scenario.id}-{seed}{SUFFIX}")
    write_game(path, game)
    return path
