"""Keeps Python's cycle collector from slowing the start, when nearly all that is made lasts as long as the program."""

import gc


def hold() -> None:
    gc.disable()


def release() -> None:
    """What has been made so far is never searched for cycles, so that the first keys do not pay for it instead."""
    if not gc.isenabled():
        gc.freeze()
        gc.set_threshold(5_000, 2, 100)  # a collection of more objects would be felt as a pause
        gc.enable()
