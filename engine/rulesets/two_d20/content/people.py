"""Models of the crew and NPCs, with their attributes, disciplines, focuses and Values."""

from dataclasses import field
from typing import TypeAlias

from engine.model import people
from engine.model.fields import Flag, ItemRef, Named, Text, model
from engine.rulesets.two_d20.content.terms import AttributeRating, FocusRef, Rank, Rating, Tag, TraitRef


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
