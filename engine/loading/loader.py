"""Loads TOML into an `Adventure`, or raises a `ScenarioError` that lists every fault."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

import msgspec

from engine.loading.defaults import Defaults, current_defaults, with_defaults
from engine.loading.diagnostics.faults import Diagnostic, Fault, ScenarioError, Spot, fault, refusal
from engine.loading.diagnostics.hints import with_hints
from engine.loading.folders import find_scenario, main_file_of
from engine.loading.released import released
from engine.loading.toml.merged_document import Draft
from engine.loading.toml.sources import Source
from engine.loading.validation.valid_entries import ValidEntries, salvage
from engine.loading.validation.validator import fill, shown
from engine.model.conditions import FACTS
from engine.model.effects import EFFECTS
from engine.model.epilogues import Experience
from engine.model.id_matching import fold, respell
from engine.model.scenario import ALL_DEAD
from engine.model.scope import Scope
from engine.model.variables import type_as_written
from engine.rulesets.registry import RULESETS, rulebook
from engine.world.adventure import Adventure
from engine.world.ruleset import Rulebook

FORMAT = 1
DEFAULTS = "defaults"
"""The document key that stores the default values of omitted keys."""


@dataclass(frozen=True, slots=True)
class Loaded:
    """An adventure with its source files, for tools that report file positions."""

    adventure: Adventure
    draft: Draft


class DraftError(ScenarioError):
    """The files were read but have errors. The draft can still be checked for warnings."""

    def __init__(self, diagnostics: Iterable[Diagnostic], draft: Draft) -> None:
        super().__init__(diagnostics)
        self.draft = draft


def load(source: str | Path) -> Adventure:
    """`source` is the id of a bundled or user scenario, a TOML file, or a folder that holds `scenario.toml`."""
    return load_files(source).adventure


def load_files(source: str | Path) -> Loaded:
    return load_source(Source.read(find_scenario(source)))


def load_text(text: str) -> Adventure:
    return load_source(Source(text, "<text>")).adventure


def load_source(main: Source) -> Loaded:
    if main.path and main.data.keys().isdisjoint(("format", "ruleset")) and (whole := main_file_of(main.path)):
        raise refusal("not-main-file", main.name, main=str(whole))
    book = _rulebook(main.data)
    if isinstance(book, Fault):
        raise ScenarioError([Diagnostic(book, main.locate(book))])
    draft = Draft(main, book.id)
    built = _build({**draft.document, "ruleset": book.id}, book, {})
    if isinstance(built, Adventure) and not draft.faults:
        return Loaded(built, draft)
    faults = [] if isinstance(built, Adventure) else built
    own = [found for found in faults if found.code != "missing-key" or found.path[:2] not in draft.orphans]
    raise DraftError(draft.diagnose(with_hints([*draft.faults, *own], draft), (book.locales,)), draft)


def unchecked_document(data: Mapping[str, object], ruleset: str) -> dict[str, object]:
    """A scenario that a program has made, with its library and inheritance resolved. `restore` checks it."""
    return {**Draft(Source.of_data(data), ruleset).document, DEFAULTS: current_defaults(ruleset)}


def restore(document: Mapping[str, object], *, saved: bool = False) -> Adventure:
    """Rebuilds an adventure from its `document`. A `saved` one skips the checks, which it passed when its game
    began."""
    book, spot = _rulebook(document), Spot(shown(document.get("id", "?")))
    if isinstance(book, Fault):
        raise ScenarioError([Diagnostic(book, spot)])
    stored = msgspec.convert(document.get(DEFAULTS, released(book.id).defaults), dict[str, dict[str, object]])
    written = {key: value for key, value in document.items() if key != DEFAULTS}
    built = _build(written, book, stored, saved=saved)
    if isinstance(built, list):
        raise ScenarioError(Diagnostic(found, spot, (book.locales,)) for found in built)
    return built


def scope_for(document: Mapping[str, object], book: Rulebook, *, saved: bool = False) -> Scope:
    tables = {name: section for name, section in document.items() if isinstance(section, dict)}
    ids = {name: dict.fromkeys(section) for name, section in tables.items()}
    ids["actors"] = ids.get("crew", {}) | ids.get("npcs", {})
    ids["targets"] = ids.get("things", {}) | ids["actors"] | ids.get("items", {})
    ids["experiences"] = dict.fromkeys(get_args(Experience))
    ids["endings"] = ids.get("endings", {}) | {ALL_DEAD: None}
    starts = tables.get("vars", {})
    variables = {name: type_as_written(value) for name, value in starts.items()}
    reserved, taken = released(book.id).reserved, {fold(name) for name in variables}
    facts = {name: fact for name, fact in {**FACTS, **book.facts}.items() if name in reserved or name not in taken}
    return Scope(ids, variables, facts, {**EFFECTS, **book.effects}, book.check, reserved, saved)


def _rulebook(document: Mapping[str, object]) -> Rulebook | Fault:
    version = document.get("format")
    if isinstance(version, int) and version > FORMAT:
        return fault("newer-format", ("format",), value=shown(version))
    if "ruleset" not in document:
        return fault("no-ruleset", choices=", ".join(RULESETS))
    wanted = shown(document["ruleset"])
    ruleset = respell(wanted, RULESETS)
    return rulebook(ruleset) if ruleset else fault("unknown-word", ("ruleset",), RULESETS, value=wanted)


def _build(
    document: Mapping[str, object], book: Rulebook, stored: Defaults, *, saved: bool = False
) -> Adventure | list[Fault]:
    """`stored` holds the defaults that a saved game began with, and is empty for a new game."""
    scope = scope_for(document, book, saved=saved)
    filled = fill(book.scenario, with_defaults(document, stored, book, scope), scope)
    if filled.model is None:
        rest = None if saved else salvage(filled.data, filled.faults, book, scope)
        return [*filled.faults, *(rest.inconsistencies(scope) if rest else ())]
    whole = ValidEntries(filled.model, book)
    if not saved and (faults := whole.inconsistencies(scope)):
        return faults
    defaults = {place: {**table, **stored.get(place, {})} for place, table in current_defaults(book.id).items()}
    return Adventure(filled.model, book, {**(document if saved else filled.data), DEFAULTS: defaults})
