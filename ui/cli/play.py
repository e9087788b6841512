"""`bulkhead play`: starts a game."""

from pathlib import Path

import click

from engine.core import DIFFICULTIES, Difficulty
from ui.cli import front_ends as fronts
from ui.cli.common import TypedPath, language, language_option, scenario_source


@click.command()
@click.argument("scenario", type=scenario_source)
@click.option("--seed", type=int, help="The same seed and the same answers give the same game.")
@click.option("--players", type=click.IntRange(min=1), help="Seats at this keyboard. They take the crew in order.")
@click.option("--seat", "seats", multiple=True, metavar="IDS", help="One seat's characters, with commas. Repeat it.")
@click.option("--character", "own", multiple=True, metavar="ID[@PLACE]", help="One of your own, to play. Repeat it.")
@click.option("--difficulty", type=click.Choice(DIFFICULTIES), default="normal", show_default=True)
@click.option("--one-life", is_flag=True, help="No checkpoints, named saves or undo.")
@language_option
@click.option("--save", type=TypedPath(), metavar="FILE", help="Where to save. By default, your folder.")
@fronts.front_options
@click.option("--dev", is_flag=True, help="An author's commands, and the scenario reloaded as it is edited.")
def command(
    *,
    scenario: str,
    seed: int | None,
    players: int | None,
    seats: tuple[str, ...],
    own: tuple[str, ...],
    difficulty: Difficulty,
    one_life: bool,
    save: Path | None,
    plain: bool,
    as_json: bool,
    dev: bool,
) -> None:
    """Start a game. SCENARIO is an id from `bulkhead list`, a .toml file, or a folder with scenario.toml."""
    from engine.loading import load
    from ui.session import Session

    front = fronts.choose_front(plain=plain, as_json=as_json)
    if players and seats:
        raise click.UsageError("--players and --seat cannot be used together.")
    if own and dev:
        raise click.UsageError("--character and --dev cannot be used together.")
    adventure, seating = load(scenario), [seat.split(",") for seat in seats]
    if own:
        from ui.cli.character import join_crew

        adventure, newcomers = join_crew(adventure, own, players or 1)
        seating = seating or newcomers
    session = Session.new(
        adventure,
        language=language(),
        seed=seed,
        players=seating or players or 1,
        difficulty=difficulty,
        one_life=one_life,
        save=save,
    )
    if dev:
        from ui.dev import DevMode

        session.attach(DevMode(scenario, session.language))
    fronts.play(session, front)
