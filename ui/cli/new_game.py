"""The options that set up a new game, which `play`, `host` and `campaign new` share, and the session that they give."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, TypedDict

import click

from engine.core import DIFFICULTIES, ActorId, Difficulty
from ui.cli.common import TypedPath, language
from ui.cli.front_ends import F

if TYPE_CHECKING:
    from engine.world import Adventure
    from ui.session import Session


class SetUp(TypedDict):
    """An option that was not given is `None`, empty or false."""

    seed: int | None
    players: int | None
    seats: tuple[str, ...]
    own: tuple[str, ...]
    difficulty: Difficulty | None
    one_life: bool
    save: Path | None


_OPTIONS = (
    click.option("--seed", type=int, help="The same seed and the same answers give the same game."),
    click.option("--players", type=click.IntRange(min=1), help="How many seats. They take the crew in order."),
    click.option(
        "--seat", "seats", multiple=True, metavar="IDS", help="One seat's characters, with commas. Repeat it."
    ),
    click.option(
        "--character", "own", multiple=True, metavar="ID[@PLACE]", help="One of your own, to play. Repeat it."
    ),
    click.option("--difficulty", type=click.Choice(DIFFICULTIES), help="By default, normal."),
    click.option("--one-life", is_flag=True, help="No checkpoints, named saves or undo."),
    click.option("--save", type=TypedPath(), metavar="FILE", help="Where to save. By default, your folder."),
)
ruleset_option = click.option(
    "--ruleset", metavar="ID", help="`year-zero` or `2d20`, for a campaign that takes either."
)


def set_up_options(command: F) -> F:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def start_scenario(source: str, set_up: SetUp) -> Session:
    from engine.loading import load

    seating, adventure = _seating(set_up), load(source)
    if set_up["own"]:
        from ui.cli.character import join_crew

        adventure, newcomers = join_crew(adventure, set_up["own"], set_up["players"] or 1)
        seating = seating or newcomers
    return _session(adventure, seating, set_up)


def start_campaign(source: str, ruleset: str | None, set_up: SetUp) -> Session:
    from engine.campaign import begin, load_campaign
    from saves.characters import find_character, load_character

    seating, plan = _seating(set_up), load_campaign(source).plan
    own = [load_character(find_character(id_)) for id_ in set_up["own"]]
    return _session(begin(plan, seed=set_up["seed"], ruleset=ruleset, own=own), seating, set_up)


def _seating(set_up: SetUp) -> list[list[ActorId]]:
    if set_up["players"] and set_up["seats"]:
        raise click.UsageError("--players and --seat cannot be used together.")
    return [seat.split(",") for seat in set_up["seats"]]


def _session(adventure: Adventure, seating: list[list[ActorId]], set_up: SetUp) -> Session:
    from ui.session import Session

    return Session.new(
        adventure,
        language=language(),
        seed=set_up["seed"],
        players=seating or set_up["players"] or 1,
        difficulty=set_up["difficulty"] or "normal",
        one_life=set_up["one_life"],
        save=set_up["save"],
    )
