"""`bulkhead pack`: writes a scenario as one file."""

from pathlib import Path

import click

from engine.authoring import is_pack, pack
from engine.core import BulkheadError, quote
from engine.narration import Narrator
from saves.atomic_write import holds_other_than, make_folder_for, write_over
from ui.cli.common import TypedPath, language, language_option, refusing_campaigns, scenario_source


@click.command("pack")
@click.argument("scenario", type=scenario_source)
@click.option("--out", type=TypedPath(), required=True, metavar="FILE.zip", help="The zip to write.")
@click.option("--force", is_flag=True, help="Replace FILE.zip even if it is not a pack.")
@language_option
def command(*, scenario: str, out: Path, force: bool) -> None:
    """Write a scenario as one zip to send, with its tests and the libraries that it names."""
    with refusing_campaigns(scenario):
        content = pack(scenario)
    if not force and holds_other_than(out, is_pack):
        raise BulkheadError("pack-exists", file=str(out))
    make_folder_for(out)
    write_over(out, content)
    click.echo(Narrator(language()).text("pack-done", file=quote(str(out))), err=not out.is_file())
