"""Reads and writes a character file: one `[crew]` entry, plus any entries it needs that the library lacks."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from engine.characters.creation_rules import Data, recipe
from engine.core import BulkheadError, Noun, say
from engine.loading.diagnostics.faults import ScenarioError
from engine.loading.documents import FORMAT, scope_for
from engine.loading.toml.sources import Source
from engine.loading.toml.writer import toml_table
from engine.loading.validating import load_source
from engine.world.adventure import Adventure

_ZONE = "home"


@dataclass(frozen=True, slots=True)
class Character:
    alone: Adventure
    """A one-zone scenario that holds only this character, used to name and describe them."""
    id: str
    extra_entries: Mapping[str, Data]
    """The entries that the character needs and the library lacks, by table."""

    @property
    def ruleset(self) -> str:
        return self.alone.rulebook.id

    @property
    def noun(self) -> Noun:
        return Noun("actors", self.id)

    @property
    def sheet(self) -> Data:
        return personal(entries(self.alone.document, "crew")[self.id], self.ruleset)

    def toml(self) -> str:
        return _toml(self.ruleset, self.id, self.sheet, self.extra_entries)


def make(ruleset: str, name: str, sheet: Data, extra_entries: Mapping[str, Data] | None = None) -> Character:
    id_, library_data = slug(name), library(ruleset).document
    if id_ in entries(library_data, "npcs") or id_ in entries(library_data, "crew"):
        id_ = f"own-{id_}"  # otherwise it would override the library's entry
    return read(Source(_toml(ruleset, id_, sheet, extra_entries or {}), id_))


def read(source: Source) -> Character:
    """Validates with the scenario loader, so that errors have line numbers."""
    data = source.data
    version, crew = data.get("format"), data.get("crew")
    if isinstance(version, int) and version > FORMAT:
        raise BulkheadError("character-newer", file=source.name, format=str(version))
    if not isinstance(crew, dict) or len(crew) != 1 or not isinstance(sheet := next(iter(crew.values())), dict):
        raise BulkheadError("character-not-one", file=source.name)
    id_ = next(iter(crew))
    zones, crew = {_ZONE: {"name": _ZONE}}, {id_: {**sheet, "zone": _ZONE}}
    source.data = {**data, "id": "character", "title": "", "zones": zones, "crew": crew}
    try:
        loaded = load_source(source)
    except ScenarioError as error:
        raise CharacterError(error, source.name) from None
    document, tables = loaded.adventure.document, dict.fromkeys(recipe(loaded.adventure.rulebook.id).refers.values())
    spelt = scope_for(document, loaded.adventure.rulebook).require  # an entry may be a library's, in another case
    brought = {name: [spelt(name, own) for own in entries(data, name)] for name in tables if name in data}
    extra_entries: dict[str, Data] = {
        name: {own: entries(document, name)[own] for own in ids} for name, ids in brought.items()
    }
    return Character(loaded.adventure, spelt("crew", id_), extra_entries)


class CharacterError(ScenarioError):
    def __init__(self, faults: ScenarioError, file: str) -> None:
        super().__init__(faults.diagnostics)
        self.phrase = say("character-broken", file=file)


@cache
def library(ruleset: str) -> Adventure:
    """A minimal scenario, used to look up entries in the rule set's library."""
    return read(Source(_toml(ruleset, "nobody", {"name": "Nobody"}, {}), ruleset)).alone


def entries(document: Mapping[str, object], name: str) -> dict[str, Data]:
    section = document.get(name)
    return section if isinstance(section, dict) else {}


def personal(entry: Mapping[str, object], ruleset: str) -> Data:
    """The keys of a crew entry that a character keeps from one scenario to the next."""
    return {key: entry[key] for key in recipe(ruleset).own_keys if entry.get(key)}


def slug(name: str) -> str:
    """Turns a name into an id that is also a valid file name on every system."""
    bare = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall(r"[a-z0-9]+", bare))[:40] or "character"


def _toml(ruleset: str, id_: str, sheet: Data, extra_entries: Mapping[str, Data]) -> str:
    brought = [(name, own, entry) for name in extra_entries for own, entry in entries(extra_entries, name).items()]
    tables = [toml_table(("crew", id_), sheet), *(toml_table((name, own), entry) for name, own, entry in brought)]
    return "\n\n".join([toml_table((), {"format": FORMAT, "ruleset": ruleset}), *tables]) + "\n"
