"""Models of timers, event tables and the Director."""

from dataclasses import field
from typing import Annotated, Literal

from pydantic import Field

from engine.core.ids import Difficulty
from engine.model.conditions import Condition
from engine.model.effects import Effects, TableRef
from engine.model.fields import Chance, Count, Flag, Text, model

Turns = Annotated[int, Field(strict=True, ge=1, le=100_000)]


@model
class Timer:
    """Counts down at the end of each Turn, from `start` until `stop`."""

    turns: Turns
    """How long it runs."""
    label: Text | None = None
    """Shows it to the players as a countdown."""
    running: Flag = False
    """Whether it runs from the beginning of the game."""
    do: Effects
    """What happens when it runs out."""


@model
class TableRow:
    """One result of an event table."""

    weight: Annotated[int, Field(strict=True, ge=1, le=1_000)] = 1
    """Its chance of being drawn, relative to the other rows."""
    when: Condition | None = None
    """It can be drawn only while this holds."""
    repeat: Literal["once", "always"] = "always"
    """Whether it can be drawn again."""
    do: Effects
    """What happens."""


@model
class EventTable:
    """The effect `draw` picks one row, by weight."""

    rows: tuple[TableRow, ...]
    """Its results. If none can be drawn, nothing happens."""


@model
class ByDifficulty:
    """A number for each difficulty."""

    easy: Count
    """On easy."""
    normal: Count
    """On normal."""
    hard: Count
    """On hard."""

    def at(self, difficulty: Difficulty) -> int:
        return {"easy": self.easy, "normal": self.normal, "hard": self.hard}[difficulty]


@model
class Director:
    """Paces the active hunters by giving them hints and calling them off. It never moves anyone or changes a die."""

    enabled: Flag = True
    """If false, hunters rely on their own senses, and there is no `pressure` moment and no `ambient` draw."""
    patience: ByDifficulty = field(default_factory=lambda: ByDifficulty(easy=4, normal=3, hard=1))
    """Quiet Turns before it points a hunter at the crew's part of the map."""
    peak: ByDifficulty = field(default_factory=lambda: ByDifficulty(easy=4, normal=6, hard=9))
    """The menace at which it calls the hunters off. A Turn with a hunter nearby adds 2, and a fight adds 4."""
    respite: ByDifficulty = field(default_factory=lambda: ByDifficulty(easy=3, normal=2, hard=1))
    """Turns that the hunters keep away after being called off."""
    camping: ByDifficulty = field(default_factory=lambda: ByDifficulty(easy=6, normal=4, hard=3))
    """Turns that the crew can stay in one zone before it points a hunter at that exact zone."""
    breather: ByDifficulty = field(default_factory=lambda: ByDifficulty(easy=3, normal=2, hard=1))
    """Turns added to the respite of a rattled crew, who then need not wait for the peak. At most once in 12 Turns."""
    silence: ByDifficulty = field(default_factory=lambda: ByDifficulty(easy=6, normal=5, hard=4))
    """Quiet Turns before the nearest enemy is heard from afar and, if nothing hunts, a wanderer is drawn near. With 0,
    never."""
    way_out: Condition | None = None
    """When the [last push](enemies.md#the-director) begins. By default, once an objective is done in the last of
    several Acts."""
    ambient: TableRef | None = None
    """An event table to draw from in quiet Turns."""
    ambient_chance: Chance = 0.4
    """The chance of an `ambient` draw in each quiet Turn."""
