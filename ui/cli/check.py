"""`bulkhead check`: reports a scenario's errors and warnings."""

from collections.abc import Iterator
from dataclasses import asdict

import click

from engine import campaign
from engine.authoring import DEFAULT_STEPS, WARNINGS, check_scenario, nouns_of_zones, undescribed
from engine.core import Language
from engine.loading import Diagnostic, describe, load
from engine.model import Scenario
from engine.narration import Narrator
from ui.cli.common import echo_json, language, language_option, scenario_source
from ui.locales import LOCALES
from ui.reports.colour import ink


@click.command("check")
@click.argument("scenarios", type=scenario_source, metavar="SCENARIO...", nargs=-1, required=True)
@click.option(
    "--silence", metavar="CODE", multiple=True, type=click.Choice(list(WARNINGS)), help="Leave out this warning."
)
@click.option("--strict", is_flag=True, help="Warnings also give exit status 1.")
@click.option("--nouns", is_flag=True, help="Also list the nouns of zones' texts that have no answer.")
@click.option(
    "--budget",
    metavar="STEPS",
    type=click.IntRange(0),
    default=DEFAULT_STEPS,
    show_default=True,
    help="The most work to spend on the search for dead ends.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the diagnostics for a program.")
@language_option
def command(
    scenarios: tuple[str, ...], silence: tuple[str, ...], strict: bool, budget: int, nouns: bool, as_json: bool
) -> None:
    """Find a scenario's or a campaign's errors, and warn of dead ends and of anything that no game can reach."""
    lang = language()
    checks = [campaign.check_campaign if campaign.is_campaign(source) else check_scenario for source in scenarios]
    reports = [check(source, silence, [LOCALES], budget) for check, source in zip(checks, scenarios, strict=True)]
    found = [diagnostic for report in reports for diagnostic in report.diagnostics]
    notes = [Narrator(lang).say(note) for report in reports for note in report.notes]
    errors = sum(diagnostic.severity == "error" for diagnostic in found)
    sound = [source for source, report in zip(scenarios, reports, strict=True) if report.is_complete]
    listed = [load(source).scenario for source in sound if not campaign.is_campaign(source)] if nouns else []
    if as_json:
        zones = {"nouns": [asdict(zone) for one in listed for zone in nouns_of_zones(one)]} if nouns else {}
        remarks = {"notes": notes} if notes else {}
        echo_json({"diagnostics": [_record(diagnostic, lang) for diagnostic in found], **zones, **remarks})
    else:
        for diagnostic in found:
            headline, *rest = describe([diagnostic], lang).split("\n")
            click.echo("\n".join([ink(headline, "red" if diagnostic.severity == "error" else "yellow"), *rest, ""]))
        for line in (line for one in listed for line in _about_nouns(one, Narrator(lang))):
            click.echo(line)
        click.echo(Narrator(lang).text("check-summary", errors=errors, warnings=len(found) - errors))
        for note in notes:
            click.echo(note)
        if not all(report.is_complete for report in reports):
            click.echo(Narrator(lang).text("check-incomplete"))
    if errors or (strict and found):
        raise SystemExit(1)


def _about_nouns(scenario: Scenario, narrator: Narrator) -> Iterator[str]:
    zones = list(nouns_of_zones(scenario))
    for one in zones:
        if one.unanswered:
            yield narrator.text("nouns-zone", zone=one.zone, language=one.language, nouns=", ".join(one.unanswered))
    if bare := undescribed(scenario):
        yield narrator.text("nouns-undescribed", ids=", ".join(bare))
    answered = sum(len(one.answered) for one in zones)
    yield narrator.text("nouns-summary", answered=answered, total=answered + sum(len(one.unanswered) for one in zones))


def _record(diagnostic: Diagnostic, lang: Language) -> dict[str, object]:
    return {
        "code": diagnostic.code,
        "severity": diagnostic.severity,
        "file": diagnostic.spot.file,
        "line": diagnostic.spot.line,
        "column": diagnostic.spot.column,
        "message": diagnostic.message(lang),
        "hint": diagnostic.hint(lang),
    }
