"""The user's own folder."""

import os
from pathlib import Path


def home() -> Path:
    """The folder for the user's saves, settings, scenarios, libraries and catalogues."""
    if chosen := os.environ.get("BULKHEAD_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path  # slow to import

    return user_data_path("bulkhead", appauthor=False)
