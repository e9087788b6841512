"""`bulkhead replay`: steps through a finished game, or exports it."""

from contextlib import suppress
from pathlib import Path

import click

from engine.core import BulkheadError
from ui.cli import front_ends as fronts
from ui.cli.common import TypedPath, asked_language, existing_path, language_option


@click.command()
@click.argument("file", type=existing_path)
@language_option
@click.option("--plain", is_flag=True, help="Lines of text, for screen readers and pipes.")
@click.option("--markdown", type=TypedPath(), metavar="FILE", help="Write the story there instead.")
def command(*, file: Path, plain: bool, markdown: Path | None) -> None:
    """Step through a finished game with nothing hidden."""
    from ui.plain.game_loop import Plain
    from ui.session import Session

    session = Session.review(file, asked_language())
    if session.ending is None:
        raise BulkheadError("replay-unfinished", path=str(file))
    if markdown:
        click.echo(session.narrator.text("export-done", path=str(session.export(markdown))))
    elif fronts.choose_front(plain=plain) == "plain":
        with suppress(KeyboardInterrupt):
            Plain(session).replay()
    else:
        fronts.play(session, "screens")
