"""A program that plays the samples on its input, or exits with 1.

It is a process of its own because sound libraries write to descriptor 2, on which Textual draws the screen.
"""

import sys
import time

import miniaudio

_BUFFER_MS = 40
_DRAIN_SECONDS = 0.3


def play(samples: bytes, rate: int, backends: list[miniaudio.Backend]) -> None:
    """The samples are mono and 16-bit."""
    with miniaudio.PlaybackDevice(nchannels=1, sample_rate=rate, buffersize_msec=_BUFFER_MS, backends=backends) as out:
        out.start(miniaudio.stream_raw_pcm_memory(samples, 1, 2))
        time.sleep(len(samples) / 2 / rate + _DRAIN_SECONDS)


if __name__ == "__main__":
    audible = [backend for backend in miniaudio.get_enabled_backends() if backend is not miniaudio.Backend.NULL]
    play(sys.stdin.buffer.read(), int(sys.argv[1]), audible)
