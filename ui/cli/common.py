"""Shared by the subcommands: lazy imports, the language option, path arguments and error output."""

import io
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from os import PathLike, fspath
from pathlib import Path

import click

from engine import campaign
from engine.core import LANGUAGES, BulkheadError, Language, language_code, quote
from engine.loading import as_saved
from engine.narration import Narrator
from engine.text import read_user_messages
from saves.errors import cause_of
from saves.paths import typed_path
from ui.settings import choose_language, settings_faults

FOR_PLAYERS = ("play", "resume", "host", "join", "replay", "list", "campaign", "character", "rules", "odds")
FOR_AUTHORS = ("new", "generate", "check", "test", "sim", "map", "pack", "catalogue", "schema")

_LANGUAGE = "bulkhead.language"
_WARNED = "bulkhead.warned"


class LazyGroup(click.Group):
    """Imports a subcommand only when it is run, to keep start-up fast."""

    def modules(self) -> dict[str, str]:
        """For each subcommand, the module that defines it as `command`."""
        return {name: f"ui.cli.{name}" for name in (*FOR_PLAYERS, *FOR_AUTHORS)}

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.modules())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = self.modules().get(cmd_name)
        command: click.Command | None = import_module(module).command if module else None
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BulkheadError as error:
            from ui.error_messages import explain

            print_errors(explain(error, Narrator(language())))
        except BrokenPipeError:
            raise  # click exits silently
        except OSError as error:
            key = "file-error" if error.filename else "output-error"
            print_errors([Narrator(language()).text(key, path=str(error.filename), cause=cause_of(error))])
        raise SystemExit(1)


class LanguageCode(click.ParamType[Language]):
    name = "code"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> Language:
        return language_code(value) or self.fail(f"{value!r} is not a language code, such as en, es or fr.", param, ctx)


def _note_language(context: click.Context, _: click.Parameter, value: str | None) -> None:
    if value:
        context.meta[_LANGUAGE] = value


language_option = click.option(
    "--lang",
    type=LanguageCode(),
    callback=_note_language,
    expose_value=False,
    help="The language's code, such as en or es. By default that of your settings, or of your locale.",
)
"""Adds `--lang` to a command, which reads it with `language()`."""


def asked_language() -> Language | None:
    asked: Language | None = click.get_current_context().meta.get(_LANGUAGE)
    return asked


def language() -> Language:
    """The language to use. It reads the settings, so it also warns of any problems in them."""
    chosen = choose_language(asked_language())
    warn_of_settings(chosen)
    return chosen


def warn_of_settings(lang: Language) -> None:
    """Also of errors in the user's catalogue for the language. Warns at most once per run."""
    meta = click.get_current_context().meta
    if not meta.get(_WARNED):
        meta[_WARNED] = True
        print_errors(Narrator(lang).say(fault) for fault in settings_faults())
        if lang not in LANGUAGES:
            from engine.loading import catalogue_errors, describe

            print_errors(describe([error], lang) for error in catalogue_errors(read_user_messages(lang)))


class TypedPath(click.Path):
    """A path with `~` expanded and quotes removed. Not every shell does that, and none does after `--option=`."""

    def convert(self, value: str | PathLike[str], param: click.Parameter | None, ctx: click.Context | None) -> Path:
        path = typed_path(fspath(value))
        super().convert(path, param, ctx)
        return path


def existing_path(text: str) -> Path:
    """The path of a file to read, found in any letter case."""
    path = typed_path(text)
    return as_saved(path) or path


def scenario_source(text: str) -> str:
    return str(typed_path(text)) if text else text


@contextmanager
def refusing_campaigns(source: str) -> Iterator[None]:
    """Says that `source` is a campaign, in place of the errors that it has as a scenario."""
    try:
        yield
    except BulkheadError as error:
        if campaign.is_campaign(source):  # asked only now, as it is slow to import
            raise BulkheadError("campaign-for-scenario", source=quote(source)) from error
        raise


def print_errors(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(line, err=True)


def echo_json(data: object) -> None:
    """One line, in ASCII, so that it is the same bytes in any locale."""
    click.echo(json.dumps(data))


def use_safe_streams() -> None:
    """Replaces characters that the terminal cannot encode or decode, so that they never end a game."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
