"""`bulkhead join`: takes a seat in a game that somebody hosts."""

import click

from ui.cli import front_ends as fronts
from ui.cli.common import language, language_option

_PATIENCE = 60
"""Seconds. Lines of text can wait for a host to be restarted, but the screens would freeze."""


@click.command()
@click.argument("link")
@language_option
@fronts.front_options
def command(*, link: str, plain: bool, as_json: bool) -> None:
    """Take the seat that LINK is for. The same link opens in a browser."""
    from ui.net.remote import join

    front = fronts.choose_front(plain=plain, as_json=as_json)
    seat = join(link, language()) if front == "screens" else join(link, language(), _PATIENCE)
    fronts.play(seat, front)
