"""From TOML to an `Adventure`, or to a `ScenarioError` with every fault that stands in the way."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from engine.adventure import Adventure
from engine.content.advice import advised
from engine.content.conditions import FACTS
from engine.content.consistency import inconsistencies
from engine.content.diagnostics import Diagnostic, Fault, ScenarioError, Spot, fault, refusal
from engine.content.draft import Draft
from engine.content.effects import EFFECTS
from engine.content.folders import find_scenario, main_file_over
from engine.content.limits import MAX_DIAGNOSTICS
from engine.content.scenario import ALL_DEAD
from engine.content.scope import Scope
from engine.content.shapes import keys_of
from engine.content.sources import Source
from engine.content.spelling import respell
from engine.content.validation import fill, shown
from engine.rulesets.protocol import Rulebook
from engine.rulesets.registry import RULESETS, rulebook

FORMAT = 1


@dataclass(frozen=True, slots=True)
class Loaded:
    """An adventure with its files, for tools that point into them."""

    adventure: Adventure
    draft: Draft


def load(source: str | Path) -> Adventure:
    """`source` is the id of a bundled or user scenario, a TOML file, or a folder that holds `scenario.toml`."""
    return load_files(source).adventure


def load_files(source: str | Path) -> Loaded:
    return load_source(Source.read(find_scenario(source)))


def load_text(text: str) -> Adventure:
    return load_source(Source(text, "<text>")).adventure


def load_source(main: Source) -> Loaded:
    if main.path and main.data.keys().isdisjoint(("format", "ruleset")) and (whole := main_file_over(main.path)):
        raise refusal("not-main-file", main.name, main=str(whole))
    book = _rulebook(main.data)
    if isinstance(book, Fault):
        raise ScenarioError([Diagnostic(book, main.locate(book))])
    draft = Draft(main, book.id)
    built = _build({**draft.document, "ruleset": book.id}, book)
    if isinstance(built, Adventure) and not draft.faults:
        return Loaded(built, draft)
    faults = built if isinstance(built, list) else []
    own = [found for found in faults if found.code != "missing-key" or found.path[:2] not in draft.orphans]
    raise ScenarioError(draft.diagnose(advised([*draft.faults, *own], draft), (book.words,)))


def restore(document: Mapping[str, object]) -> Adventure:
    """Rebuild an adventure from its `document`, as a save holds it."""
    book, spot = _rulebook(document), Spot(shown(document.get("id", "?")))
    if isinstance(book, Fault):
        raise ScenarioError([Diagnostic(book, spot)])
    built = _build(document, book)
    if isinstance(built, list):
        raise ScenarioError(Diagnostic(found, spot, (book.words,)) for found in built)
    return built


def scope_for(document: Mapping[str, object], book: Rulebook) -> Scope:
    tables = {name: section for name, section in document.items() if isinstance(section, dict)}
    ids = {name: dict.fromkeys(section) for name, section in tables.items()}
    ids["actors"] = ids.get("crew", {}) | ids.get("npcs", {})
    ids["endings"] = ids.get("endings", {}) | {ALL_DEAD: None}
    starts = tables.get("vars", {})
    variables = {name: type(value) if isinstance(value, bool | str) else int for name, value in starts.items()}
    return Scope(ids, variables, {**FACTS, **book.facts}, {**EFFECTS, **book.effects}, book.check)


def _rulebook(document: Mapping[str, object]) -> Rulebook | Fault:
    version = document.get("format")
    if isinstance(version, int) and version > FORMAT:
        return fault("newer-format", ("format",), value=shown(version))
    if "ruleset" not in document:
        return fault("no-ruleset", choices=", ".join(RULESETS))
    wanted = shown(document["ruleset"])
    ruleset = respell(wanted, RULESETS)
    return rulebook(ruleset) if ruleset else fault("unknown-word", ("ruleset",), RULESETS, value=wanted)


def _build(document: Mapping[str, object], book: Rulebook) -> Adventure | list[Fault]:
    scope = scope_for(document, book)
    filled = fill(book.scenario, document, scope)
    if filled.model is None:
        return [*filled.faults, *_faults_of_the_rest(filled.data, filled.faults, book, scope)]
    return list(islice(inconsistencies(filled.model, scope), MAX_DIAGNOSTICS)) or Adventure(
        filled.model, book, filled.data
    )


def _faults_of_the_rest(
    document: Mapping[str, object], faults: list[Fault], book: Rulebook, scope: Scope
) -> Iterator[Fault]:
    """So that one run finds all it can, the entries that are sound in themselves are checked against each other."""
    damaged = {found.path[:2] for found in faults}
    sections = {path[0] for path in damaged if path}
    rest: dict[str, object] = {"format": FORMAT, "id": "draft", "title": "", "zones": {}, "crew": {}}
    kept: dict[str | int, list[int]] = {}
    kind: type = book.scenario
    for name, section in document.items():
        if (name,) in damaged or name not in keys_of(kind):
            continue
        if isinstance(section, list):
            kept[name] = [index for index in range(len(section)) if (name, index) not in damaged]
            rest[name] = [section[index] for index in kept[name]]
        elif isinstance(section, dict):
            rest[name] = {id_: entry for id_, entry in section.items() if (name, id_) not in damaged}
        else:
            rest[name] = section
    if scenario := fill(book.scenario, rest, scope).model:
        faults_of_rest = inconsistencies(scenario, scope, sections if "crew" in document else {*sections, "crew"})
        for found in islice(faults_of_rest, MAX_DIAGNOSTICS):
            match found.path:
                case (listed, int(index), *within):
                    yield replace(found, path=(listed, kept[listed][index], *within))
                case _:
                    yield found
