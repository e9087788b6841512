"""Lists the scenarios available to play. The title screen uses it, so it must not import the models."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from engine.core import LANGUAGES, Language, Phrase, Prose, language_code, say
from engine.loading.diagnostics.faults import ScenarioError
from engine.loading.folders import BUNDLED, find_scenario, home, main_files
from engine.loading.toml.merged_document import FILE_KEYS, Draft
from engine.loading.toml.merging import is_translated
from engine.loading.toml.sources import Source
from engine.model.id_matching import fold
from engine.text.control_characters import printable
from engine.text.credits import credit_line

PROSE_KEYS = {"title", "summary", "intro", "text", "again", "say", "label", "hiding", "role", "sealed", "refusal"}
PROSE_KEYS |= {"lines", "answers", "weakness", "demand", "sounds", "spoor", "content_warning", "words", "silence"}
PROSE_KEYS |= {"sign", "lesson", "refuse", "hints", "says", "others"}
"""The keys that hold text for players. A test checks this set against the models."""


class Translations(dict[Language, str]):
    """A text by language. Any other language gets the first."""

    def __missing__(self, language: Language) -> str:
        return self.get(language.partition("-")[0], next(iter(self.values())))


@dataclass(frozen=True, slots=True)
class Listing:
    id: str
    """The name of its folder or file, which `load` takes."""
    title: Translations
    summary: Translations
    ruleset: str
    """Empty if its files cannot be read."""
    path: Path
    languages: tuple[Language, ...]
    """The languages that all of its text is in."""
    bundled: bool
    credits: Mapping[str, str]
    """Its `author`, `version` and `license`, each empty if it gives none."""
    content_warning: Translations

    def notices(self, language: Language) -> list[Phrase]:
        """What a player should read before choosing it, besides the summary."""
        line, warning = credit_line(*self.credits.values()), self.content_warning[language]
        found = [say("credits", line=line)] if line else []
        return [*found, say("content-warning", text=Prose({"": warning}))] if warning else found


def listings() -> list[Listing]:
    """The bundled scenarios and then the user's. A broken one is listed too, so that loading it shows its errors."""
    folders = (BUNDLED, home() / "scenarios")
    return [_listing(name, file, folder == BUNDLED) for folder in folders for name, file in main_files(folder).items()]


def _listing(name: str, file: Path, bundled: bool) -> Listing:
    try:
        written = Draft(Source.read(find_scenario(file)), ruleset=None).written
    except ScenarioError:
        written = {}
    own = language_code(_word(written, "language")) or "en"
    title = _by_language(written.get("title"), own, name)
    languages = list(dict.fromkeys((*LANGUAGES, *title)))
    texts = {key: value for key, value in written.items() if key not in FILE_KEYS}
    missing = set(_missing_languages(texts, own, "", languages)) if written else set(languages)
    credits_ = {key: written.get(key) for key in ("author", "version", "license")}
    return Listing(
        printable(name),
        title,
        _by_language(written.get("summary"), own, ""),
        _word(written, "ruleset"),
        file,
        tuple(language for language in languages if language not in missing),
        bundled,
        {key: printable(value) if isinstance(value, str) else "" for key, value in credits_.items()},
        _by_language(written.get("content_warning"), own, ""),
    )


def _word(written: Mapping[str, object], key: str) -> str:
    word = written.get(key)
    return printable(fold(word).replace("_", "-")) if isinstance(word, str) else ""


def _by_language(text: object, own: str, default: str) -> Translations:
    written = text if isinstance(text, dict) else {own: text}
    texts = {language_code(key) or own: one for key, one in written.items() if isinstance(one, str)}
    fallback = texts.get(own) or next(iter(texts.values()), default)
    return Translations(
        {language: printable(texts.get(language, fallback).strip()) for language in (own, *LANGUAGES, *texts)}
    )


def _missing_languages(value: object, own: str, key: str, languages: list[Language]) -> Iterator[Language]:
    """The languages that some text is not in. A name with a capital is a proper name, and needs no translation."""
    if isinstance(value, dict) and is_translated(value):
        given = [language_code(language) for language, text in value.items() if str(text).strip()] or value
        yield from (language for language in languages if language not in given)
    elif isinstance(value, dict) and key == "name":
        yield from _missing_languages(value.get("text"), own, key, languages)
    elif isinstance(value, dict):
        for inner, part in value.items() if key not in ("vars", "scenery") else ():  # scenery may differ by language
            if inner != "words":  # the key of its entry has them in the scenario's own language
                yield from _missing_languages(part, own, key if key == "lines" else inner, languages)
    elif isinstance(value, list):
        for part in value:
            yield from _missing_languages(part, own, key, languages)
    elif isinstance(value, str) and (key in PROSE_KEYS or (key == "name" and not value[:1].isupper())):
        yield from (language for language in languages if language != own)
