"""`bulkhead odds`: each rule set has a subcommand of its own."""

import click

from engine.narration import Narrator
from engine.rulesets import RULESETS
from engine.world import Rulebook
from ui.cli.common import LazyGroup, echo_json, language


class _ByRuleSet(LazyGroup):
    def modules(self) -> dict[str, str]:
        return {ruleset: f"ui.cli.odds_{ruleset.replace('-', '_')}" for ruleset in RULESETS}


@click.group(cls=_ByRuleSet)
def command() -> None:
    """Work out the exact chances of a roll."""


def print_odds(book: Rulebook, message: str, chances: dict[str, float], *, as_json: bool) -> None:
    """The names of the chances are both the JSON keys and the message's variables."""
    if as_json:
        echo_json({name: round(chance, 10) for name, chance in chances.items()})
    else:
        percentages = {name: f"{chance:.1%}" for name, chance in chances.items()}
        click.echo(Narrator(language(), None, book.locales).text(message, **percentages))
