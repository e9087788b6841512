"""Models of characters, careers and talents, and of what creatures can do."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from pydantic import Field

from engine.content import people
from engine.content.fields import Flag, ItemRef, Named, NpcRef, Text, model, refers_to
from engine.content.scope import FaultError
from engine.rulesets.year_zero.content.terms import (
    AttackRef,
    Attribute,
    Bonus,
    InjuryRef,
    Range,
    Rating,
    Situation,
    Skill,
    Span,
    Supply,
    TalentRef,
    Trauma,
)

HUMAN_LIMIT = 5

Perk = Literal[
    "overkill", "cold-blood", "pull-rank", "analysis", "quick-draw", "quick-reload", "early-card", "soothing"
]
Fate = Literal["dies", "dying", "feigns", "lashes", "limps"]
Score = Annotated[int, Field(strict=True, ge=1, le=10)]


@model
class Talent(Named):
    bonus: Mapping[Skill, Bonus] = field(default_factory=dict)
    situation: Situation | None = None
    """The bonus counts only then."""
    second_push: Attribute | None = None
    """Rolls with this attribute can be pushed twice."""
    health: Bonus = 0
    carry: Bonus = 0
    """Added to the load limit."""
    panic: Bonus = 0
    """Added to panic rolls."""
    unarmed: Rating = 0
    """Added to the damage of bare hands."""
    perk: Perk | None = None


@model
class Career(Named):
    talent: TalentRef


@model
class CrewMember(people.CrewMember):
    attributes: Mapping[Attribute, Score] = field(default_factory=dict)
    """From 1 to 5, and 3 if left out. An open synthetic's may reach 10."""
    skills: Mapping[Skill, Annotated[int, Field(strict=True, ge=0, le=HUMAN_LIMIT)]] = field(default_factory=dict)
    career: Annotated[str, refers_to("careers")] | None = None
    talents: tuple[TalentRef, ...] = ()
    """Besides the career's."""
    synthetic: Literal["open", "secret"] | None = None
    signature: ItemRef | None = None
    """A keepsake, which they carry besides their `gear`."""
    stress: Rating = 0
    story_points: Annotated[int, Field(strict=True, ge=0, le=3)] = 0
    supplies: Mapping[Supply, Rating] = field(default_factory=dict)
    """Their own, in place of those in `[rules.supplies]`."""
    traumas: tuple[Trauma, ...] = ()

    def __post_init__(self) -> None:
        for attribute, score in self.attributes.items():
            if score > HUMAN_LIMIT and self.synthetic != "open":
                raise FaultError("superhuman", value=attribute, limit=HUMAN_LIMIT)


@model
class Attack:
    """A row of a creature's attack table. With no `dice` it cannot miss or be blocked."""

    text: Text
    """What it does, with `{who}` for the creature and `{target}` for its victim."""
    dice: Rating = 0
    damage: Rating = 0
    """Each extra success adds one."""
    piercing: Flag = False
    stress: Rating = 0
    panic: Flag = False
    knock_down: Flag = False
    disarm: Flag = False
    drag: Flag = False
    """Hauls its victim into the next zone."""
    grab: AttackRef | None = None
    """Holds its victim, and makes this attack next unless they break free."""
    injury: InjuryRef | None = None
    """Breaks its victim with this injury, if any damage gets through."""
    implant: NpcRef | None = None
    """Leaves this growing in its victim, and is spent."""
    disease: Rating = 0
    """The virulence of what a wound from it carries."""
    flee: Flag = False
    """It makes off afterwards."""


@model
class Growth:
    """The next stage of a life cycle."""

    into: NpcRef
    after: Span | None = None
    """In Turns. Without this it hatches when someone it could live in enters its zone and stays."""


@model
class Npc(people.Npc):
    attributes: Mapping[Attribute, Score] = field(default_factory=dict)
    """A person's are 3 if left out. A creature has none, and rolls its `skills` alone."""
    skills: Mapping[Skill, Rating] = field(default_factory=dict)
    talents: tuple[TalentRef, ...] = ()
    synthetic: Literal["open", "secret"] | None = None
    health: Span | None = None
    """By default its Strength."""
    morale: Rating | None = 4
    """Dice that a human rolls when things go badly. With no 6 it freezes, flees or yields."""
    takes_cover: Flag = False
    demands: ItemRef | None = None
    """Its price for doing as it is asked, if the asker has one."""
    defiant: Flag = False
    """It attacks rather than do what is costly for someone who has talked it round."""
    size: Literal["small", "normal", "large"] = "normal"
    speed: Annotated[int, Field(strict=True, ge=0, le=5)] = 1
    """Initiative cards."""
    armour: Rating = 0
    fire_armour: Rating | None = None
    """By default its `armour`."""
    attacks: Annotated[tuple[AttackRef, ...], Field(max_length=6)] = ()
    """A creature's D6 table. A shorter one is repeated to fill it."""
    reach: Range = "engaged"
    """How far its attacks reach."""
    fates: Annotated[tuple[Fate, ...], Field(min_length=1, max_length=6)] = ("dies",)
    """A creature's D6 table for 0 Health."""
    acid: Rating = 0
    """Dice that its blood rolls against those Engaged with it when it is wounded."""
    fears_fire: Flag = False
    grows: Growth | None = None
    incubation: Span = 6
    """The Turns that it takes to come out of a host."""
    dread: Rating = 0
    """Stress for each of the crew, on first seeing its kind."""
    weakness: Text | None = None
    """What an Analysis tells, besides what its numbers show."""
