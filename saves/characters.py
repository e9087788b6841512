"""The player's own characters, a TOML file each. None is ever written over."""

from pathlib import Path

from engine.characters.character import Character, CharacterError, read, slug
from engine.content.diagnostics import ScenarioError
from engine.content.folders import home
from engine.content.sources import Source
from engine.core.errors import BulkheadError
from saves.errors import failing_as
from saves.folders import drafting, unused


def character_files() -> list[Path]:
    return sorted(_folder().glob("[!.]*.toml"), key=lambda file: file.stem)


def find_character(name: str) -> Path:
    """By the name of its file in the player's folder, or by its path."""
    files = {file.stem: file for file in character_files()}
    if name in files:
        return files[name]
    if name.endswith(".toml"):
        return Path(name)
    if slug(name) in files:
        return files[slug(name)]
    raise BulkheadError("character-unknown", name=name, count=len(files), known=", ".join(files))


def load_character(file: Path) -> Character:
    try:
        source = Source.read(file)
    except ScenarioError as error:
        raise CharacterError(error, str(file)) from None
    return read(source)


def store_character(character: Character) -> Path:
    """Under its name, with a number if that is taken. One that is there already is not stored twice."""
    content, path = character.toml().encode(), _folder() / f"{slug(character.id)}.toml"
    with failing_as("file-error", path):
        alike = (file for file in character_files() if file.stem.startswith(path.stem) and file.is_file())
        if same := next((file for file in alike if file.read_bytes() == content), None):
            return same
        path.parent.mkdir(parents=True, exist_ok=True)
        path = unused(path)
        with drafting(path) as draft:
            draft.write_bytes(content)
    return path


def delete_character(file: Path) -> None:
    with failing_as("file-error", file):
        file.unlink(missing_ok=True)


def _folder() -> Path:
    return home() / "characters"
