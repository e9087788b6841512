"""From starting the process to the first full screen, in a real pseudo-terminal."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time
from statistics import median

from tests.bench.ratio import FLAGSHIP, Ratio

RUNS = 15
BULKHEAD = [sys.executable, "-m", "ui.cli"]
EMPTY_APP = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    def compose(self):
        yield Static("Ready")

Empty().run()
"""


def time_until(text, command):
    """In milliseconds."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 36, 120, 0, 0))
    env = {**os.environ, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # or every start would compile the source
    began, shown = time.perf_counter(), b""
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=env) as process:
        try:
            while text.encode() not in shown:
                if not select.select([ours], [], [], 20)[0]:
                    raise TimeoutError(f"{command} never showed {text!r}: {shown[-500:]!r}")
                shown += os.read(ours, 65536)
            return (time.perf_counter() - began) * 1000
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)


def ratios():
    starts = {
        "An empty Textual app": ("Ready", [sys.executable, "-c", EMPTY_APP]),
        "Start to the title screen": ("Settings", BULKHEAD),
        "Start to the flagship's first prompt": ("Turn 1", [*BULKHEAD, "play", FLAGSHIP, "--players", "1"]),
        "The same, resumed": ("Turn 1", [*BULKHEAD, "resume"]),
    }
    runs = [[time_until(*start) for start in starts.values()] for _ in range(RUNS)]
    (beside, empty), *others = zip(starts, map(median, zip(*runs, strict=True)), strict=True)
    for (what, took), aim in zip(others, (1.4, 4, 4), strict=True):
        yield Ratio(what, took, beside, empty, "ms", at_most=aim)
