"""Handing a game to one of the three front ends."""

from __future__ import annotations

import os
import shlex
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Literal, TypeVar

import click

from engine.core.errors import BulkheadError
from engine.words.narrator import printable
from ui.cli.plumbing import complain, language

if TYPE_CHECKING:
    from ui.session import Session

F = TypeVar("F", bound=Callable[..., object])
Front = Literal["screens", "plain", "json"]


def front_options(command: F) -> F:
    plain = click.option("--plain", is_flag=True, help="Lines of text, for screen readers and pipes.")
    return plain(
        click.option("--json", "as_json", is_flag=True, help="One line of JSON each way, for programs.")(command)
    )


def choose_front(*, plain: bool, as_json: bool = False) -> Front:
    """The screens need a terminal, so anything else gets plain text."""
    if plain and as_json:
        raise click.UsageError("--plain and --json cannot be used together.")
    capable = sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    return "json" if as_json else "plain" if plain or not capable else "screens"


def open_title_screen() -> None:
    if choose_front(plain=False) == "screens":
        from ui.tui.app import run

        run(None, language())
    else:
        click.echo(click.get_current_context().get_help())


def play(session: Session, front: Front) -> None:
    """Every prompt is saved before it is shown, so Ctrl-C is as good a way to leave as any."""
    began_in = session.path
    with session, suppress(KeyboardInterrupt):
        try:
            _run(session, front)
        except (BulkheadError, OSError):
            raise
        except Exception as fault:
            raise BulkheadError("quoted", text=session.report(fault)) from fault
    text = session.narrator.text
    if session.trouble:
        complain([text("save-lost", trouble=session.trouble)])
        raise SystemExit(1)
    if session.game.question and session.path and (front != "json" or session.path != began_in):
        complain([text("save-kept", path=printable(shlex.quote(str(session.path))))])


def _run(session: Session, front: Front) -> None:
    if front == "json":
        from ui.json_lines import serve

        serve(session, sys.stdin.buffer)
    elif front == "plain":
        from ui.plain import Plain

        Plain(session).play()
    else:
        from ui.tui.app import run

        run(session, session.language)
