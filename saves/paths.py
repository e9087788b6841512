"""Reads typed paths, and finds unused file names."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_QUOTES = ('""', "''", "“”", "‘’", "«»")


def unquoted(text: str) -> str:
    text = text.strip()
    return text[1:-1].strip() if len(text) > 1 and text[0] + text[-1] in _QUOTES else text


def typed_path(text: str) -> Path:
    """Reads a path as a shell would: it removes quotes and expands `~`."""
    bare = unquoted(text)
    if os.sep == "/":
        bare = bare.replace("\\ ", " ")  # as a terminal pastes a file that is dragged onto it
    return Path(os.path.expanduser(bare))  # noqa: PTH111 - pathlib raises for a name such as ~draft.md


def unused(path: Path, is_taken: Callable[[Path], bool] = os.path.lexists) -> Path:
    """`path`, or the first of `name-2`, `name-3` and so on that nothing has taken."""
    candidate, number = path, 1
    while is_taken(candidate):
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate


def claim(path: Path, is_taken: Callable[[Path], bool] = os.path.lexists) -> Path:
    """Like `unused`, but also creates the empty file, so that no other program takes the name."""
    while True:
        with suppress(FileExistsError):
            free = unused(path, is_taken)
            free.touch(exist_ok=False)
            return free
