"""Models of the rulebook's tables and numbers, all of which a scenario's `[rules]` can change."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from pydantic import Field

from engine.content import scenario
from engine.content.fields import Count, Flag, Named, model
from engine.content.places import Cover
from engine.rulesets.year_zero.content.terms import (
    Bonus,
    Cold,
    InjuryRef,
    Interval,
    Radiation,
    Range,
    Rating,
    Skill,
    Span,
    Supply,
    Trauma,
)

PanicEffect = Literal["twitch", "tremble", "drop", "freeze", "cover", "scream", "flee", "berserk", "catatonic"]
SixInjuries = Annotated[tuple[InjuryRef, ...], Field(min_length=6, max_length=6)]


@model
class Injury(Named):
    fatal: Interval | Literal["instant"] | None = None
    """How long its victim has before each death roll."""
    treatment: Bonus = 0
    """Dice added to the Medical Aid roll that saves them."""
    heals: Rating | Literal["treated", "never"] = 0
    """The D6s rolled for its days of healing, or `treated` if one Medical Aid roll ends it."""
    sets_within: Interval | None = None
    """It is permanent unless treated this soon."""
    penalty: Mapping[Skill, Bonus] = field(default_factory=dict)
    stress: Rating = 0
    legs: Literal["slow", "crawl"] | None = None
    """Running becomes a slow action, or impossible."""
    arm: Flag = False
    """One hand or arm is useless."""
    hurts: tuple[Skill, ...] = ()
    """Each roll of these skills does 1 damage."""
    disease: Rating = 0
    shutdown: Flag = False
    """It switches a synthetic off."""


@model
class PanicRow:
    effect: PanicEffect
    stress: Bonus = 0
    friends: Bonus = 0
    """Stress for friends in the same zone."""
    spreads: Literal["sight", "hearing"] | None = None
    """Friends who witness it in this way roll for panic too."""


@model
class Intervals:
    """How often each hazard bites."""

    thirst: Interval = "shift"
    thirst_death: Interval = "turn"
    hunger: Interval = "day"
    exhaustion: Interval = "day"
    vacuum: Interval = "round"
    disease: Interval = "turn"
    disease_death: Interval = "shift"
    drowning: Interval = "turn"
    suffocation: Interval = "turn"
    rad_recovery: Interval = "turn"
    chill: Interval = "day"
    freezing: Interval = "turn"
    deep: Interval = "round"
    weak: Interval = "shift"
    strong: Interval = "turn"
    extreme: Interval = "round"

    def of(self, grade: Cold | Radiation) -> Interval:
        interval: Interval = getattr(self, grade)
        return interval


@model
class Rules(scenario.Rules):
    """The tables have their defaults in the bundled library."""

    turns_per_shift: Span = 60
    shifts_per_day: Span = 4
    supplies: Mapping[Supply, Rating] = field(default_factory=dict)
    """Which supplies are tracked, and what each of the crew starts with."""
    shared_supplies: tuple[Supply, ...] = ()
    """Those of them that the crew hold as one stock."""
    supply_dice: Span = 6
    max_help: Rating = 3
    max_story_points: Rating = 3
    cards: Annotated[int, Field(strict=True, ge=1, le=20)] = 10
    aim: Bonus = 2
    full_auto: Bonus = 2
    ambush: Bonus = 2
    hull_armour: Rating = 6
    fire_change: Bonus = -1
    """What each Round does to the intensity of a fire on a character."""
    panic_cancels: Count = 10
    """The lowest panic total that cancels the action."""
    overkill_from: Count = 11
    trauma_from: Count = 13
    intervals: Intervals = field(default_factory=Intervals)
    shot_range: Mapping[Range, Bonus]
    sneak_range: Mapping[Range, Bonus]
    cover: Mapping[Cover, Rating]
    panic_table: Annotated[Mapping[int, PanicRow], Field(min_length=1)]
    """By the lowest total that gives each row. Below them all, calm."""
    injury_table: Mapping[Literal["1", "2", "3", "4", "5", "6"], SixInjuries]
    """By the tens die, and then the units."""
    synthetic_table: SixInjuries
    trauma_table: Annotated[tuple[Trauma, ...], Field(min_length=6, max_length=6)]

    def turns_in(self, interval: Interval) -> int:
        """A Round counts as one, on its own clock."""
        shift = self.turns_per_shift
        return {"round": 1, "turn": 1, "shift": shift, "day": shift * self.shifts_per_day}[interval]
