"""`bulkhead test`: runs a scenario's tests."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import click

from engine import campaign
from engine.authoring import Verdict, cases_of, judge, tests_file
from engine.core import BulkheadError, say
from engine.loading import (
    MAIN_FILE,
    ScenarioError,
    describe,
    excerpt,
    find_scenario,
    home,
    listings,
    load,
    shown_path,
    zip_of,
)
from engine.narration import Narrator
from engine.text import printable
from saves.atomic_write import make_folder_for, write_over
from saves.errors import SaveError
from saves.listing import REPORTS
from ui.cli.common import language, language_option, scenario_source
from ui.reports.colour import ink
from ui.session import Session

_COLOURS = {"passed": "green", "approved": "yellow", "failed": "red"}
_OF_EACH_VERB = 5


@click.command("test")
@click.argument("scenarios", type=scenario_source, metavar="[SCENARIO]...", nargs=-1)
@click.option("--only", metavar="NAME", help="Run just the tests with this in their names.")
@click.option("--update", is_flag=True, help="Approve the transcripts as they now come out.")
@language_option
def command(scenarios: tuple[str, ...], only: str | None, update: bool) -> None:
    """Run a scenario's or a campaign's tests.

    By default those of the scenario in this folder or, if there is none, of every scenario listed.
    """
    narrator = Narrator(language())
    results: Counter[str] = Counter()
    here = [Path(MAIN_FILE)] if Path(MAIN_FILE).exists() else []
    for source in scenarios or here or [listing.path for listing in listings()]:
        try:
            if campaign.is_campaign(source):
                results.update(_run_campaign(source, only or ""))
            else:
                results.update(_run(find_scenario(source), only or "", update))
        except ScenarioError as error:
            click.echo(describe(error.diagnostics, narrator.language) + "\n")
            results["broken"] += 1
    passed = results["passed"] + results["approved"]
    click.echo(narrator.text("test-summary", passed=passed, failed=results["failed"], broken=results["broken"]))
    if results["failed"] or results["broken"] or (only and not passed):
        raise SystemExit(1)


def _run(main: Path, only: str, approve: bool) -> Iterator[str]:
    if approve and (archive := zip_of(main)):
        raise BulkheadError("zip-read-only", file=str(archive))
    adventure = load(main)
    narrator, cases = Narrator(language(), adventure), cases_of(main, adventure)
    click.echo(ink(printable(str(shown_path(main))), bold=True))
    if not cases:
        click.echo("  " + narrator.text("test-none", file=str(shown_path(tests_file(main)))))
    elif not any(only in case.name for case in cases):
        click.echo("  " + narrator.text("test-no-match", only=only, names=", ".join(case.name for case in cases)))
    for case in cases:
        if only in case.name:
            verdict = judge(case, adventure, Session.around, approve=approve)
            if verdict.result == "approved":
                _write_lines(case.approved, verdict.transcript)
            mark = narrator.text("test-result", result=verdict.result).ljust(9)
            tried = say(
                "test-every-seed" if verdict.endings else "test-seed", seed=str(verdict.seed), tries=case.script.tries
            )
            seed = "" if verdict.seed is None else f" ({narrator.fragment(tried)})"
            click.echo(f"  {ink(mark, _COLOURS[verdict.result])}{case.name}{seed}")
            for line in _explanation(verdict, narrator):
                click.echo(printable(f"    {line}".rstrip()))
            yield verdict.result


def _run_campaign(source: str | Path, only: str) -> Iterator[str]:
    loaded, narrator = campaign.load_campaign(source), Narrator(language())
    click.echo(ink(printable(loaded.draft.main.name), bold=True))
    for case in (case for case in campaign.cases_of(loaded) if only in case.name):
        result = "failed" if (miss := case.run(loaded.plan)) else "passed"
        click.echo(
            f"  {ink(narrator.text('test-result', result=result).ljust(9), _COLOURS[result])}{printable(case.name)}"
        )
        if miss:
            place = f"{miss.spot.file}:{miss.spot.line}:{miss.spot.column}: {narrator.say(miss.reason)}"
            click.echo("\n".join(printable(f"    {line}") for line in (place, *excerpt(miss.spot))))
        yield result


def _explanation(verdict: Verdict, narrator: Narrator) -> Iterator[str]:
    if miss := verdict.miss:
        spot = verdict.case.locate(miss.path)
        yield f"{spot.file}:{spot.line}:{spot.column}: {narrator.text('test-where', step=miss.step)}"
        yield from excerpt(spot)
        yield narrator.text("test-expected", what=miss.expected)
        yield narrator.text("test-happened", what=miss.happened)
        yield from (f"  │ {line}" for text in verdict.evidence for line in text.split("\n"))
        if verdict.options:
            yield narrator.text("test-on-offer", ids=", ".join(_few_of_each(verdict.options)))
        if any(ending for ending, _ in verdict.endings):
            unfinished = narrator.fragment(say("test-unfinished"))
            counts = (f"{ending or unfinished} {count}" for ending, count in verdict.endings)
            yield narrator.text("test-endings", endings=", ".join(counts))
        yield from (narrator.text("test-left-open", id=id_, reason=why.phrase) for id_, why in verdict.left_open)
        if verdict.whole_game:
            with suppress(SaveError):  # the test's failure must still be reported
                file = home() / REPORTS / f"test-{verdict.case.name}.txt"
                _write_lines(file, verdict.whole_game)
                yield narrator.text("test-whole-game", file=str(file))
        yield ""


def _write_lines(file: Path, lines: Iterable[str]) -> None:
    make_folder_for(file)
    write_over(file, "\n".join(lines) + "\n")


def _few_of_each(ids: Iterable[str]) -> Iterator[str]:
    """Keeps a few option ids of each verb, because a hundred ways to hand over gear would hide the rest."""
    seen: Counter[str] = Counter()
    for id_ in ids:
        verb = id_.partition(":")[0]
        seen[verb] += 1
        if seen[verb] <= _OF_EACH_VERB + 1:
            yield id_ if seen[verb] <= _OF_EACH_VERB else f"{verb}:…"
