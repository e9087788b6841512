"""The tables in scenarios/generator, which hold a derelict's text and rule values."""

from functools import cache
from typing import Literal, TypeAlias

import msgspec
import tomli

from engine.loading.folders import BUNDLED

FOLDER = BUNDLED / "generator"
_GROUPED = ("rooms", "incidents")

Data: TypeAlias = dict[str, object]
Translations: TypeAlias = dict[str, str]
"""A text by language."""
Omen: TypeAlias = dict[str, str]
"""A text by language, and under `when` any condition that it needs to be true."""
Region = Literal["fore", "mid", "aft"]
Heading = Literal["fore", "aft"]
Gender = Literal["f", "m"]


class Row(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    pass


class Description(Row):
    """Some of a zone's text."""

    text: Translations
    scenery: dict[str, Data] = {}
    """What it mentions, as in a zone."""


class Room(Row, kw_only=True):
    name: Translations
    gender: Gender | None = None
    """The gender of its Spanish name, if the ending suggests the wrong one."""
    texts: list[Description]
    again: Translations
    where: tuple[Region, ...] = ("fore", "mid", "aft")
    end: bool = False
    """Whether it belongs at the very bow or stern."""
    vital: bool = False
    """Whether every ship with enough space has one."""
    many: bool = False
    """Whether a ship may have several."""
    hulls: tuple[str, ...] = ()
    """Only these kinds of ship have one."""
    reserved: bool = False
    """Whether it is built only when a site asks for it."""
    stock: str | None = None
    """The kind of supplies kept there."""
    scenery: dict[str, Data] = {}
    """What is there whichever of its texts is used."""
    zone: Data = {}
    """More keys for its zone."""


class Site(Row):
    """A room that a part needs. It is in the part's own section unless `stage` is set."""

    stage: Literal["first", "early", "middle", "last"] | None = None
    """Which section it is in. With an even number of them, `early` and `middle` are either side of the centre."""
    rooms: tuple[str, ...] = ()
    """The kinds of room that suit it. If empty, any room does."""
    spot: Literal["room", "passage", "remote"] = "room"
    """`remote` is the room that is farthest from the dock, other than those of the mission."""


class Part(Row):
    """A piece of a scenario, with placeholders."""

    sites: dict[str, Site] = {}
    """The rooms that it needs, in the order that the crew must visit them."""
    brief: list[Translations] = []
    """One of these goes into the introduction."""
    writes: Data = {}
    retellings: list[Data] = []
    """Other wordings for some of `writes`. A campaign's ships take them in turn, so that its crew read new words."""


class Mission(Part, kw_only=True):
    name: Translations
    heading: Heading | None = None
    """The end of the ship that the crew must get to. They board at the other."""
    start: tuple[str, ...] = ("airlock", "docking-collar")
    """The crew begin in one of these rooms."""
    deadlines: tuple[str, ...]
    """The ids of the deadlines that suit this mission."""
    time: float = 1
    """Multiplies the deadline, which otherwise follows from the length of the walk."""
    returns: bool = False
    """Whether the crew must return to where they boarded."""


class Deadline(Part, kw_only=True):
    aftermath: Translations
    """What awaits a ship that the crew leave with the job undone."""


class Way(Part, kw_only=True):
    """One way to open a bulkhead."""

    objective: str
    """The id of the objective that it writes for that."""


class Lock(Way, kw_only=True):
    door: Data
    """The border keys (such as `state`) for each door in its bulkhead."""


class Threat(Part, kw_only=True):
    foe: str
    """The id of its chief NPC."""
    minion: str
    """The id of the NPC that may appear several times."""
    called: Translations
    """How prose refers to `foe`. The Spanish is always feminine, so that a mission's text can agree with it."""
    returning: Translations
    """Describes `foe` when it has followed a campaign's crew from another ship."""
    traces: list[Description]
    """Added to the descriptions of zones."""
    omens: list[Omen]
    stirrings: list[Translations]
    """One is said when a `minion` is sent to end a quiet stretch."""
    spacing: int
    """Beyond the first bulkhead, one `minion` is added for about every this many zones."""


class Ships(Row):
    names: list[str]
    surnames: list[str]
    """Of those who sailed in her. No boarder has one of them."""
    more_surnames: list[str]
    """With `surnames`, enough that no two of a campaign's ten ships share one."""
    hulls: dict[str, list[Translations]]
    """How the introduction opens, by kind of ship."""
    sections: dict[str, list[Translations]]
    """Section names from bow to stern, by the number of sections."""
    details: list[Description]
    """Added to a description that has been used before."""
    revisits: list[Translations]
    omens: list[Omen]
    bulkheads: list[Translations]
    """What the objectives call each, in the order that the crew meet them."""
    arrivals: list[Translations]


class Personality(Row):
    text: Translations
    temperament: str
    lines: Data


class People(Row):
    names: list[str]
    roles: dict[str, dict[Gender, Translations]]
    tempers: list[Personality]


class Rules(Row):
    """The data that differs between rule sets."""

    crew: dict[str, Data]
    """Sheets, by role."""
    supplies: dict[str, list[str]]
    snippets: dict[str, Data | list[Data]]
    """What `with = "name"` stands for."""


class Frame(Row):
    """The parts that every derelict has."""

    snippets: dict[str, Data | list[Data]]
    """As a rule set's, for both."""
    opening: Part
    section: Part
    bulkhead: Part
    company: Part
    prowler: Part
    homecoming: Part
    in_campaign: Part


class Fittings(Row):
    """The systems and the valuables that every derelict has."""

    power: Part
    console: Part
    computer: Part
    master_control: Part
    accusation: Part
    strongroom: Part
    cache: Part


class Tables(Row):
    ships: Ships
    rooms: dict[str, Room]
    passages: dict[str, Room]
    people: People
    frame: Frame
    fittings: Fittings
    missions: dict[str, Mission]
    threats: dict[str, Threat]
    locks: dict[str, Lock]
    bypasses: dict[str, Way]
    stories: dict[str, Part]
    salvage: dict[str, Data]
    deadlines: dict[str, Deadline]
    incidents: dict[str, Part]
    relics: dict[str, Data]
    agendas: dict[str, Part]
    epilogues: dict[str, Data]
    scenery: dict[str, Data]
    """Answers for common nouns, used in any zone that mentions one and has no answer of its own."""
    rules: dict[str, Rules]


@cache
def tables() -> Tables:
    return msgspec.convert({name: _read_table(name) for name in Tables.__struct_fields__}, Tables)


def _read_table(name: str) -> object:
    """Reads a table from one file, or from a folder with a file for each row or group of rows."""
    if name in _GROUPED:
        files = sorted((FOLDER / name).glob("*.toml"))
        return {id_: row for file in files for id_, row in tomli.loads(file.read_text("utf-8")).items()}
    if (FOLDER / name).is_dir():
        return {file.stem: _read_table(f"{name}/{file.stem}") for file in sorted((FOLDER / name).glob("*.toml"))}
    return tomli.loads((FOLDER / f"{name}.toml").read_text("utf-8"))
