"""Reads and validates a scenario, or raises a `ScenarioError` that lists every fault."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from engine.loading.defaults import Defaults, current_defaults, with_defaults
from engine.loading.diagnostics.faults import Diagnostic, Fault, ScenarioError, refusal
from engine.loading.diagnostics.hints import with_hints
from engine.loading.documents import DEFAULTS, adventure_of, rulebook_of, scope_for
from engine.loading.folders import find_scenario, main_file_of
from engine.loading.toml.merged_document import Draft
from engine.loading.toml.sources import Source
from engine.loading.validation.valid_entries import ValidEntries, salvage
from engine.loading.validation.validator import fill
from engine.world.adventure import Adventure
from engine.world.ruleset import Rulebook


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


def load_files(source: str | Path) -> Loaded:
    return load_source(Source.read(find_scenario(source)))


def load_source(main: Source) -> Loaded:
    if main.path and main.data.keys().isdisjoint(("format", "ruleset")) and (whole := main_file_of(main.path)):
        raise refusal("not-main-file", main.name, main=str(whole))
    book = rulebook_of(main.data)
    if isinstance(book, Fault):
        raise ScenarioError([Diagnostic(book, main.locate(book))])
    draft = Draft(main, book.id)
    built = build({**draft.document, "ruleset": book.id}, book, {})
    if isinstance(built, Adventure) and not draft.faults:
        return Loaded(built, draft)
    faults = [] if isinstance(built, Adventure) else built
    own = [found for found in faults if found.code != "missing-key" or found.path[:2] not in draft.orphans]
    raise DraftError(draft.diagnose(with_hints([*draft.faults, *own], draft), (book.locales,)), draft)


def unchecked_document(data: Mapping[str, object], ruleset: str) -> dict[str, object]:
    """A scenario that a program has made, with its library and inheritance resolved. `restore` checks it."""
    return {**Draft(Source.of_data(data), ruleset).document, DEFAULTS: current_defaults(ruleset)}


def build(
    document: Mapping[str, object], book: Rulebook, stored: Defaults, *, saved: bool = False
) -> Adventure | list[Fault]:
    scope = scope_for(document, book, saved=saved)
    filled = fill(book.scenario, with_defaults(document, stored, book, scope), scope)
    if filled.model is None:
        rest = None if saved else salvage(filled.data, filled.faults, book, scope)
        return [*filled.faults, *(rest.inconsistencies(scope) if rest else ())]
    whole = ValidEntries(filled.model, book)
    if not saved and (faults := whole.inconsistencies(scope)):
        return faults
    return adventure_of(filled.model, book, document if saved else filled.data, stored)
