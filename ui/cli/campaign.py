"""`bulkhead campaign`: starts a campaign, and writes its chronicle."""

from pathlib import Path

import click

from engine.core import DIFFICULTIES, Difficulty
from ui.cli import front_ends as fronts
from ui.cli.common import TypedPath, language, language_option, scenario_source


@click.group("campaign")
def command() -> None:
    """One crew and their ship, over many missions. `bulkhead resume` continues one."""


@command.command("new")
@click.argument("source", type=scenario_source, metavar="[CAMPAIGN]", required=False)
@click.option("--seed", type=int, help="The same seed and the same answers give the same campaign.")
@click.option("--ruleset", metavar="ID", help="`year-zero` or `2d20`, unless the campaign's scenarios decide.")
@click.option("--players", type=click.IntRange(min=1), default=1, help="Seats at this keyboard.")
@click.option("--character", "own", multiple=True, metavar="ID", help="One of your own, in the crew. Repeat it.")
@click.option("--difficulty", type=click.Choice(DIFFICULTIES), default="normal", show_default=True)
@click.option("--one-life", is_flag=True, help="No checkpoints, named saves or undo.")
@language_option
@click.option("--save", type=TypedPath(), metavar="FILE", help="Where to save. By default, your folder.")
@fronts.front_options
def new(
    *,
    source: str | None,
    seed: int | None,
    ruleset: str | None,
    players: int,
    own: tuple[str, ...],
    difficulty: Difficulty,
    one_life: bool,
    save: Path | None,
    plain: bool,
    as_json: bool,
) -> None:
    """Start a campaign. CAMPAIGN is a name, a .toml file, or a folder with campaign.toml."""
    from engine.campaign import USUAL, begin, load_campaign
    from saves.characters import find_character, load_character
    from ui.session import Session

    front, plan = fronts.choose_front(plain=plain, as_json=as_json), load_campaign(source or USUAL).plan
    adventure = begin(plan, seed=seed, ruleset=ruleset, own=[load_character(find_character(id_)) for id_ in own])
    session = Session.new(
        adventure, language=language(), seed=seed, players=players, difficulty=difficulty, one_life=one_life, save=save
    )
    fronts.play(session, front)


@command.command("chronicle")
@click.argument("save", type=TypedPath(dir_okay=False))
@click.option("--out", type=TypedPath(), metavar="FILE", help="Write it to a new file, and do not print it.")
@language_option
def chronicle(save: Path, out: Path | None) -> None:
    """Print the story of a saved campaign so far, as Markdown."""
    from saves.writing import write_new
    from ui.session import Session
    from ui.session.commands.export import chronicle_page

    session = Session.review(save, language())
    page = chronicle_page(session.game, session.language)
    if out:
        click.echo(session.narrator.text("chronicle-done", path=str(write_new(out, page))))
    else:
        click.echo(page, nl=False)
