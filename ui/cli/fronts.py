"""Handing a game to one of the three front ends."""

from ui.cli.plumbing import language


def open_title_screen() -> None:
    from ui.tui.app import run

    run(None, language())
