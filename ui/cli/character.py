"""`bulkhead character`: creates, lists, shows and keeps the player's own characters."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click

from engine.characters import Character, Creator, assign, cast
from engine.core import ActorId, BulkheadError, SeededRandom
from engine.narration import Narrator
from engine.rulesets import RULESETS
from engine.text import printable
from engine.world import Adventure
from saves.characters import find_character, is_file_name, load_character, store_character
from ui.cli.common import existing_path, language, language_option
from ui.lobby.characters import Characters, byline, record, sheet_of, stored
from ui.locales import LOCALES
from ui.plain.forms import fill_in
from ui.session import Session
from ui.session.commands.survivors import keep_survivors


@click.group("character", invoke_without_command=True)
@language_option
@click.pass_context
def command(context: click.Context) -> None:
    """Make and keep characters of your own. With no command, opens the creator in plain text."""
    if context.invoked_subcommand is None:
        with suppress(KeyboardInterrupt):
            fill_in(Characters(Narrator(language(), None, LOCALES)))


@command.command("random")
@click.option("--ruleset", type=click.Choice(list(RULESETS)), default=next(iter(RULESETS)), show_default=True)
@click.option("--name", default="", help="By default, a random one.")
@click.option("--seed", type=int, help="The same seed and options give the same character.")
@language_option
def random_(ruleset: str, name: str, seed: int | None) -> None:
    """Make a random character, within the budget, and keep it."""
    creator = Creator(ruleset)
    creator.name = " ".join(printable(name).split())
    creator.roll_all(SeededRandom(secrets.randbits(64) if seed is None else seed))
    character = creator.finish()
    file = store_character(character)
    _show(character)
    click.echo(Narrator(language()).text("character-stored", path=str(file), id=file.stem))


@command.command("list")
@language_option
def list_() -> None:
    """Your characters, each with the id that `play --character` takes."""
    words, found = Narrator(language()), list(stored())
    for file, one in found:
        if isinstance(one, Character):
            told = f"{byline(one, words.language)} ({one.ruleset}). {record(one, words.language)}".strip()
        else:
            told = words.say(one.phrase)
        click.echo(f"{printable(file.stem)}: {told}")
    if not found:
        click.echo(words.text("characters-none"), err=True)


@command.command()
@click.argument("name")
@language_option
def show(name: str) -> None:
    """A character's sheet, or what is wrong with its file. NAME is an id from the list, or a .toml file."""
    _show(load_character(find_character(name)))


@command.command()
@click.argument("file", type=existing_path)
@language_option
def keep(file: Path) -> None:
    """Keep the survivors of the finished game in a save FILE."""
    click.echo(Narrator(language()).say(keep_survivors(Session.review(file).game)))


def join_crew(adventure: Adventure, choices: Sequence[str], players: int) -> tuple[Adventure, list[list[ActorId]]]:
    """Adds each `ID[@PLACE]` to the crew. Returns the new adventure, and seats that take those characters first."""
    places = assign(adventure, [_parse_choice(choice) for choice in choices])
    recast = cast(adventure, places)
    crew = [*places, *(id_ for id_ in recast.scenario.starting_crew if id_ not in places)]
    if players > len(crew):
        raise BulkheadError("error-players", players=players, crew=len(crew))
    return recast, [[id_] for id_ in crew[:players]]


def _parse_choice(choice: str) -> tuple[Character, ActorId | None]:
    """Parses `ID[@PLACE]`. The id may be a path that contains an @."""
    name, at, place = choice.rpartition("@")
    if not at or is_file_name(choice):
        name, place = choice, ""
    return load_character(find_character(name)), place or None


def _show(character: Character) -> None:
    chosen = language()
    for line in filter(None, (byline(character, chosen), record(character, chosen), *sheet_of(character, chosen))):
        click.echo(line)
