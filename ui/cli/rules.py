"""`bulkhead rules`: prints the rules manuals."""

import shutil
import textwrap

import click

from engine.manuals import ITEM, look_up, page
from engine.rulesets import RULESETS
from ui.cli.common import language, language_option

WIDEST = 100


@click.command("rules")
@click.argument("slug", nargs=-1, metavar="[SLUG]")
@click.option("--ruleset", type=click.Choice(list(RULESETS)), help="In this rule set alone.")
@click.option("--markdown", is_flag=True, help="Print one rule set's whole manual as Markdown.")
@language_option
def command(slug: tuple[str, ...], ruleset: str | None, markdown: bool) -> None:
    """Read the rules: list them, or give the one named by a slug, a chapter or a few words."""
    if markdown:
        if slug or not ruleset:
            raise click.UsageError("--markdown needs --ruleset, and takes no SLUG.")
        click.echo(page(ruleset, language()), nl=False)
        return
    width = min(shutil.get_terminal_size().columns, WIDEST)
    for line in look_up(" ".join(slug), [ruleset] if ruleset else list(RULESETS), language()):
        hanging = "  " if line.startswith(ITEM) or not slug else ""
        click.echo(textwrap.fill(line, width, subsequent_indent=hanging, break_on_hyphens=False))
