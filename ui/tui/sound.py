"""The tracker's sound: a tick, and a note for each blip as the beam passes it. It needs the `sound` extra."""

import asyncio
import sys
from array import array
from collections.abc import Iterable
from importlib.util import find_spec
from math import sin, tau
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import NamedTuple

from engine.core import BulkheadError

RATE = 22_050
SPEAKER = Path(__file__).with_name("sound_player.py")
_NEAREST_PITCH, _FARTHEST_PITCH, _NOTE_SECONDS = 1320, 660, 0.28
_LOUDEST, _VOLUME = 2**15 - 1, 0.25


class Note(NamedTuple):
    pitch: float
    start: float
    seconds: float


TICK = Note(180, 0, 0.06)


def blip_note(start: float, out: float) -> Note:
    """`out` is from 0 (here) to 1 (at the limit of the range)."""
    return Note(_NEAREST_PITCH + out * (_FARTHEST_PITCH - _NEAREST_PITCH), start, _NOTE_SECONDS)


def samples_of(notes: Iterable[Note]) -> bytes:
    """Each note dies away to a hundredth of its volume."""
    mixed: list[float] = []
    for pitch, start, seconds in notes:
        first, length = int(start * RATE), int(seconds * RATE)
        mixed += [0] * (first + length - len(mixed))
        for at in range(length):
            mixed[first + at] += _VOLUME * 0.01 ** (at / length) * sin(tau * pitch * at / RATE)
    return array("h", (int(_LOUDEST * max(-1, min(1, level))) for level in mixed)).tobytes()


async def play(notes: Iterable[Note]) -> None:
    if not find_spec("miniaudio"):
        raise BulkheadError("tui-sound-missing")
    command = (sys.executable, "-P", SPEAKER, str(RATE))  # -P, or its neighbours would hide modules of the same names
    speaker = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL)
    await speaker.communicate(samples_of(notes))
    if speaker.returncode:
        raise BulkheadError("tui-sound-no-device")
