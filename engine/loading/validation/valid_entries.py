"""The valid entries of a scenario that has errors, so that one run of `check` can report as much as possible."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from engine.loading.diagnostics.faults import Fault
from engine.loading.validation.consistency import inconsistencies
from engine.loading.validation.validator import fill
from engine.model.keys import keys_of
from engine.model.limits import MAX_DIAGNOSTICS
from engine.model.scenario import Scenario
from engine.model.scope import Scope
from engine.world.ruleset import Rulebook

_BARE: Mapping[str, object] = {"format": 1, "id": "draft", "title": "", "zones": {}, "crew": {}}


@dataclass(frozen=True, slots=True)
class ValidEntries:
    scenario: Scenario
    book: Rulebook
    damaged: Collection[str | int] = ()
    """The top-level tables from which invalid entries were removed."""
    kept: Mapping[str | int, Sequence[int]] = field(default_factory=dict)
    """For each top-level list, the original positions of the entries that were kept."""

    def inconsistencies(self, scope: Scope) -> list[Fault]:
        faults = inconsistencies(self.scenario, self.book, scope, self.damaged)
        return [self.in_the_whole(found) for found in islice(faults, MAX_DIAGNOSTICS)]

    def in_the_whole(self, found: Fault) -> Fault:
        match found.path:
            case (listed, int(index), *within) if listed in self.kept:
                return replace(found, path=(listed, self.kept[listed][index], *within))
        return found


def salvage(document: Mapping[str, object], faults: list[Fault], book: Rulebook, scope: Scope) -> ValidEntries | None:
    damaged = {found.path[:2] for found in faults}
    rest = dict(_BARE)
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
    tables = {path[0] for path in damaged if path} | ({"crew"} - document.keys())
    scenario = fill(book.scenario, rest, scope).model
    return ValidEntries(scenario, book, tables, kept) if scenario else None
