"""What this rule set adds to the scenario format."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from engine.content import people, places, scenario, story
from engine.content.conditions import Condition
from engine.content.effects import Check
from engine.content.fields import Count, Flag, ItemRef, Named, NpcRef, Text, ZoneRef, model, refers_to

Attribute = Literal["control", "daring", "fitness", "insight", "presence", "reason"]
Discipline = Literal["command", "conn", "security", "engineering", "science", "medicine"]
Tag = Literal[
    # What a task is.
    "shooting",
    "melee",
    "defence",
    "movement",
    "stealth",
    "observation",
    "sensors",
    "medicine",
    "machinery",
    "computers",
    "science",
    "persuasion",
    "leadership",
    "piloting",
    # What is at stake.
    "danger",
    "discovery",
    "duty",
    "mercy",
    "rescue",
]
DamageEffect = Literal["area", "intense", "knockdown"]
Quality = Literal["accurate", "charge", "cumbersome", "deadly", "debilitating", "grenade", "inaccurate", "non-lethal"]

AttributeRating = Annotated[int, Field(strict=True, ge=7, le=12)]
Rating = Annotated[int, Field(strict=True, ge=0, le=5)]
Positive = Annotated[int, Field(strict=True, ge=1, le=100)]
FocusRef = Annotated[str, refers_to("focuses")]
TraitRef = Annotated[str, refers_to("traits")]


@model
class Attributes:
    control: AttributeRating = 8
    daring: AttributeRating = 8
    fitness: AttributeRating = 8
    insight: AttributeRating = 8
    presence: AttributeRating = 8
    reason: AttributeRating = 8


@model
class Disciplines:
    command: Rating = 1
    conn: Rating = 1
    security: Rating = 1
    engineering: Rating = 1
    science: Rating = 1
    medicine: Rating = 1


@model
class Focus(Named):
    tags: tuple[Tag, ...]
    """It applies to tasks that have any of these."""


@model
class Value:
    text: Text
    tags: tuple[Tag, ...]
    """It lets Determination be spent on a task, or in a scene, that has any of these."""


@model
class Officer(people.CrewMember):
    attributes: Attributes = field(default_factory=Attributes)
    disciplines: Disciplines = field(default_factory=Disciplines)
    focuses: tuple[FocusRef, ...] = ()
    values: tuple[Value, ...] = ()
    commander: Flag = False
    """Can Direct another character."""


@model
class Adversary(people.Npc):
    rank: Literal["minor", "notable", "major"] = "minor"
    """A minor NPC never avoids an injury, a notable one pays Threat to, and a major one follows the crew's rules."""
    attributes: Attributes = field(default_factory=Attributes)
    disciplines: Disciplines = field(default_factory=Disciplines)
    focuses: tuple[FocusRef, ...] = ()
    values: tuple[Value, ...] = ()
    """Only a major NPC has Determination to spend on them."""
    commander: Flag = False
    """Can Direct another NPC."""
    resistance: Rating = 0
    """Hide or plating, on top of any armour that it carries."""
    natural_weapon: ItemRef | None = None
    """Used in place of bare hands. It is never drawn, dropped or taken away."""
    lethal: Flag = True
    """Whether it attacks to kill when there is Threat to pay for that."""


Character: TypeAlias = Officer | Adversary


@model
class Weapon:
    type: Literal["melee", "ranged"]
    damage: Annotated[int, Field(strict=True, ge=0, le=20)]
    """Challenge dice, to which the wielder's Security is added."""
    hands: Literal[1, 2] = 1
    effects: tuple[DamageEffect, ...] = ()
    piercing: Rating = 0
    """Resistance ignored for each Effect rolled."""
    vicious: Rating = 0
    """Damage added for each Effect rolled."""
    qualities: tuple[Quality, ...] = ()
    hidden: Rating = 0
    """The Difficulty of finding it when it has been put away."""


@model
class Item(people.Item):
    weapon: Weapon | None = None
    resistance: Rating = 0
    """Armour. Only the best that a character carries counts."""
    scanner: Flag = False
    aids: tuple[Tag, ...] = ()
    """A tool: -1 Difficulty on tasks that have any of these. Only one tool counts."""


@model
class Trait(Named):
    kind: Literal["advantage", "complication"]
    tags: tuple[Tag, ...]
    """The tasks that it makes easier or harder by 1."""
    attribute: Attribute = "reason"
    discipline: Discipline = "command"
    """With `attribute`, what is rolled to create the advantage or to remove the complication."""
    common: Flag = False
    """The rules may bring it into play, as well as the story."""
    personal: Flag = False
    """It is on one character, not on their whole side."""
    lasting: Flag = False
    """It outlasts the scene, and only the story removes it."""
    wound: Flag = False
    """It comes of an injury, is personal, and stays until it is treated."""
    one_handed: Flag = False
    """It leaves its bearer the use of one hand."""


@model
class Opposition:
    attribute: Attribute
    discipline: Discipline
    difficulty: Rating = 1


@model
class TaskCheck(Check):
    attribute: Attribute
    discipline: Discipline
    difficulty: Rating = 1
    tags: tuple[Tag, ...] = ()
    """For focuses, Values, traits and tools. By default the discipline's usual one."""
    complication_range: Annotated[int, Field(strict=True, ge=1, le=5)] = 1
    """How many of the d20's highest faces are complications."""
    at_cost: Flag = False
    """A failure can be turned into a success with a complication."""
    opposed: Opposition | None = None
    """In a topic: what its NPC rolls against the crew."""
    answers: tuple[Text, ...] = ()
    """True things that a success can buy, in order, for 1 Momentum each."""


@model
class Zone(places.Zone):
    tags: tuple[Tag, ...] = ()
    """What is at stake here, for Values."""


@model
class Act(story.Act):
    tags: tuple[Tag, ...] = ()
    """What is at stake throughout it, for Values."""


@model
class Reinforcement:
    """Someone whom the Director may bring on by spending Threat."""

    npc: NpcRef
    zone: ZoneRef
    """Where they come in, if none of the crew can see it."""
    when: Condition | None = None
    limit: Count = 1


@model
class Rules(scenario.Rules):
    momentum_limit: Count = 6
    threat_per_officer: Count = 2
    """At the start. It is one less on easy and one more on hard."""
    determination: Annotated[int, Field(strict=True, ge=0, le=3)] = 1
    """What each of the crew starts with."""
    scene_turns: Positive = 6
    """How long a scene of exploration lasts."""
    stunned_turns: Positive = 6
    """How long the losers of a fight stay down."""


@model
class Scenario(scenario.Scenario):
    rules: Rules = field(default_factory=Rules)
    zones: Mapping[str, Zone]
    items: Mapping[str, Item] = field(default_factory=dict)
    crew: Mapping[str, Officer]
    npcs: Mapping[str, Adversary] = field(default_factory=dict)
    acts: Mapping[str, Act] = field(default_factory=dict)
    focuses: Mapping[str, Focus] = field(default_factory=dict)
    traits: Mapping[str, Trait] = field(default_factory=dict)
    reinforcements: Mapping[str, Reinforcement] = field(default_factory=dict)
