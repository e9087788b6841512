"""`bulkhead list`: lists scenarios or saves."""

import click

from engine.loading import listings
from engine.narration import Narrator
from engine.text import printable
from saves.listing import list_saves
from ui.cli.common import echo_json, language, language_option


@click.command()
@click.option("--json", "as_json", is_flag=True, help="For programs.")
@click.option("--saves", is_flag=True, help="List the saved games instead, the latest first.")
@language_option
def command(*, as_json: bool, saves: bool) -> None:
    """List the bundled scenarios, and your own."""
    narrator = Narrator(language())
    if saves and as_json:
        raise click.UsageError("--saves and --json cannot be used together.")
    if saves:
        _list_saves(narrator)
        return
    found, spoken = listings(), narrator.language
    if as_json:
        fields = (
            {"id": one.id, "title": one.title[spoken], "ruleset": one.ruleset, "path": str(one.path)}
            | {"languages": one.languages}
            | {
                key: text
                for key, text in {**one.credits, "content_warning": one.content_warning[spoken]}.items()
                if text
            }
            for one in found
        )
        echo_json(list(fields))
        return
    width = max((len(one.id) for one in found), default=0) + 2
    for one in found:
        details = ", ".join(filter(None, (one.ruleset, *one.languages)))
        click.echo(printable(f"{one.id:<{width}}{one.title[spoken]} ({details})"))
        for line in filter(None, (one.summary[spoken], *map(narrator.say, one.notices(spoken)))):
            click.echo(click.wrap_text(line, initial_indent=" " * width, subsequent_indent=" " * width))


def _list_saves(narrator: Narrator) -> None:
    saves = list_saves()
    for save in saves:
        if summary := save.summary:
            when, outcome = f"{save.saved_at:%Y-%m-%d %H:%M}", summary.outcome or "none"
            terms = {"when": when, "outcome": outcome, "path": str(save.path)}
            click.echo(narrator.text("list-save", title=summary.title, turn=summary.turn, **terms))
        elif save.trouble:
            click.echo(narrator.say(save.trouble))
    if not saves:
        click.echo(narrator.text("save-none"))
