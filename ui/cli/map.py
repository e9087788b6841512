import shutil
from pathlib import Path

import click

from engine.content.loader import load
from engine.words.narrator import Narrator
from ui.cli.plumbing import language, language_option
from ui.reports.plan import plan_of
from ui.reports.plan_svg import plan_svg
from ui.reports.plan_text import plan_lines


@click.command("map")
@click.argument("scenario")
@click.option("--svg", type=click.Path(dir_okay=False, path_type=Path), help="Write it to this file as a picture.")
@language_option
def command(scenario: str, svg: Path | None) -> None:
    """Draw a scenario's deck plan, with nothing hidden."""
    adventure = load(scenario)
    narrator = Narrator(language(), adventure)
    plan = plan_of(adventure, narrator)
    if svg:
        svg.write_text(plan_svg(plan), "utf-8")
        click.echo(narrator.text("authoring-wrote", file=str(svg)), err=True)
    else:
        click.echo("\n".join(plan_lines(plan, shutil.get_terminal_size().columns)))
