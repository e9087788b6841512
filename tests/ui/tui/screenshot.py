"""Plays the first mission until something is close, and draws the real screen: `python -m tests.ui.tui.screenshot`."""

import asyncio
import os
import re
import tempfile
from contextlib import suppress
from html import escape
from pathlib import Path

from engine.core.errors import BulkheadError
from engine.game.game import Game
from engine.loading.loader import load
from tests.ui.tui.driver import LARGE, running
from ui.session import Session

TARGET = Path(__file__).parents[3] / "docs" / "images" / "game.svg"
ROUTE = ["go east", "take the tracker", "go to the junction", "ping", "go to the gallery", "go to the pump room"]
ROUTE += ["free the pump", "go to the workshop, then ping"]
WIDE, HIGH, MARGIN = 9, 18, 10
DOTS = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))


def tense_moment():
    """The pump has just been started, and the next sweep finds what heard it."""
    adventure = load("cold-start")
    for seed in range(40):
        session = Session.around(Game.new(adventure, seed=seed), "en")
        with suppress(BulkheadError):
            for command in ROUTE:
                session.command(command)
                while session.ask and session.ask.kind not in ("turn", "action"):
                    session.pick(max(session.game.question.options, key=lambda option: option.merit).id)
            if session.view.mode == "stealth" and any(not blip.age for blip in session.view.blips):
                return session
    raise AssertionError("nothing came close")


def block(left, top, width, colour):
    return f'<path d="M{left} {top}h{width}v{HIGH}H{left}z" fill="{colour}" shape-rendering="crispEdges"/>'


def shapes(segment, column, row):
    """Braille and half blocks are drawn, and each word is placed, so that the viewer's font hardly matters."""
    style, left, top = segment.style, MARGIN + column * WIDE, MARGIN + row * HIGH
    ink, ground = ((colour or style.bgcolor).get_truecolor().hex for colour in (style.color, style.bgcolor))
    ink, ground = (ground, ink) if style.reverse else (ink, ground)
    yield block(left, top, segment.cell_length * WIDE, ground)
    font = ' font-weight="bold"' * bool(style.bold) + ' font-style="italic"' * bool(style.italic)
    for found in re.finditer(r"[!-~]+|[^ ]", segment.text):
        x, word = left + found.start() * WIDE, found[0]
        if "\u2800" <= word <= "\u28ff":
            for i, j in (dot for bit, dot in enumerate(DOTS) if ord(word) >> bit & 1):
                yield f'<circle cx="{x + 2.25 + 4.5 * i}" cy="{top + 2.25 + 4.5 * j}" r="1.3" fill="{ink}"/>'
        elif word in "▐▌":
            yield block(x + 4 * (word == "▐"), top, 5, ink)
        else:
            length = len(word) * WIDE
            yield f'<text x="{x}" y="{top + 14}" textLength="{length}" fill="{ink}"{font}>{escape(word)}</text>'


async def picture(session):
    async with running(session, LARGE) as player:
        player.screen.skip_animation()
        await player.settle()
        strips, ground = player.strips, player.app.current_theme.background
    width, height = LARGE[0] * WIDE + 2 * MARGIN, LARGE[1] * HIGH + 2 * MARGIN
    font = 'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15"'
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" {font}>']
    parts.append(f'<rect width="{width}" height="{height}" rx="8" fill="{ground}"/>')
    for row, strip in enumerate(strips):
        column = 0
        for segment in strip.simplify():
            parts += shapes(segment, column, row)
            column += segment.cell_length
    return "\n".join([*parts, "</svg>\n"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["BULKHEAD_HOME"]:
        TARGET.parent.mkdir(exist_ok=True)
        TARGET.write_text(asyncio.run(picture(tense_moment())), "utf-8")
