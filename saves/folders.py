"""Naming new files so that no old one is lost."""

import os
from pathlib import Path


def unused(path: Path) -> Path:
    """`path`, or the first of `name-2`, `name-3` and so on that nothing has taken."""
    candidate, number = path, 1
    while os.path.lexists(candidate):
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate
