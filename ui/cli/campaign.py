"""`bulkhead campaign`: starts a campaign, and writes its chronicle."""

from pathlib import Path
from typing import Unpack

import click

from ui.cli import front_ends as fronts
from ui.cli.common import TypedPath, language, language_option, scenario_source
from ui.cli.new_game import SetUp, ruleset_option, set_up_options, start_campaign


@click.group("campaign")
def command() -> None:
    """One crew and their ship, over many missions. `bulkhead resume` continues one."""


@command.command("new")
@click.argument("source", type=scenario_source, metavar="[CAMPAIGN]", required=False)
@ruleset_option
@set_up_options
@language_option
@fronts.front_options
def new(*, source: str | None, ruleset: str | None, plain: bool, as_json: bool, **set_up: Unpack[SetUp]) -> None:
    """Start a campaign. CAMPAIGN is a name, a .toml file, or a folder with campaign.toml."""
    from engine.campaign import USUAL

    front = fronts.choose_front(plain=plain, as_json=as_json)
    fronts.play(start_campaign(source or USUAL, ruleset, set_up), front)


@command.command("chronicle")
@click.argument("save", type=TypedPath(dir_okay=False))
@click.option("--out", type=TypedPath(), metavar="FILE", help="Write it to a new file, and do not print it.")
@language_option
def chronicle(save: Path, out: Path | None) -> None:
    """Print the story of a saved campaign so far, as Markdown."""
    from saves.atomic_write import write_new
    from ui.session import Session
    from ui.session.commands.export import chronicle_page

    session = Session.review(save, language())
    page = chronicle_page(session.game, session.language)
    if out:
        click.echo(session.narrator.text("chronicle-done", path=str(write_new(out, page))))
    else:
        click.echo(page, nl=False)
