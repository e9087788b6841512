"""Lists the scenarios available to play. The title screen uses it, so it must not import the models."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from engine.core.ids import LANGUAGES, Language
from engine.loading.diagnostics.faults import ScenarioError
from engine.loading.folders import BUNDLED, find_scenario, home, main_files
from engine.loading.toml.draft import Draft
from engine.loading.toml.merging import is_translated
from engine.loading.toml.sources import Source
from engine.model.spelling import fold
from engine.text.control_characters import printable

PROSE_KEYS = {"title", "summary", "intro", "text", "again", "say", "label", "hiding", "role", "sealed", "refusal"}
PROSE_KEYS |= {"lines", "answers", "weakness", "demand", "sounds", "spoor"}
"""The keys that hold text for players. A test checks this set against the models."""


@dataclass(frozen=True, slots=True)
class Listing:
    id: str
    """The name of its folder or file, which `load` takes."""
    title: Mapping[Language, str]
    summary: Mapping[Language, str]
    ruleset: str
    """Empty if its files cannot be read."""
    path: Path
    languages: tuple[Language, ...]
    """The languages that all of its text is in."""
    bundled: bool


def listings() -> list[Listing]:
    """The bundled scenarios and then the user's. A broken one is listed too, so that loading it shows its errors."""
    folders = (BUNDLED, home() / "scenarios")
    return [_listing(name, file, folder == BUNDLED) for folder in folders for name, file in main_files(folder).items()]


def _listing(name: str, file: Path, bundled: bool) -> Listing:
    try:
        written = Draft(Source.read(find_scenario(file)), ruleset=None).written
    except ScenarioError:
        written = {}
    own = _word(written, "language") or "en"
    missing = set(_missing_languages(written, own, "")) if written else set(LANGUAGES)
    return Listing(
        printable(name),
        _by_language(written.get("title"), own, name),
        _by_language(written.get("summary"), own, ""),
        _word(written, "ruleset"),
        file,
        tuple(language for language in LANGUAGES if language not in missing),
        bundled,
    )


def _word(written: Mapping[str, object], key: str) -> str:
    word = written.get(key)
    return printable(fold(word).replace("_", "-")) if isinstance(word, str) else ""


def _by_language(text: object, own: str, default: str) -> dict[Language, str]:
    texts = {key: one for key, one in (text if isinstance(text, dict) else {own: text}).items() if isinstance(one, str)}
    fallback = texts.get(own) or next(iter(texts.values()), default)
    return {language: printable(texts.get(language, fallback).strip()) for language in LANGUAGES}


def _missing_languages(value: object, own: str, key: str) -> Iterator[Language]:
    """The languages that some text is not in. A name with a capital is a proper name, and needs no translation."""
    if isinstance(value, dict) and is_translated(value):
        given = [language for language, text in value.items() if str(text).strip()] or value
        yield from (language for language in LANGUAGES if language not in given)
    elif isinstance(value, dict) and key == "name":
        yield from _missing_languages(value.get("text"), own, key)
    elif isinstance(value, dict):
        for inner, part in value.items() if key != "vars" else ():
            yield from _missing_languages(part, own, key if key == "lines" else inner)
    elif isinstance(value, list):
        for part in value:
            yield from _missing_languages(part, own, key)
    elif isinstance(value, str) and (key in PROSE_KEYS or (key == "name" and not value[:1].isupper())):
        yield from (language for language in LANGUAGES if language != own)
