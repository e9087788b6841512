"""Gets an `Adventure`. What has been validated before is only rebuilt, without importing the slow validator."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from engine.loading.bundled import cache_of
from engine.loading.defaults import with_defaults
from engine.loading.diagnostics.faults import Diagnostic, Fault, ScenarioError, Spot, shown
from engine.loading.documents import DEFAULTS, adventure_of, rulebook_of, scope_for
from engine.loading.folders import find_scenario
from engine.loading.released import released
from engine.model.rebuilding import MismatchError, rebuild
from engine.rulesets.registry import rulebook
from engine.world.adventure import Adventure


def load(source: str | Path) -> Adventure:
    """`source` is the id of a bundled or user scenario, a TOML file, or a folder that holds `scenario.toml`."""
    main = find_scenario(source)
    cache = cache_of(main)
    if cache and (document := cache.read()):
        book = rulebook(str(document["ruleset"]))
        written = _without_defaults(document)
        return Adventure(rebuild(book.scenario, written, scope_for(written, book, saved=True)), book, document)
    from engine.loading.validating import load_files

    loaded = load_files(main)
    if cache and not loaded.draft.named_libraries:
        cache.write(dict(loaded.adventure.document))
    return loaded.adventure


def load_text(text: str) -> Adventure:
    from engine.loading.toml.sources import Source
    from engine.loading.validating import load_source

    return load_source(Source(text, "<text>")).adventure


def restore(document: Mapping[str, object], *, saved: bool = False) -> Adventure:
    """Rebuilds an adventure from its `document`. A `saved` one skips the checks, which it passed when its game
    began."""
    book, spot = rulebook_of(document), Spot(shown(document.get("id", "?")))
    if isinstance(book, Fault):
        raise ScenarioError([Diagnostic(book, spot)])
    stored = msgspec.convert(document.get(DEFAULTS, released(book.id).defaults), dict[str, dict[str, object]])
    written = _without_defaults(document)
    if saved:
        scope = scope_for(written, book, saved=True)
        with suppress(MismatchError):
            scenario = rebuild(book.scenario, with_defaults(written, stored, book, scope), scope)
            return adventure_of(scenario, book, written, stored)
    from engine.loading.validating import build

    built = build(written, book, stored, saved=saved)
    if isinstance(built, list):
        raise ScenarioError(Diagnostic(found, spot, (book.locales,)) for found in built)
    return built


def _without_defaults(document: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in document.items() if key != DEFAULTS}
