"""The tables under scenarios/generator, from which every word and number of a derelict is drawn."""

from functools import cache
from typing import Literal, TypeAlias

import msgspec
import tomli

from engine.content.folders import BUNDLED

FOLDER = BUNDLED / "generator"
_GROUPED = ("rooms", "incidents")

Data: TypeAlias = dict[str, object]
Words: TypeAlias = dict[str, str]
"""By language."""
Quarter = Literal["fore", "mid", "aft"]
Heading = Literal["fore", "aft"]
Gender = Literal["f", "m"]


class Row(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    pass


class Room(Row, kw_only=True):
    name: Words
    gender: Gender | None = None
    """Of its Spanish name, where the ending misleads."""
    texts: list[Words]
    again: Words
    where: tuple[Quarter, ...] = ("fore", "mid", "aft")
    end: bool = False
    """It belongs at the very bow or stern."""
    vital: bool = False
    """A ship has one if there is room."""
    many: bool = False
    """A ship may have several."""
    hulls: tuple[str, ...] = ()
    """Only these kinds of ship have one."""
    reserved: bool = False
    """It is built only when a site calls for it."""
    stock: str | None = None
    """The kind of supplies kept there."""
    zone: Data = {}
    """More keys for its zone."""


class Site(Row):
    """A room that a part needs. The part's own section is meant unless `stage` says otherwise."""

    stage: Literal["first", "middle", "last"] | None = None
    rooms: tuple[str, ...] = ()
    """Any one of these will do. With none, it shares whatever room is there."""


class Part(Row):
    """A piece of a scenario, with blanks."""

    sites: dict[str, Site] = {}
    """In the order that the crew must go to them."""
    brief: list[Words] = []
    """One of these goes into the introduction."""
    writes: Data = {}


class Mission(Part, kw_only=True):
    name: Words
    heading: Heading | None = None
    """The end of the ship that the crew must get to. They board at the other."""
    start: tuple[str, ...] = ("airlock", "docking-collar")
    """The crew begin in one of these rooms."""
    deadlines: tuple[str, ...]
    """Those that make sense of it."""
    returns: bool = False
    """Whether the crew leave as they came."""


class Lock(Part, kw_only=True):
    opened: str
    """The condition on which the crew are sent through."""
    door: Data
    """The keys of each door through its bulkhead."""


class Threat(Part, kw_only=True):
    foe: str
    """The id of its chief NPC."""
    minion: str
    """The id of the NPC that there can be more of."""
    called: Words
    """That NPC in a sentence. The Spanish is feminine, so that a mission's text can agree with it."""
    traces: list[Words]
    """Added to the descriptions of zones."""
    omens: list[Words]
    spacing: int
    """Beyond the first bulkhead, there is one more `minion` to about this many zones."""


class Ships(Row):
    names: list[str]
    hulls: dict[str, list[Words]]
    """How the introduction opens, by kind of ship."""
    sections: dict[str, list[Words]]
    """Their names from bow to stern, by how many there are."""
    details: list[Words]
    """Added to a description that has been used before."""
    revisits: list[Words]
    omens: list[Words]
    arrivals: list[Words]


class Temper(Row):
    text: Words
    lines: Data


class People(Row):
    names: list[str]
    roles: dict[str, dict[Gender, Words]]
    tempers: list[Temper]


class Rules(Row):
    """All that differs between rule sets."""

    crew: dict[str, Data]
    """Sheets, by role."""
    supplies: dict[str, list[str]]
    snippets: dict[str, Data | list[Data]]
    """What `with = "name"` stands for."""


class Frame(Row):
    """The parts that every derelict has."""

    opening: Part
    section: Part
    bulkhead: Part
    company: Part
    homecoming: Part


class Tables(Row):
    ships: Ships
    rooms: dict[str, Room]
    passages: dict[str, Room]
    people: People
    frame: Frame
    missions: dict[str, Mission]
    threats: dict[str, Threat]
    locks: dict[str, Lock]
    deadlines: dict[str, Part]
    incidents: dict[str, Part]
    relics: dict[str, Data]
    agendas: dict[str, Part]
    rules: dict[str, Rules]


@cache
def tables() -> Tables:
    return msgspec.convert({name: _gather(name) for name in Tables.__struct_fields__}, Tables)


def _gather(name: str) -> object:
    """A table is one file, or a folder with a file for each row or for each group of rows."""
    if name in _GROUPED:
        files = sorted((FOLDER / name).glob("*.toml"))
        return {id_: row for file in files for id_, row in tomli.loads(file.read_text("utf-8")).items()}
    if (FOLDER / name).is_dir():
        return {file.stem: _gather(f"{name}/{file.stem}") for file in sorted((FOLDER / name).glob("*.toml"))}
    return tomli.loads((FOLDER / f"{name}.toml").read_text("utf-8"))
