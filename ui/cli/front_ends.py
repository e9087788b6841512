"""Chooses one of the three front ends, and runs a game in it."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Literal, Protocol, TypeVar

import click

from engine.core import BulkheadError, quote
from engine.text import printable
from ui import garbage_collection as collector
from ui.cli.common import language, print_errors, warn_of_settings

if TYPE_CHECKING:
    from ui.session import Seat, Session

F = TypeVar("F", bound=Callable[..., object])
Front = Literal["screens", "plain", "json"]


class _FrontEnd(Protocol):
    @property
    def session(self) -> Seat | None:
        """The current game, which may differ from the one that it started with."""

    def play(self) -> None: ...


def front_options(command: F) -> F:
    plain = click.option("--plain", is_flag=True, help="Lines of text, for screen readers and pipes.")
    return plain(
        click.option("--json", "as_json", is_flag=True, help="One line of JSON each way, for programs.")(command)
    )


def choose_front(*, plain: bool, as_json: bool = False) -> Front:
    """The TUI needs a terminal. Without one, the front end is plain text."""
    if plain and as_json:
        raise click.UsageError("--plain and --json cannot be used together.")
    capable = sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    return "json" if as_json else "plain" if plain or not capable else "screens"


def play(session: Seat | None, front: Front) -> None:
    """With no session, starts at the title screen. Each prompt is saved before it is shown, so Ctrl-C is safe."""
    hosted = _hosted_here(session)
    began_in = hosted and hosted.path
    try:
        if session:
            warn_of_settings(session.language)
        stage = _front_end(session, front)
        try:
            with suppress(KeyboardInterrupt):
                stage.play()
        finally:
            session = stage.session  # the player may have opened another game
    except (BulkheadError, OSError):
        raise
    except Exception as fault:
        if not (hosted := _hosted_here(session)):
            raise
        raise BulkheadError("quoted", text=hosted.report(fault)) from fault
    finally:
        if session:
            session.close()
    if hosted := _hosted_here(session):
        _close(hosted, quietly=front == "json" and hosted.path == began_in)


def _hosted_here(seat: Seat | None) -> Session | None:
    if seat is None:
        return None
    from ui.session import Session

    return seat if isinstance(seat, Session) else None


def _close(session: Session, *, quietly: bool) -> None:
    text = session.narrator.text
    if session.trouble:
        print_errors([text("save-lost", trouble=session.trouble)])
        raise SystemExit(1)
    if session.game.question and session.path and not quietly:
        key = "net-save-kept" if session.role == "host" else "save-kept"
        print_errors([text(key, path=printable(quote(str(session.path))))])


def _front_end(session: Seat | None, front: Front) -> _FrontEnd:
    if front == "screens":
        from ui.tui.app import Bulkhead

        return Bulkhead(session, session.language if session else language())
    collector.release()  # the screens do so once they have been painted
    if session is None:
        from ui.plain.lobby import Lobby

        return Lobby(language())
    if front == "plain" and session.role != "local":
        from ui.plain.networked import NetworkedPlain

        return NetworkedPlain(session)
    if front == "plain":
        from ui.plain.game_loop import Plain

        return Plain(session)
    if session.role == "host":
        from ui.json.hosting import HostingLines

        return HostingLines(session)
    if session.role == "guest":
        from ui.json.joined import JoinedLines

        return JoinedLines(session)
    from ui.json.lines import JsonLines

    return JsonLines(session, sys.stdin.buffer)
