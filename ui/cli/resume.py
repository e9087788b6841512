"""`bulkhead resume`: continues a saved game."""

from pathlib import Path

import click

from engine.core import BulkheadError
from saves.listing import latest_save
from ui.cli import front_ends as fronts
from ui.cli.common import asked_language, existing_path, language_option


@click.command()
@click.argument("file", type=existing_path, required=False)
@language_option
@fronts.front_options
def command(*, file: Path | None, plain: bool, as_json: bool) -> None:
    """Continue a saved game, by default the latest."""
    from ui.session import Session

    front = fronts.choose_front(plain=plain, as_json=as_json)
    path = file or latest_save()
    if path is None:
        raise BulkheadError("save-none")
    fronts.play(Session.resume(path, asked_language()), front)
