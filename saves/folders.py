"""Where a player's own files go."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """Holds `saves/`, `scenarios/`, `reports/` and the settings. It may not exist yet."""
    override = os.environ.get("BULKHEAD_HOME")
    return Path(override) if override else user_data_path("bulkhead", appauthor=False)


def unused(path: Path) -> Path:
    """`path`, or the first of `name-2`, `name-3` and so on that nothing has taken."""
    candidate, number = path, 1
    while os.path.lexists(candidate):
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate
