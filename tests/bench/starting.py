"""From starting the process until its first screen is whole and still."""

import os
import sys
import tempfile
from pathlib import Path
from statistics import median
from unittest.mock import patch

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
COLD_RUNS = 3
PROMPT = "What does"
PLAY = PROMPT, [*BULKHEAD, "play", FLAGSHIP]


def time_start(text, command):
    with Terminal(command) as terminal:
        terminal.until(text)
        return terminal.until_still()


def time_without_caches(folders, text, command):
    for folder in folders:
        for cached in folder.glob("**/*.msgpack"):
            cached.unlink()
    return time_start(text, command)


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
    """With no `BULKHEAD_HOME`, since a player's start has to find their folder."""
    with tempfile.TemporaryDirectory() as user, patch.dict(os.environ, BULKHEAD_HOME="", HOME=user, XDG_DATA_HOME=user):
        late = "F1", [*BULKHEAD, "resume", late_save()]
        starts = {
            "An empty Textual app": (("Ready", [sys.executable, "-c", EMPTY_APP]), None),
            "Start to the flagship's first prompt": (PLAY, 1.8),
            "The same, resumed": ((PROMPT, [*BULKHEAD, "resume"]), 1.8),
            f"The same, resumed after {LATE} answers": (late, 1.8),
            "Start to the title screen": (("Turn ", BULKHEAD), 1.4),
        }
        runs = [[time_start(*start) for start, _ in starts.values()] for _ in range(WARM_UPS + RUNS)]
        packages = [BUNDLED.parent / name for name in ("engine", "scenarios", "ui")]
        cold = {
            "That late resume with no cache of its story, as after a crash": ([Path(user)], *late),
            "The first start after an install, which has compiled the source": (packages, *PLAY),
        }
        colds = {what: median(time_without_caches(*how) for _ in range(COLD_RUNS)) for what, how in cold.items()}
    (beside, empty), *others = zip(starts, map(median, zip(*runs[WARM_UPS:], strict=True)), strict=True)
    for what, took in others:
        yield Ratio(what, took, beside, empty, "ms", at_most=starts[what][1])
    for what, took in colds.items():
        yield Ratio(what, took, beside, empty, "ms")
