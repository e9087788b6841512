"""`bulkhead new`: writes a starter scenario."""

from pathlib import Path

import click

from engine.authoring import starter_files
from engine.core import BulkheadError, quote
from engine.loading import as_saved
from engine.narration import Narrator
from engine.rulesets import RULESETS
from saves.atomic_write import make_folder_for, write_together
from ui.cli.common import TypedPath, language, language_option


@click.command("new")
@click.argument("folder", metavar="DIR", type=TypedPath())
@click.option("--ruleset", type=click.Choice(list(RULESETS)), default=next(iter(RULESETS)), show_default=True)
@language_option
def command(folder: Path, ruleset: str) -> None:
    """Start a scenario in DIR: a small one that plays, with comments and tests."""
    files = {folder / name: text for name, text in starter_files(folder.resolve().name, ruleset, language()).items()}
    for path in files:
        if taken := as_saved(path) if folder.is_dir() else None:  # a new scenario.toml would hide SCENARIO.TOML
            raise BulkheadError("new-exists", file=str(taken))
        make_folder_for(path)
    write_together(files)
    click.echo(Narrator(language()).text("new-done", folder=quote(str(folder))))
