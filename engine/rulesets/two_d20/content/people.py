"""What this rule set adds to the scenario format."""

from collections.abc import Collection, Mapping
from dataclasses import field
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from engine.model import people, places, scenario, story
from engine.model.conditions import Condition
from engine.model.effects import Check
from engine.model.fields import Count, Flag, ItemRef, Named, NpcRef, Text, ZoneRef, model, refers_to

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
Rank = Literal["minor", "notable", "major"]
DamageEffect = Literal["area", "intense", "knockdown"]
Quality = Literal["accurate", "charge", "cumbersome", "deadly", "debilitating", "grenade", "inaccurate", "non-lethal"]

AttributeRating = Annotated[int, Field(strict=True, ge=7, le=12)]
Rating = Annotated[int, Field(strict=True, ge=0, le=5)]
Positive = Annotated[int, Field(strict=True, ge=1, le=100)]
FocusRef = Annotated[str, refers_to("focuses")]
TraitRef = Annotated[str, refers_to("traits")]


def share_a_tag(tags: Collection[Tag], others: Collection[Tag]) -> bool:
    """This is how a focus, a Value, a trait or a tool comes to bear on a task."""
    return not set(tags).isdisjoint(others)


@model
class Attributes:
    """A d20 succeeds when it shows no more than an attribute and a discipline together."""

    control: AttributeRating = 8
    """Precision and self-command: aiming, fine work."""
    daring: AttributeRating = 8
    """Nerve and quick reactions: melee, emergencies."""
    fitness: AttributeRating = 8
    """Strength and endurance. With Security it sets how much harm they can take."""
    insight: AttributeRating = 8
    """Instinct, and reading people."""
    presence: AttributeRating = 8
    """Force of personality."""
    reason: AttributeRating = 8
    """Logic and learning."""


@model
class Disciplines:
    """Training. With a focus, a d20 that shows no more than the discipline counts twice."""

    command: Rating = 1
    """Leading and negotiating."""
    conn: Rating = 1
    """Piloting, and getting about in space."""
    security: Rating = 1
    """Fighting, stealth and keeping watch. It adds to damage."""
    engineering: Rating = 1
    """Machines and computers."""
    science: Rating = 1
    """Study and sensors."""
    medicine: Rating = 1
    """Treating the hurt."""


@model
class Focus(Named):
    """A speciality."""

    tags: tuple[Tag, ...]
    """It applies to tasks that have any of these."""


@model
class Value:
    """A conviction."""

    text: Text
    """In the character's own words."""
    tags: tuple[Tag, ...]
    """It lets Determination be spent on a task, or in a scene, that has any of these."""


@model
class Officer(people.CrewMember):
    attributes: Attributes = field(default_factory=Attributes)
    """Their six attributes."""
    disciplines: Disciplines = field(default_factory=Disciplines)
    """Their six disciplines."""
    focuses: tuple[FocusRef, ...] = ()
    """Their specialities."""
    values: tuple[Value, ...] = ()
    """Their convictions, which let them spend Determination."""
    commander: Flag = False
    """Can Direct another character."""
    traits: tuple[TraitRef, ...] = ()
    """Traits that they start with, such as an old wound."""


@model
class Adversary(people.Npc):
    rank: Rank = "minor"
    """A minor NPC never avoids an injury, a notable one pays Threat to, and a major one follows the crew's rules."""
    attributes: Attributes = field(default_factory=Attributes)
    """Its six attributes."""
    disciplines: Disciplines = field(default_factory=Disciplines)
    """Its six disciplines."""
    focuses: tuple[FocusRef, ...] = ()
    """Its specialities."""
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
    """What makes an item a weapon."""

    type: Literal["melee", "ranged"]
    """Whether it is swung or fired."""
    damage: Annotated[int, Field(strict=True, ge=0, le=20)]
    """Challenge dice, to which the wielder's Security is added."""
    hands: Literal[1, 2] = 1
    """How many it takes."""
    effects: tuple[DamageEffect, ...] = ()
    """What each Effect rolled does: `area` hits one more target, `intense` adds 1 to the cost of avoiding the
    injury, and `knockdown` floors the target."""
    piercing: Rating = 0
    """Resistance ignored for each Effect rolled."""
    vicious: Rating = 0
    """Damage added for each Effect rolled."""
    qualities: tuple[Quality, ...] = ()
    """Its standing properties, as `bulkhead rules --ruleset 2d20` explains them."""
    hidden: Rating = 0
    """The Difficulty of finding it when it has been put away."""


