"""The model of a whole scenario."""

from collections.abc import Mapping
from dataclasses import field
from functools import cached_property
from typing import Literal

from engine.core import kind_of
from engine.model.director_timing import Director
from engine.model.enemy_habits import Habit
from engine.model.epilogues import CharacterEpilogue
from engine.model.event_tables import EventTable
from engine.model.fields import LanguageCode, Named, NameForm, Text, model
from engine.model.items import Item, Recipe, Use
from engine.model.notes import String
from engine.model.people import CrewMember, Npc, Person
from engine.model.places import Border, Thing, Zone
from engine.model.rule_numbers import Rules
from engine.model.ship_systems import Air, Circuit, Power
from engine.model.speech import Remark, Speech
from engine.model.story import Act, Ending, Log, Objective, Tip, Topic, Trigger
from engine.model.timers import Timer
from engine.model.variables import Variable

ALL_DEAD = "all-dead"
"""The ending that every scenario has."""
TASK_TABLES = {"use": "things", "ask": "topics", "apply": "uses", "make": "recipes"}
"""The tables whose entries can be tried, by the verb of their options."""
Task = Thing | Topic | Use | Recipe


@model
class Scenario:
    """The top of the file. Keys that are not tables must come before the first table header."""

    format: Literal[1]
    """The version of this format."""
    id: str
    """Used to name its saves: letters, digits and hyphens."""
    title: Text
    """The title that players see."""
    ruleset: str
    """`year-zero` or `2d20`. It decides the dice, the character sheets and the bundled library."""
    language: LanguageCode = "en"
    """The code of [any language](authoring.md#other-languages), such as `en`, `es` or `pt-BR`: that of every text that
    is a plain string. A missing translation falls back to it."""
    author: String = ""
    """Who wrote it. This and the next three are shown in the list of scenarios, and when the game begins."""
    version: String = ""
    """Its version, in quotes: `"1.2"`."""
    license: String = ""
    """The terms on which it may be shared, such as `"CC-BY-4.0"`."""
    content_warning: Text | None = None
    """What a player may want to know before starting."""
    summary: Text | None = None
    """A line or two for the list of scenarios."""
    intro: Text | None = None
    """Shown when the game begins."""
    rules: Rules = field(default_factory=Rules)
    """House rules."""
    vars: Mapping[str, Variable] = field(default_factory=dict)
    """The story's variables, each with its starting value or a draw. A name has letters, digits and underscores."""
    zones: Mapping[str, Zone]
    """The rooms and stretches of corridor."""
    borders: tuple[Border, ...] = ()
    """Where zones meet, each under a `[[borders]]` header."""
    things: Mapping[str, Thing] = field(default_factory=dict)
    """Fixtures to examine and use: consoles, lockers, bodies."""
    power: Power = field(default_factory=Power)
    """The ship's [power](systems.md#power) supply."""
    circuits: Mapping[str, Circuit] = field(default_factory=dict)
    """What the power runs."""
    air: Air = field(default_factory=Air)
    """[Vacuum, gas and fire](systems.md#air-and-fire) that spread."""
    items: Mapping[str, Item] = field(default_factory=dict)
    """What can be carried, besides the library's."""
    uses: Mapping[str, Use] = field(default_factory=dict)
    """What items can be [used for](mechanisms.md#uses-and-recipes)."""
    recipes: Mapping[str, Recipe] = field(default_factory=dict)
    """What items can be made from others."""
    crew: Mapping[str, CrewMember]
    """The players' side. Seats take them in this order, and the rest are companions."""
    npcs: Mapping[str, Npc] = field(default_factory=dict)
    """Every creature, machine and person who is not one of the crew."""
    habits: Mapping[str, Habit] = field(default_factory=dict)
    """What NPCs can [learn](enemies.md#habits), besides the library's."""
    acts: Mapping[str, Act] = field(default_factory=dict)
    """The story's chapters, in order. The game begins in the first."""
    objectives: Mapping[str, Objective] = field(default_factory=dict)
    """What the crew are told to do. Hints and the `careful` bot follow them in this order."""
    topics: Mapping[str, Topic] = field(default_factory=dict)
    """Conversations with NPCs."""
    remarks: Mapping[str, Remark] = field(default_factory=dict)
    """What companions say of their own accord, in preference to the stock."""
    speech: Speech = field(default_factory=Speech)
    """The use of the stock lines."""
    triggers: Mapping[str, Trigger] = field(default_factory=dict)
    """Effects that run at moments of the game. Triggers for the same moment fire in this order."""
    logs: Mapping[str, Log] = field(default_factory=dict)
    """Texts that the crew can find and read."""
    timers: Mapping[str, Timer] = field(default_factory=dict)
    """Countdowns and deadlines."""
    tables: Mapping[str, EventTable] = field(default_factory=dict)
    """Weighted event tables."""
    director: Director = field(default_factory=Director)
    """The pacing of the hunt."""
    tips: Mapping[str, Tip] = field(default_factory=dict)
    """Advice for new players."""
    endings: Mapping[str, Ending] = field(default_factory=dict)
    """The ways in which the game can end. `all-dead`, a loss, is always there, and may be reworded."""
    epilogues: Mapping[str, CharacterEpilogue] = field(default_factory=dict)
    """What becomes of each character."""

    @property
    def starting_crew(self) -> list[str]:
        """In file order. The rest of `crew` are templates, or are added later in the story."""
        return [id_ for id_, member in self.crew.items() if member.zone]

    @cached_property
    def tasks(self) -> dict[str, Task]:
        """By the id of the option that tries each, such as `use:breaker`."""
        tables = {verb: getattr(self, table) for verb, table in TASK_TABLES.items()}
        return {f"{verb}:{id_}": task for verb, table in tables.items() for id_, task in table.items()}

    @cached_property
    def objective_parents(self) -> dict[str, str | None]:
        """What each objective is a part of. They are in file order, except that parts follow their whole."""
        parts = {part for objective in self.objectives.values() for part in objective.parts}
        pending: list[tuple[str, str | None]] = [
            (id_, None) for id_ in reversed([*self.objectives]) if id_ not in parts
        ]
        parents: dict[str, str | None] = {}
        while pending:
            id_, parents[id_] = pending.pop()
            pending += [(part, id_) for part in reversed(self.objectives[id_].parts)]
        return parents

    def section_of_target(self, id_: str) -> Literal["things", "items", "actors"]:
        """Where to find what a use is `on`."""
        return "things" if id_ in self.things else "items" if id_ in self.items else "actors"

    def person(self, kind: str) -> Person:
        return self.crew[kind] if kind in self.crew else self.npcs[kind]

    def named(self, section: str, id_: str) -> Named:
        """The entry that a `Noun` refers to. It also finds entries in a rule set's own tables of `Named` models."""
        if section == "words":  # a keyword of scenery, which is its own name
            return Named(name={"": NameForm(text=id_)})
        named: Named = self.person(kind_of(id_)) if section == "actors" else getattr(self, section)[id_]
        return named
