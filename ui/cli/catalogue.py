"""`bulkhead catalogue`: prints the messages that a translation lacks."""

import click

from engine.authoring import missing_messages
from engine.core import Language
from engine.rulesets import RULESETS
from ui.cli.common import LanguageCode
from ui.locales import LOCALES


@click.command("catalogue")
@click.argument("language", type=LanguageCode())
@click.option("--ruleset", type=click.Choice(list(RULESETS)), help="Leave out the other rule sets' messages.")
def command(language: Language, ruleset: str | None) -> None:
    """Print the game's messages that your catalogue for LANGUAGE lacks, as Fluent to translate."""
    for source, missing in missing_messages(language, [ruleset] if ruleset else list(RULESETS), [LOCALES]).items():
        click.echo("\n".join([f"## {source}", "", *missing.values(), ""]).encode())