@model
class Item(people.Item):
    weapon: Weapon | None = None
    """Makes it a weapon."""
    resistance: Rating = 0
    """Armour. Only the best that a character carries counts."""
    sealed: Flag = False
    """A suit or mask. Whoever carries it is safe from the ship's vacuum and gas."""
    scanner: Flag = False
    """It scans for movement, as a motion tracker does, but takes a roll."""
    aids: tuple[Tag, ...] = ()
    """A tool: -1 Difficulty on tasks that have any of these. Only one tool counts."""


@model
class Trait(Named):
    """A circumstance that helps or hinders. The effect `trait` brings it into play, and `clear` removes it."""

    kind: Literal["advantage", "complication"]
    """An `advantage` makes tasks easier, and a `complication` harder."""
    tags: tuple[Tag, ...]
    """The tasks that it makes easier or harder by 1."""
    attribute: Attribute = "reason"
    """With `discipline`, what is rolled to create the advantage or to remove the complication."""
    discipline: Discipline = "command"
    """See `attribute`."""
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
    """The other side's task in an opposed one."""

    attribute: Attribute
    """What it rolls, with `discipline`."""
    discipline: Discipline
    """What it rolls, with `attribute`."""
    difficulty: Rating = 1
    """The successes that it needs."""


@model
class TaskCheck(Check):
    """A task, rolled on two or more d20s."""

    attribute: Attribute
    """What is rolled, with `discipline`."""
    discipline: Discipline
    """What is rolled, with `attribute`."""
    difficulty: Rating = 1
    """The successes needed: 1 is routine, 2 takes skill, and 3 or more needs Momentum spent."""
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

    @property
    def can_fail(self) -> bool:
        return bool(self.opposed) or not (self.at_cost or self.difficulty == 0)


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
    """An NPC that the Director may add by spending Threat."""

    npc: NpcRef
    """Who comes."""
    zone: ZoneRef
    """Where they come in, if none of the crew can see it."""
    when: Condition | None = None
    """They can come only while this holds."""
    limit: Count = 1
    """How many times in a game."""


@model
class Rules(scenario.Rules):
    momentum_limit: Count = 6
    """The most that the crew's pool holds."""
    threat_per_officer: Count = 2
    """Threat at the start, for each of the crew. It is one less on easy and one more on hard."""
    determination: Annotated[int, Field(strict=True, ge=0, le=3)] = 1
    """What each of the crew starts with."""
    scene_turns: Positive = 6
    """How long a scene of exploration lasts."""
    stunned_turns: Positive = 6
    """The longest that the losers of a fight stay stunned, and how long a captive needs to get free."""


@model
class Scenario(scenario.Scenario):
    rules: Rules = field(default_factory=Rules)
    zones: Mapping[str, Zone]
    items: Mapping[str, Item] = field(default_factory=dict)
    crew: Mapping[str, Officer]
    npcs: Mapping[str, Adversary] = field(default_factory=dict)
    acts: Mapping[str, Act] = field(default_factory=dict)
    focuses: Mapping[str, Focus] = field(default_factory=dict)
    """Focuses, besides the library's."""
    traits: Mapping[str, Trait] = field(default_factory=dict)
    """Advantages and complications, besides the library's."""
    reinforcements: Mapping[str, Reinforcement] = field(default_factory=dict)
    """The NPCs that the Director may add by spending Threat."""
