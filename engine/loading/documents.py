"""A scenario as one table of resolved data, which is what a save keeps."""

from collections.abc import Mapping
from typing import get_args

from engine.loading.defaults import Defaults, current_defaults
from engine.loading.diagnostics.faults import Fault, fault, shown
from engine.loading.released import released
from engine.model.conditions import FACTS
from engine.model.effects import EFFECTS
from engine.model.epilogues import Experience
from engine.model.id_matching import fold, respell
from engine.model.scenario import ALL_DEAD, Scenario
from engine.model.scope import Scope
from engine.model.variables import type_as_written
from engine.rulesets.registry import RULESETS, rulebook
from engine.world.adventure import Adventure
from engine.world.ruleset import Rulebook

FORMAT = 1
DEFAULTS = "defaults"
"""The document key that stores the default values of omitted keys."""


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


def rulebook_of(document: Mapping[str, object]) -> Rulebook | Fault:
    version = document.get("format")
    if isinstance(version, int) and version > FORMAT:
        return fault("newer-format", ("format",), value=shown(version))
    if "ruleset" not in document:
        return fault("no-ruleset", choices=", ".join(RULESETS))
    wanted = shown(document["ruleset"])
    ruleset = respell(wanted, RULESETS)
    return rulebook(ruleset) if ruleset else fault("unknown-word", ("ruleset",), RULESETS, value=wanted)


def adventure_of(scenario: Scenario, book: Rulebook, document: Mapping[str, object], stored: Defaults) -> Adventure:
    """`stored` holds the defaults that a saved game began with, and is empty for a new game."""
    defaults = {place: {**table, **stored.get(place, {})} for place, table in current_defaults(book.id).items()}
    return Adventure(scenario, book, {**document, DEFAULTS: defaults})
