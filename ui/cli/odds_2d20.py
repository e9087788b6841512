"""`bulkhead odds 2d20`: the exact chances of a task."""

import click

from engine.rulesets.two_d20 import RULEBOOK
from engine.rulesets.two_d20.dice.odds import (
    BASE_DICE,
    MAX_DICE,
    DicePool,
    Skill,
    chance_of_complication,
    chance_of_success,
)
from ui.cli.common import language_option
from ui.cli.odds import print_odds


@click.command("2d20")
@click.option("--target", type=click.IntRange(1, 20), required=True, help="Attribute + discipline.")
@click.option("--dice", type=click.IntRange(1, MAX_DICE), default=BASE_DICE, show_default=True, help="How many d20s.")
@click.option("--difficulty", type=click.IntRange(min=0), required=True, help="The successes needed.")
@click.option("--focus", type=click.IntRange(0, 5), default=0, help="The discipline's rating, if a focus applies.")
@click.option("--json", "as_json", is_flag=True, help="Print {success, complication}.")
@language_option
def command(target: int, dice: int, difficulty: int, focus: int, as_json: bool) -> None:
    """The chances that a task succeeds, and that it has a complication."""
    success = chance_of_success(DicePool(Skill(target, focus), dice), difficulty)
    print_odds(
        RULEBOOK, "task-odds", {"success": success, "complication": chance_of_complication(dice)}, as_json=as_json
    )
