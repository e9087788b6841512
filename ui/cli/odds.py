"""`bulkhead odds`: each rule set has a subcommand of its own."""

import click

from engine.rulesets.registry import RULESETS
from ui.cli.plumbing import LateGroup


class _ByRuleSet(LateGroup):
    def modules(self) -> dict[str, str]:
        return {ruleset: f"ui.cli.odds_{ruleset.replace('-', '_')}" for ruleset in RULESETS}


@click.group(cls=_ByRuleSet)
def command() -> None:
    """Work out the exact chances of a roll."""
