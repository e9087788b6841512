"""A character's file, which is a scenario's `[crew]` entry with whatever the library lacks for it."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from engine.adventure import Adventure
from engine.authoring.typesetting import table
from engine.characters.recipe import Data, recipe
from engine.content.diagnostics import ScenarioError
from engine.content.loader import FORMAT, load_source
from engine.content.sources import Source
from engine.core.errors import BulkheadError
from engine.core.phrases import Noun, say

_ZONE = "home"


@dataclass(frozen=True, slots=True)
class Character:
    alone: Adventure
    """A scenario of one zone, with nobody else in it. It names and describes them."""
    id: str
    baggage: Mapping[str, Data]
    """By table, the entries that they bring with them."""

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
        return _toml(self.ruleset, self.id, self.sheet, self.baggage)


def make(ruleset: str, name: str, sheet: Data, baggage: Mapping[str, Data] | None = None) -> Character:
    id_, shelf = slug(name), library(ruleset).document
    if id_ in entries(shelf, "npcs") or id_ in entries(shelf, "crew"):  # it would be laid over the library's
        id_ = f"own-{id_}"
    return read(Source(_toml(ruleset, id_, sheet, baggage or {}), id_))


def read(source: Source) -> Character:
    """The scenario's loader does the checking, so a fault is told with its line, as a scenario's is."""
    data = source.data
    version, crew = data.get("format"), data.get("crew")
    if isinstance(version, int) and version > FORMAT:
        raise BulkheadError("character-newer", file=source.name, format=str(version))
    if not isinstance(crew, dict) or len(crew) != 1 or not isinstance(sheet := next(iter(crew.values())), dict):
        raise BulkheadError("character-not-one", file=source.name)
    id_ = next(iter(crew))
    stage = {"id": "character", "title": "", "zones": {_ZONE: {"name": _ZONE}}, "crew": {id_: {**sheet, "zone": _ZONE}}}
    source.data = {**data, **stage}
    try:
        loaded = load_source(source)
    except ScenarioError as error:
        raise CharacterError(error, source.name) from None
    document, tables = loaded.adventure.document, dict.fromkeys(recipe(loaded.adventure.rulebook.id).refers.values())
    baggage: dict[str, Data] = {
        name: {own: entries(document, name)[own] for own in entries(data, name)} for name in tables if name in data
    }
    return Character(loaded.adventure, id_, baggage)


class CharacterError(ScenarioError):
    def __init__(self, faults: ScenarioError, file: str) -> None:
        super().__init__(faults.diagnostics)
        self.phrase = say("character-broken", file=file)


@cache
def library(ruleset: str) -> Adventure:
    """What every scenario of a rule set has."""
    return read(Source(_toml(ruleset, "nobody", {"name": "Nobody"}, {}), ruleset)).alone


def entries(document: Mapping[str, object], name: str) -> dict[str, Data]:
    section = document.get(name)
    return section if isinstance(section, dict) else {}


def personal(entry: Mapping[str, object], ruleset: str) -> Data:
    """What goes with a person from one scenario to the next."""
    return {key: entry[key] for key in recipe(ruleset).own_keys if entry.get(key)}


def slug(name: str) -> str:
    """A name as an id, and as a file's name on any system."""
    bare = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall(r"[a-z0-9]+", bare))[:40] or "character"


def _toml(ruleset: str, id_: str, sheet: Data, baggage: Mapping[str, Data]) -> str:
    brought = [(name, own, entry) for name in baggage for own, entry in entries(baggage, name).items()]
    tables = [table(("crew", id_), sheet), *(table((name, own), entry) for name, own, entry in brought)]
    return "\n\n".join([table((), {"format": FORMAT, "ruleset": ruleset}), *tables]) + "\n"
