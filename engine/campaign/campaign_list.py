"""Finds campaigns on disk. The title screen and the command line use it, so it must not import the models."""

import re
from contextlib import suppress
from pathlib import Path

from engine.loading.diagnostics.faults import ScenarioError, refusal
from engine.loading.file_names import CAMPAIGN_FILE, holds_tests
from engine.loading.folders import BUNDLED, as_saved, home, toml_files
from engine.loading.toml.sources import Source, read_text

USUAL = "arrears"
"""The campaign that `campaign new` starts by default."""

_MISSIONS = re.compile(r"^[ \t]*\[?[ \t]*missions[ \t]*[.\]=]", re.IGNORECASE | re.MULTILINE)


def installed() -> dict[str, Path]:
    """The main file of each bundled campaign and of each of the user's, by the name of its folder or file."""
    found: dict[str, Path] = {}
    for folder in (home() / "campaigns", BUNDLED / "campaigns"):
        found |= {file.stem: file for file in toml_files(folder) if not holds_tests(file)}
        found |= {
            inner.name: main for inner in sorted(folder.glob("[!.]*/")) if (main := as_saved(inner / CAMPAIGN_FILE))
        }
    return found


def find_campaign(source: str | Path) -> Path:
    """The main file of a campaign, given as a file, a folder or the name of an installed one."""
    if file := _main_file(source):
        return file
    raise refusal("no-such-campaign", source, list(installed()), value=str(source))


def is_campaign(source: str | Path) -> bool:
    """A file of any name is a campaign if it has `missions`, which no scenario may."""
    file = _main_file(source)
    if file is None or file.name.lower() == CAMPAIGN_FILE:
        return file is not None
    with suppress(ScenarioError):
        return bool(_MISSIONS.search(read_text(file))) and "missions" in Source.read(file).data
    return False


def _main_file(source: str | Path) -> Path | None:
    path = as_saved(Path(source))
    if path:
        return as_saved(path / CAMPAIGN_FILE) if path.is_dir() else path
    return installed().get(str(source).lower())
