"""Stores the player's own characters, one TOML file each. A file is never overwritten."""

from pathlib import Path

from engine.characters import Character, CharacterError, read, slug
from engine.core import BulkheadError
from engine.loading import ScenarioError, Source, as_saved, home, toml_files
from saves.atomic_write import make_folder_for, write_new
from saves.errors import failing_as
from saves.paths import typed_path, unused


def character_files() -> list[Path]:
    return sorted(toml_files(_folder()), key=lambda file: file.stem)


def find_character(name: str) -> Path:
    """Finds a character by its file name in the player's folder, or by its path, ignoring letter case."""
    files = {file.stem: file for file in character_files()}
    if name in files:
        return files[name]
    if is_file_name(name):
        path = typed_path(name)
        return as_saved(path) or as_saved(_folder() / path) or path
    for stem, file in files.items():
        if stem.casefold() in (name.casefold(), slug(name)):
            return file
    raise BulkheadError("character-unknown", name=name, count=len(files), known=", ".join(files))


def is_file_name(name: str) -> bool:
    return typed_path(name).suffix.lower() == ".toml"


def load_character(file: Path) -> Character:
    try:
        source = Source.read(file)
    except ScenarioError as error:
        raise CharacterError(error, str(file)) from None
    return read(source)


def store_character(character: Character) -> Path:
    """Saves it under its name, with a number if that is taken. An identical character is not stored twice."""
    content, path = character.toml(), _folder() / f"{slug(character.id)}.toml"
    with failing_as("file-error", path):
        alike = (file for file in character_files() if file.stem.startswith(path.stem) and file.is_file())
        if same := next((file for file in alike if file.read_bytes() == content.encode()), None):
            return same
    make_folder_for(path)
    return write_new(unused(path, lambda name: as_saved(name) is not None), content)


def delete_character(file: Path) -> None:
    with failing_as("file-error", file):
        file.unlink(missing_ok=True)


def _folder() -> Path:
    return home() / "characters"
