"""`bulkhead map`: draws a scenario's deck plan."""

import shutil
from pathlib import Path

import click

from engine.loading import load
from engine.narration import Narrator
from saves.atomic_write import write_markup
from ui.cli.common import TypedPath, language, language_option, refusing_campaigns, scenario_source
from ui.reports.deck_plan import plan_of
from ui.reports.deck_plan_svg import plan_svg
from ui.reports.deck_plan_text import plan_lines


@click.command("map")
@click.argument("scenario", type=scenario_source)
@click.option("--svg", type=TypedPath(dir_okay=False), help="Write it to this file as a picture.")
@language_option
def command(scenario: str, svg: Path | None) -> None:
    """Draw a scenario's deck plan, with nothing hidden."""
    with refusing_campaigns(scenario):
        adventure = load(scenario)
    narrator = Narrator(language(), adventure)
    plan = plan_of(adventure, narrator)
    if svg:
        write_markup(svg, plan_svg(plan), "map")
        click.echo(narrator.text("authoring-wrote", file=str(svg)), err=True)
    else:
        click.echo("\n".join(plan_lines(plan, shutil.get_terminal_size().columns)))
