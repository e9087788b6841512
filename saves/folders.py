"""Naming and writing files so that no old one is lost, and no new one is left half made."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def unused(path: Path) -> Path:
    """`path`, or the first of `name-2`, `name-3` and so on that nothing has taken."""
    candidate, number = path, 1
    while os.path.lexists(candidate):
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """A file to write, which takes the place of `path` only if it is finished."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
