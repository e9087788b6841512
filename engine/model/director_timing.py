"""The model of `[director]`: how long the Director waits before each thing that it does, by difficulty."""

from dataclasses import field

from engine.core import Difficulty
from engine.model.conditions import Condition
from engine.model.effects import TableRef
from engine.model.fields import Chance, Count, Flag, model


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
