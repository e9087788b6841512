"""Catalogues that the user supplies, in `locales/<language>/*.ftl` of their folder."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from engine.core import LANGUAGES, Language, home, language_code
from engine.text.messages import Message

MAX_CATALOGUE_BYTES = 3_000_000


class Place(NamedTuple):
    file: Path
    line: int = 1
    column: int = 1
    source: str = ""


@dataclass(slots=True)
class UserMessages:
    messages: dict[str, Message] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    errors: list[tuple[Place, str]] = field(default_factory=list)
    """Each with the parser's reason, which is empty if the file could not be read at all."""


def catalogue_folder(language: Language) -> Path:
    return _folders().get(language, home() / "locales" / language)


def available_languages() -> tuple[Language, ...]:
    """The bundled languages, and those that the user has a catalogue for."""
    return (*LANGUAGES, *(language for language in _folders() if language not in LANGUAGES))


def _folders() -> dict[Language, Path]:
    folders = sorted((home() / "locales").glob("[!.]*/"))
    return {code: folder for folder in folders if (code := language_code(folder.name))}


def read_user_messages(language: Language) -> UserMessages:
    """Never raises: the messages that can be read are used, and the rest are reported."""
    found = UserMessages()
    for file in sorted(catalogue_folder(language).glob("[!.]*.[fF][tT][lL]")):
        try:
            _add(found, file, _text_of(file))
        except (OSError, ValueError, RecursionError):
            found.errors.append((Place(file), ""))
    return found


def _text_of(file: Path) -> str:
    if not file.is_file() or file.stat().st_size > MAX_CATALOGUE_BYTES:
        raise ValueError(file)
    raw = file.read_bytes()
    text = raw.decode("utf-16" if raw.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _add(found: UserMessages, file: Path, text: str) -> None:
    from engine.text.fluent_reader import parse_leniently

    def place(offset: int) -> Place:
        start, end = text.rfind("\n", 0, offset) + 1, text.find("\n", offset)
        return Place(file, text.count("\n", 0, offset) + 1, offset - start + 1, text[start : end if end >= 0 else None])

    messages, offsets, errors = parse_leniently(text)
    found.messages |= messages
    found.places |= {key: place(offset) for key, offset in offsets.items()}
    found.errors += [(place(offset), reason) for offset, reason in errors]
