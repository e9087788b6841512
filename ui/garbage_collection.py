"""Keeps Python's cycle collector from slowing the start, when nearly all that is made lasts as long as the program."""

import gc


def hold() -> None:
    gc.disable()


def release() -> None:
    """Freezes all objects made so far, or the first key press would wait while they were searched for cycles."""
    if not gc.isenabled():
        gc.freeze()
        gc.set_threshold(5_000, 2, 100)  # a collection of more objects would be felt as a pause
        gc.enable()
