"""The cache of a bundled scenario's document, which spares reading and validating its files at each start."""

from pathlib import Path

import engine
from engine.core.cache import Cache, files_under, library_files, stamps
from engine.loading.folders import BUNDLED

_LIBRARIES = ("msgspec", "pydantic", "tomli")


def cache_of(main: Path) -> Cache[dict[str, object]] | None:
    """`None` for a scenario that is not bundled. Any change to the engine or to a bundled scenario empties it."""
    if BUNDLED not in (main.parent, main.parent.parent) or main.parent.name == "..":
        return None
    program = files_under(Path(engine.__file__).parent, (".py", ".json", ".ftl"))
    key = stamps([*program, *files_under(BUNDLED, (".toml",)), *library_files(*_LIBRARIES)])
    return Cache(main, dict[str, object], key)
