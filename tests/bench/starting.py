"""From starting the process until its first screen is whole and still."""

import sys
import tempfile
from statistics import median

from tests.bench.ratio import FLAGSHIP, Ratio
from tests.terminal import BULKHEAD, Terminal

RUNS = 25
WARM_UPS = 2
"""They compile the source, and leave a game for the title screen to offer."""
EMPTY_APP = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    def compose(self):
        yield Static("Ready")

Empty().run()
"""
STARTS = {
    "An empty Textual app": ("Ready", [sys.executable, "-c", EMPTY_APP]),
    "Start to the flagship's first prompt": ("What does", [*BULKHEAD, "play", FLAGSHIP]),
    "The same, resumed": ("What does", [*BULKHEAD, "resume"]),
    "Start to the title screen": ("Turn 1", BULKHEAD),
}


def time_start(text, command, home):
    """With no `BULKHEAD_HOME`, since a player's start has to find their folder."""
    with Terminal(command, BULKHEAD_HOME="", HOME=home, XDG_DATA_HOME=home) as terminal:
        terminal.until(text)
        return terminal.until_still()


def ratios():
    with tempfile.TemporaryDirectory() as home:
        runs = [[time_start(*start, home) for start in STARTS.values()] for _ in range(WARM_UPS + RUNS)]
    (beside, empty), *others = zip(STARTS, map(median, zip(*runs[WARM_UPS:], strict=True)), strict=True)
    for (what, took), aim in zip(others, (4, 4, 1.4), strict=True):
        yield Ratio(what, took, beside, empty, "ms", at_most=aim)
