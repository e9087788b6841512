"""A program in a real pseudo-terminal, timed from outside by what it writes there."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

BULKHEAD = [sys.executable, "-c", "from ui.cli import main; main()"]
"""As the `bulkhead` script starts it."""

_ROWS, _COLUMNS = 36, 120
_PATIENCE, _QUIET = 30, 0.1
"""In seconds: how long an answer may take, and the silence after which it is taken to be whole."""


class Terminal:
    """Times are in milliseconds, from the start of the program or from the latest key."""

    def __init__(self, command, **variables):
        ours, self._theirs = pty.openpty()
        self._ours = os.fdopen(ours, "r+b", buffering=0)
        fcntl.ioctl(self._theirs, termios.TIOCSWINSZ, struct.pack("HHHH", _ROWS, _COLUMNS, 0, 0))
        env = {**os.environ, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8", **variables}
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program is compiled once, and not at every start
        self._began = time.perf_counter()
        self._process = subprocess.Popen(command, stdin=self._theirs, stdout=self._theirs, stderr=self._theirs, env=env)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()
        self._ours.close()
        os.close(self._theirs)

    def until(self, text):
        shown, deadline = b"", time.monotonic() + _PATIENCE
        while text.encode() not in shown:
            if time.monotonic() > deadline or not (more := self._read(_PATIENCE)):  # a cursor blinks for ever
                raise TimeoutError(f"{self._process.args} never showed {text!r}: {shown[-500:]!r}")
            shown += more
        return self._elapsed()

    def until_still(self):
        """To the last byte before a silence."""
        took = self._elapsed()
        while self._read(_QUIET):
            took = self._elapsed()
        return took

    def press(self, keys):
        """Until the screen has answered in full."""
        while self._read(0):
            pass
        self._began = time.perf_counter()
        self._ours.write(keys.encode())
        self.until("\x1b")
        return self.until_still()

    def peak_memory(self):
        """The most that the program has held so far, in MB."""
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024

    def hang_up(self):
        """It is not the program's controlling terminal, so no SIGHUP is sent. Waits for the program to end."""
        self._ours.close()
        self._process.wait(_PATIENCE)

    def _read(self, seconds):
        return self._ours.read(65536) if select.select([self._ours], [], [], seconds)[0] else b""

    def _elapsed(self):
        return (time.perf_counter() - self._began) * 1000
