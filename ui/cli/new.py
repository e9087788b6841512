import shlex
from pathlib import Path

import click

from engine.authoring.starter import starter_files
from engine.core.errors import BulkheadError
from engine.rulesets.registry import RULESETS
from engine.words.narrator import Narrator
from ui.cli.plumbing import language, language_option


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--ruleset", type=click.Choice(list(RULESETS)), default=next(iter(RULESETS)), show_default=True)
@language_option
def command(folder: Path, ruleset: str) -> None:
    """Start a scenario in DIR: a small one that plays, with comments and tests."""
    files = starter_files(folder.resolve().name, ruleset, language())
    for path in (folder / name for name in files):
        if path.exists():
            raise BulkheadError("new-exists", file=str(path))
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    click.echo(Narrator(language()).text("new-done", folder=shlex.quote(str(folder))))
