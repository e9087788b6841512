"""`bulkhead odds year-zero`: the exact chances of a skill roll."""

import click

from engine.rulesets.year_zero import RULEBOOK
from engine.rulesets.year_zero.dice.odds import success_and_panic
from ui.cli.common import language_option
from ui.cli.odds import print_odds

_DICE = click.IntRange(0, 100)


@click.command("year-zero")
@click.option("--base", type=_DICE, required=True, help="Attribute + skill + modifiers.")
@click.option("--stress", type=_DICE, default=0, show_default=True, help="The stress dice.")
@click.option("--push", is_flag=True, help="Push a miss that shows no stress 1.")
@click.option("--json", "as_json", is_flag=True, help="Print {success, panic}.")
@language_option
def command(base: int, stress: int, push: bool, as_json: bool) -> None:
    """The chances that a roll succeeds, and that it calls for a panic roll."""
    success, panic = success_and_panic(base, stress, push=push)
    print_odds(RULEBOOK, "roll-odds", {"success": success, "panic": panic}, as_json=as_json)
