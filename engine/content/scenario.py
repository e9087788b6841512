"""The model of a whole scenario."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from pydantic import Field, StrictStr

from engine.content.fields import Count, Flag, Named, Number, Text, model
from engine.content.pacing import Director, EventTable, Timer
from engine.content.people import CrewMember, Item, Npc, Person
from engine.content.places import Border, Thing, Zone
from engine.content.story import Act, Ending, Log, Objective, Tip, Topic, Trigger
from engine.core.ids import Language

ALL_DEAD = "all-dead"
"""The ending that every scenario has."""


@model
class Rules:
    """The numbers that both rule sets share. Each extends them with its own tables."""

    zones_per_turn: Annotated[int, Field(strict=True, ge=1, le=10)] = 2
    rounds_per_turn: Annotated[int, Field(strict=True, ge=1, le=1_000)] = 60
    tracker_range: Count = 4
    ordinary_noise: Count = 1
    """How many zones it carries."""
    loud_noise: Count = 4
    radio: Flag = True
    """Whether the crew share all that they see, wherever they are."""


@model
class Scenario:
    format: Literal[1]
    id: str
    title: Text
    ruleset: str
    language: Language = "en"
    summary: Text | None = None
    """A line or two for the list of scenarios."""
    intro: Text | None = None
    rules: Rules = field(default_factory=Rules)
    vars: Mapping[str, Flag | Number | StrictStr] = field(default_factory=dict)
    zones: Mapping[str, Zone]
    borders: tuple[Border, ...] = ()
    things: Mapping[str, Thing] = field(default_factory=dict)
    items: Mapping[str, Item] = field(default_factory=dict)
    crew: Mapping[str, CrewMember]
    npcs: Mapping[str, Npc] = field(default_factory=dict)
    acts: Mapping[str, Act] = field(default_factory=dict)
    objectives: Mapping[str, Objective] = field(default_factory=dict)
    topics: Mapping[str, Topic] = field(default_factory=dict)
    triggers: Mapping[str, Trigger] = field(default_factory=dict)
    logs: Mapping[str, Log] = field(default_factory=dict)
    timers: Mapping[str, Timer] = field(default_factory=dict)
    tables: Mapping[str, EventTable] = field(default_factory=dict)
    director: Director = field(default_factory=Director)
    tips: Mapping[str, Tip] = field(default_factory=dict)
    endings: Mapping[str, Ending] = field(default_factory=dict)

    def person(self, kind: str) -> Person:
        return self.crew[kind] if kind in self.crew else self.npcs[kind]

    def named(self, section: str, id_: str) -> Named:
        """What a `Noun` stands for. A rule set's own tables of `Named` models are found here too."""
        named: Named = self.person(id_.partition("#")[0]) if section == "actors" else getattr(self, section)[id_]
        return named
