"""Colours terminal text, unless NO_COLOR is set."""

import os

import click


def ink(text: str, colour: str | None = None, *, bold: bool = False) -> str:
    """`click.echo` removes the colour if the output is not a terminal."""
    return text if os.environ.get("NO_COLOR") else click.style(text, fg=colour, bold=bold)
