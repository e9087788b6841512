"""Keeps Python's cycle collector from slowing the start, when nearly all that is made lasts as long as the program."""

import gc


def hold() -> None:
    gc.disable()


def release() -> None:
    """What has been made so far is never searched for cycles, so that the first keys do not pay for it instead."""
    if not gc.isenabled():
        gc.freeze()
        gc.enable()
