"""From starting the process until its first screen is whole and still."""

import sys
import tempfile
from statistics import median

from engine.ai.bots.strategies import BOTS
from engine.loading.folders import BUNDLED
from engine.loading.loader import load
from tests.bench.ratio import FLAGSHIP, Ratio
from tests.terminal import BULKHEAD, Terminal
from ui.session import Session

RUNS = 15
LATE = 100
WARM_UPS = 2
"""They compile the source, fill the caches, and leave a game for the title screen to offer."""
EMPTY_APP = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    def compose(self):
        yield Static("Ready")

Empty().run()
"""
FIRST_STARTS = 3
PROMPT = "What does"
PLAY = [*BULKHEAD, "play", FLAGSHIP]


def time_start(text, command, home):
    """With no `BULKHEAD_HOME`, since a player's start has to find their folder."""
    with Terminal(command, BULKHEAD_HOME="", HOME=home, XDG_DATA_HOME=home) as terminal:
        terminal.until(text)
        return terminal.until_still()


def time_first_start(home):
    """As after an install, which compiles the source but fills none of the game's own caches."""
    for package in ("engine", "scenarios", "ui"):
        for cached in (BUNDLED.parent / package).glob("**/__pycache__/*.msgpack"):
            cached.unlink()
    return time_start(PROMPT, PLAY, home)


def late_save():
    """The careful bot's game, saved `LATE` answers in."""
    for seed in range(20):
        with Session.new(load(FLAGSHIP), language="en", seed=seed) as session:
            bot = BOTS["careful"](seed)
            for _ in range(LATE):
                if session.ask:
                    session.pick(*bot.choose(session.game.question, session.game.view))
            if session.ask:
                return session.path
    raise AssertionError("no game lasted that long")


def ratios():
    starts = {
        "An empty Textual app": ("Ready", [sys.executable, "-c", EMPTY_APP], None),
        "Start to the flagship's first prompt": (PROMPT, PLAY, 1.8),
        "The same, resumed": (PROMPT, [*BULKHEAD, "resume"], 1.8),
        f"The same, resumed after {LATE} answers": ("F1", [*BULKHEAD, "resume", late_save()], 1.8),
        "Start to the title screen": ("Turn 1", BULKHEAD, 1.4),
    }
    with tempfile.TemporaryDirectory() as home:
        runs = [
            [time_start(text, command, home) for text, command, _ in starts.values()] for _ in range(WARM_UPS + RUNS)
        ]
        first = median(time_first_start(home) for _ in range(FIRST_STARTS))
    (beside, empty), *others = zip(starts, map(median, zip(*runs[WARM_UPS:], strict=True)), strict=True)
    for what, took in others:
        yield Ratio(what, took, beside, empty, "ms", at_most=starts[what][2])
    yield Ratio("The first start after an install, to the first prompt", first, beside, empty, "ms")
