"""The names of a scenario's files, and how they are shown."""

from pathlib import Path, PurePath

MAIN_FILE = "scenario.toml"
CAMPAIGN_FILE = "campaign.toml"
PACKED_LIBRARIES = "packed-libraries"
"""The folder, beside the main file, in which `pack` puts copies of the libraries that a scenario names."""

ZIPS: dict[Path, Path] = {}
"""The zip that each temporary folder was unpacked from."""


def holds_tests(file: PurePath) -> bool:
    return file.name.lower() == "tests.toml" or file.name.lower().endswith(".tests.toml")


def zip_of(file: Path) -> Path | None:
    """The zip that this file was unpacked from, if any. Writing to such a file would be in vain."""
    return next((ZIPS[folder] for folder in file.parents if folder in ZIPS), None)


def shown_path(file: Path) -> Path:
    """An unpacked file is shown as if its zip were a folder: `relay.zip/scenario.toml`."""
    return next((ZIPS[folder] / file.relative_to(folder) for folder in file.parents if folder in ZIPS), file)
