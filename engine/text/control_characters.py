"""Makes any text safe to print."""

import re

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Replaces control characters, which must never reach the terminal."""
    return _CONTROL.sub("\ufffd", text.replace("\r\n", "\n").replace("\t", " "))
