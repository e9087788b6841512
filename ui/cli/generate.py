"""`bulkhead generate`: writes a random derelict scenario."""

import secrets
from pathlib import Path

import click

from engine.authoring import FEWEST_ZONES, MOST_ZONES, SIZES, generate, missions
from engine.core import BulkheadError, quote
from engine.narration import Narrator
from engine.rulesets import RULESETS
from saves.atomic_write import holds_other_than, make_folder_for, write_over
from ui.cli.common import TypedPath, language, language_option


@click.command("generate")
@click.option("--seed", type=int, help="The same seed and options give the same file. By default, any.")
@click.option("--out", type=TypedPath(), required=True, metavar="FILE", help="The TOML file to write.")
@click.option("--ruleset", type=click.Choice(list(RULESETS)), default=next(iter(RULESETS)), show_default=True)
@click.option("--zones", type=click.IntRange(FEWEST_ZONES, MOST_ZONES), default=SIZES["medium"], show_default=True)
@click.option("--mission", type=click.Choice(list(missions())), help="By default the seed decides.")
@click.option("--force", is_flag=True, help="Replace FILE if it holds something else.")
@language_option
def command(*, seed: int | None, out: Path, ruleset: str, zones: int, mission: str | None, force: bool) -> None:
    """Make up a derelict ship and a reason to board it, as a scenario to play or to go on editing."""
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    content = generate(seed, ruleset, zones, mission)
    if not force and holds_other_than(out, lambda old: old == content.encode()):
        raise BulkheadError("derelict-exists", file=str(out))
    make_folder_for(out)
    write_over(out, content)
    click.echo(Narrator(language()).text("derelict-done", file=quote(str(out))))
