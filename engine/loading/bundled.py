"""The cache of a bundled scenario's document, which spares reading and validating its files at each start."""

from pathlib import Path

import engine
from engine.core import Cache, beside, library_files, stamps, stamps_under
from engine.loading.folders import BUNDLED

_LIBRARIES = ("msgspec", "pydantic", "tomli")


def cache_of(main: Path) -> Cache[dict[str, object]] | None:
    """`None` for a scenario that is not bundled. Any change to its files, the library or the engine empties it."""
    if BUNDLED not in (main.parent, main.parent.parent) or main.parent.name == "..":
        return None
    files = [stamps_under(folder, (".toml",)) for folder in (main.parent, BUNDLED / "library")]
    key = files, stamps_under(Path(engine.__file__).parent, (".py", ".json")), stamps(library_files(*_LIBRARIES))
    return Cache(beside(main), dict[str, object], key)
