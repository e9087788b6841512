"""Checks a catalogue in the user's folder against the engine's own, and lists the messages that it lacks."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from engine.core import LANGUAGES, Language, Prose, base_language, bundled_language
from engine.loading.diagnostics.catalogue_errors import catalogue_errors, spot_of
from engine.loading.diagnostics.faults import Diagnostic, Spot, fault, named_language, warning
from engine.rulesets.registry import RULESETS, rulebook
from engine.text.catalogues import SHARED, catalogue, message_files, read_messages
from engine.text.user_catalogues import UserMessages, catalogue_folder, read_user_messages

_LISTED = 20
_VARIABLE = re.compile(r"[{(:,]\s*\$([A-Za-z][\w]*)")
_FORM_OF_NOUN = re.compile(r"_(a|bare|gender|number|count)$")
_OPTIONAL = ("contractions",)


def check_catalogue(language: Language, spot: Spot, ruleset: str, folders: Sequence[Path]) -> list[Diagnostic]:
    """`spot` is where the scenario uses the language, and `folders` hold the front ends' catalogues."""
    own, name = read_user_messages(language), named_language(language)
    found = [*catalogue_errors(own), *_misfits(own, folders)]
    if base_language(language) in LANGUAGES:  # a regional catalogue holds only what differs
        return found
    if not own.messages and not own.errors:
        folder = str(catalogue_folder(language))
        return [Diagnostic(warning("no-catalogue", (), language=language, name=name, folder=folder), spot)]
    for source, missing in missing_messages(language, [ruleset], folders).items():
        keys = Prose({"": ", ".join([*missing][:_LISTED]) + ("…" if len(missing) > _LISTED else "")})
        lack = warning(
            "missing-messages", (), language=language, name=name, source=source, count=len(missing), keys=keys
        )
        found.append(Diagnostic(lack, spot))
    return found


def missing_messages(language: Language, rulesets: Sequence[str], folders: Sequence[Path]) -> dict[str, dict[str, str]]:
    """For each of the engine's files, the Fluent source of each message that the user's catalogue lacks."""
    own, missing = read_user_messages(language).messages, dict[str, dict[str, str]]()
    for folder in (SHARED, *(rulebook(ruleset).locales for ruleset in rulesets), *folders):
        for file in message_files(bundled_language(language), (folder,)):
            if lacking := {key: message.source for key, message in read_messages(file).items() if key not in own}:
                missing.setdefault(file.name, {}).update(lacking)
    return missing


def _misfits(own: UserMessages, folders: Sequence[Path]) -> Iterator[Diagnostic]:
    """Messages that the game never asks for, and those that use a variable or message that it does not supply."""
    originals: dict[str, str] = {}
    for language in LANGUAGES:
        for ruleset in RULESETS:
            for key, source in catalogue(language, rulebook(ruleset).locales, *folders).sources.items():
                originals[key] = originals.get(key, "") + source
    used = {key for message in own.messages.values() for key in message.references}
    for key, message in own.messages.items():
        spot = spot_of(own.places[key], len(key))
        unknown = [other for other in message.references if other not in own.messages and other not in originals]
        if key in originals:
            given = _variables(originals[key]) | {name for other in _parts(key, originals) for name in other}
            unknown += [f"${name}" for name in sorted(_variables(message.source) - given) if not key.startswith("-")]
        elif key not in used and not key.startswith(("-", *_OPTIONAL)):
            yield Diagnostic(warning("unknown-message", (), originals, value=key), spot)
        yield from (Diagnostic(fault("catalogue-reference", id=key, value=name), spot) for name in unknown)


def _parts(key: str, originals: dict[str, str]) -> Iterator[set[str]]:
    """The variables of the messages that this one includes, which it is given too."""
    return (_variables(originals[word]) for word in re.findall(r"\{ ([\w-]+)", originals[key]) if word in originals)


def _variables(source: str) -> set[str]:
    return {_FORM_OF_NOUN.sub("", name) for name in _VARIABLE.findall(source)}
