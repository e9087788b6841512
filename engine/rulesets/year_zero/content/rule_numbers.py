"""Models of the rulebook's tables and numbers, all of which a scenario's `[rules]` can change."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from engine.model import rule_numbers
from engine.model.fields import Count, Flag, Named, model
from engine.model.notes import Limits
from engine.model.places import Cover
from engine.rulesets.year_zero.content.terms import (
    Bonus,
    Cold,
    HarmKind,
    InjuryClass,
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
SixInjuries = Annotated[tuple[InjuryRef, ...], Limits(min_length=6, max_length=6)]


@model
class Injury(Named):
    """A critical injury."""

    fatal: Interval | Literal["instant"] | None = None
    """How long its victim has before each death roll."""
    treatment: Bonus = 0
    """Dice added to the Medical Aid roll that saves them."""
    heals: Rating | Literal["treated", "never"] = 0
    """The D6s rolled for its days of healing, or `treated` if one Medical Aid roll ends it."""
    sets_within: Interval | None = None
    """It is permanent unless treated this soon."""
    penalty: Mapping[Skill, Bonus] = field(default_factory=dict)
    """Dice added to these skills while it lasts. Use negative numbers."""
    stress: Rating = 0
    """Stress on suffering it."""
    legs: Literal["slow", "crawl"] | None = None
    """Running becomes a slow action, or impossible."""
    arm: Flag = False
    """One hand or arm is useless."""
    hurts: tuple[Skill, ...] = ()
    """Each roll of these skills does 1 damage."""
    disease: Rating = 0
    """The virulence of the infection that it brings."""
    shutdown: Flag = False
    """It switches a synthetic off."""

    @property
    def class_(self) -> InjuryClass:
        """What its rules say about where it is."""
        if self.fatal:
            return "death" if self.fatal == "instant" else "vital"
        return "leg" if self.legs else "arm" if self.arm else "head" if "observation" in self.penalty else "body"


@model
class PanicRow:
    """A row of the panic table."""

    effect: PanicEffect
    """What the character does."""
    stress: Bonus = 0
    """Added to their own stress."""
    friends: Bonus = 0
    """Stress for friends in the same zone."""
    spreads: Literal["sight", "hearing"] | None = None
    """Friends who witness it in this way roll for panic too."""


@model
class Intervals:
    """How often each hazard takes effect."""

    thirst: Interval = "shift"
    """Damage from lack of water."""
    thirst_death: Interval = "turn"
    """Death rolls, once Broken by thirst."""
    hunger: Interval = "day"
    """Damage from lack of food."""
    exhaustion: Interval = "day"
    """Rolls to stay awake while exhausted."""
    vacuum: Interval = "round"
    """Rolls to withstand vacuum."""
    disease: Interval = "turn"
    """Rolls against a disease."""
    disease_death: Interval = "shift"
    """Death rolls, once Broken by a disease."""
    drowning: Interval = "turn"
    """Rolls against drowning."""
    suffocation: Interval = "turn"
    """Rolls against lack of air."""
    rad_recovery: Interval = "turn"
    """Recovering from a rad, away from radiation."""
    chill: Interval = "day"
    """Rolls against the mildest cold."""
    freezing: Interval = "turn"
    """Rolls against freezing cold."""
    deep: Interval = "round"
    """Rolls against the deepest cold."""
    weak: Interval = "shift"
    """A rad from weak radiation."""
    strong: Interval = "turn"
    """A rad from strong radiation."""
    extreme: Interval = "round"
    """A rad from extreme radiation."""

    def of(self, grade: Cold | Radiation) -> Interval:
        interval: Interval = getattr(self, grade)
        return interval


@model
class Rules(rule_numbers.Rules):
    """The rules' numbers and tables. The tables' defaults are in the bundled library."""

    turns_per_shift: Span = 60
    """The Turns in a Shift."""
    shifts_per_day: Span = 4
    """The Shifts in a day."""
    supplies: Mapping[Supply, Rating] = field(default_factory=dict)
    """Which supplies are tracked, and what each of the crew starts with."""
    shared_supplies: tuple[Supply, ...] = ()
    """The supplies that the crew share as one stock. New food or water reaches those elsewhere when they rejoin."""
    supply_dice: Span = 6
    """The most dice in a supply roll."""
    max_help: Rating = 3
    """The most dice that helpers can add."""
    max_story_points: Rating = 3
    """The most Story Points that a character can hold."""
    cards: Annotated[int, Limits(strict=True, ge=1, le=20)] = 10
    """How many initiative cards there are."""
    aim: Bonus = 2
    """Dice added for aiming."""
    full_auto: Bonus = 2
    """Dice added for a burst."""
    ambush: Bonus = 2
    """Dice added for lying in wait."""
    hull_armour: Rating = 6
    """Dice that an outer wall rolls against a stray shot."""
    fire_change: Bonus = -1
    """Added each Round to the intensity of a fire on a character."""
    panic_cancels: Count = 10
    """The lowest panic total that cancels the action."""
    overkill_from: Count = 11
    """The lowest panic total that the perk `overkill` can turn into an attack."""
    trauma_from: Count = 13
    """The lowest panic total that risks a trauma at the end of the Act."""
    intervals: Intervals = field(default_factory=Intervals)
    """How often each hazard takes effect."""
    shot_range: Mapping[Range, Bonus]
    """Dice added to a shot, by range."""
    sneak_range: Mapping[Range, Bonus]
    """Dice added to a sneak attack's Mobility roll, by range."""
    cover: Mapping[Cover, Rating]
    """Armour dice, by kind of cover."""
    panic_table: Annotated[Mapping[int, PanicRow], Limits(min_length=1)]
    """The panic table, keyed by the lowest total that gives each row. A lower total has no effect."""
    injury_table: Mapping[Literal["1", "2", "3", "4", "5", "6"], SixInjuries]
    """The D66 table of critical injuries: six for each face of the tens die."""
    injury_names: Mapping[HarmKind, Mapping[InjuryClass, InjuryRef]] = field(default_factory=dict)
    """For harm that the table's words do not suit, the injury whose name and text a rolled one takes. It keeps its
    own rules. `death` is for one that kills at once, `vital` for any other fatal one, and `head` for one that costs
    Observation."""
    synthetic_table: SixInjuries
    """A synthetic's injuries, from the mildest to the worst."""
    trauma_table: Annotated[tuple[Trauma, ...], Limits(min_length=6, max_length=6)]
    """The trauma for each face of a D6."""

    def turns_in(self, interval: Interval) -> int:
        """The Turns in an interval. A Round gives 1, since Rounds are counted separately."""
        if interval == "day":
            return self.turns_per_shift * self.shifts_per_day
        return self.turns_per_shift if interval == "shift" else 1

    def count(self, interval: Literal["shift", "day"], turn: int) -> int:
        """Which Shift or day a Turn falls in, from 1."""
        return max(0, turn - 1) // self.turns_in(interval) + 1
