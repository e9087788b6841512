import secrets
import shlex
from pathlib import Path

import click

from engine.authoring.generator import FEWEST_ZONES, MOST_ZONES, SIZES, generate, missions
from engine.core.errors import BulkheadError
from engine.rulesets.registry import RULESETS
from engine.words.narrator import Narrator
from ui.cli.plumbing import language, language_option


@click.command("generate")
@click.option("--seed", type=int, help="The same seed and options give the same file. By default, any.")
@click.option("--out", type=click.Path(path_type=Path), required=True, metavar="FILE", help="The TOML file to write.")
@click.option("--ruleset", type=click.Choice(list(RULESETS)), default=next(iter(RULESETS)), show_default=True)
@click.option("--zones", type=click.IntRange(FEWEST_ZONES, MOST_ZONES), default=SIZES["medium"], show_default=True)
@click.option("--mission", type=click.Choice(list(missions())), help="By default the seed decides.")
@click.option("--force", is_flag=True, help="Replace FILE if it holds something else.")
@language_option
def command(*, seed: int | None, out: Path, ruleset: str, zones: int, mission: str | None, force: bool) -> None:
    """Make up a derelict ship and a reason to board it, as a scenario to play or to go on editing."""
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    content = generate(seed, ruleset, zones, mission).encode()
    if not force and out.is_file() and out.read_bytes() != content:
        raise BulkheadError("derelict-exists", file=str(out))
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(content)
    click.echo(Narrator(language()).text("derelict-done", file=shlex.quote(str(out))))
