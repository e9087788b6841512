"""Writing and reading lines, at a terminal or through a pipe."""

import shutil
import sys
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager

import click

from engine.text import printable

_CLEAR = "\x1b[H\x1b[2J\x1b[3J"
"""The screen, and what has scrolled off it."""
_CLEAR_LINE = "\r\x1b[K"
_WIDEST = 100


def is_live() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def write(text: str, indent: str = "") -> None:
    """A pipe gets whole lines, and a terminal gets them wrapped at words."""
    if is_live():
        width = max(20, min(shutil.get_terminal_size().columns - 1, _WIDEST))
        wrapper = textwrap.TextWrapper(width, initial_indent=indent, subsequent_indent=indent * 2 + indent[:1])
        click.echo("\n".join(wrapper.fill(paragraph) for paragraph in text.split("\n")))
    else:
        click.echo(indent + text)


def clear() -> None:
    if is_live():
        click.echo(_CLEAR, nl=False)


@contextmanager
def above_prompt(prompt: str) -> Iterator[None]:
    """For writing while another thread is reading: what has been typed so far is put back afterwards."""
    if is_live():
        click.echo(_CLEAR_LINE, nl=False)
    yield
    if is_live():
        readline = sys.modules.get("readline")
        typed = readline.get_line_buffer() if readline else ""
        click.echo(prompt + ("" if typed.endswith("\n") else typed), nl=False)


def read(prompt: str) -> str | None:
    """`None` once the input has ended, or its terminal has gone."""
    try:
        if is_live():
            return input(prompt)
        line = sys.stdin.readline()
    except (EOFError, OSError):
        return None
    if line:  # so that a transcript reads as it would at a terminal
        click.echo(prompt + printable(line.rstrip("\r\n")))
    return line.rstrip("\r\n") if line else None
