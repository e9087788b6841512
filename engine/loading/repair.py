"""Cuts the errors out of a scenario, so that `check` can look for warnings in the rest."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from engine.loading.diagnostics.faults import Fault, KeyPath, ScenarioError
from engine.loading.diagnostics.suggestions import near_misses
from engine.loading.loader import restore
from engine.loading.toml.sources import follow
from engine.loading.validating import DraftError
from engine.loading.validation.introspection import part_of
from engine.model.id_matching import fold
from engine.model.limits import MAX_DIAGNOSTICS
from engine.world.adventure import Adventure

_PASSES = 6
"""Cutting a key can leave its table without one that it needs, and cutting that can break references to it."""
_MAX_FAULTS = MAX_DIAGNOSTICS // 4


@dataclass(slots=True)
class Damage:
    entries: set[KeyPath] = field(default_factory=set)
    """Those that had an error, such as `("things", "safe")`."""
    words: set[str] = field(default_factory=set)
    """Every id that they may have been meant to name, folded."""
    borders: list[int] = field(default_factory=list)
    """The original position of each border that is left."""

    def names(self, id_: object) -> bool:
        return fold(str(id_)) in self.words

    def in_the_whole(self, found: Fault) -> Fault:
        match found.path:
            case ("borders", int(index), *within):
                return replace(found, path=("borders", self.borders[index], *within))
        return found

    def may_cause(self, found: Fault) -> bool:
        """Whether fixing the errors might also clear this warning."""
        is_within = any(found.path[:2] == entry[: len(found.path[:2])] for entry in self.entries)
        return is_within or ("id" in found.details and self.names(found.details["id"]))


def repaired(error: DraftError) -> tuple[Adventure, Damage] | None:
    """`None` if too much is wrong, or if an unread file or library leaves it unknown what else there is."""
    document, faults = dict(error.draft.document), [one.fault for one in error.diagnostics]
    borders = document.get("borders")
    damage = Damage(borders=list(range(len(borders))) if isinstance(borders, list) else [])
    faults += (Fault("", orphan) for orphan in error.draft.orphans - {one.path[:2] for one in faults})
    for _ in range(_PASSES):
        cuts = {follow(document, found.path) for found in faults}
        if len(faults) > _MAX_FAULTS or any(len(path) < 2 and not _is_minor(document, path) for path in cuts):
            return None
        for found in faults:
            entry = follow(document, found.path)[:2]
            damage.entries.add(damage.in_the_whole(Fault("", entry)).path)
            meant = near_misses(str(found.details.get("value", "")), found.expected)
            damage.words |= set(map(fold, (*meant, *_words_in([entry[-1], _at(document, entry)]))))
        damage.borders = [at for index, at in enumerate(damage.borders) if ("borders", index) not in cuts]
        document = {key: _without(value, (key,), cuts) for key, value in document.items() if (key,) not in cuts}
        try:
            return restore(document), damage
        except ScenarioError as again:
            faults = [one.fault for one in again.diagnostics]
    return None


def _is_minor(document: Mapping[str, object], path: KeyPath) -> bool:
    """A key at the top of the file that holds no entries."""
    return bool(path) and not isinstance(_at(document, path), dict | list)


def _at(data: object, path: KeyPath) -> object:
    for step in path:
        data = part_of(data, step)
    return data


def _without(value: object, path: KeyPath, cuts: set[KeyPath]) -> object:
    if not any(cut[: len(path)] == path for cut in cuts):
        return value
    if isinstance(value, dict):
        return {key: _without(one, (*path, key), cuts) for key, one in value.items() if (*path, key) not in cuts}
    if isinstance(value, list):
        return [_without(one, (*path, at), cuts) for at, one in enumerate(value) if (*path, at) not in cuts]
    return value


def _words_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield from (value, *re.findall(r"[\w-]+", value), *re.findall(r"\w+", value))
    for part in [*value, *value.values()] if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _words_in(part)
