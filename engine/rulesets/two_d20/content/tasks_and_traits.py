"""Models of a scenario's tasks, and of the traits that help or hinder them."""

from typing import Annotated, Literal

from engine.model.effects import Check
from engine.model.fields import Flag, Named, Text, model
from engine.model.notes import Limits
from engine.rulesets.two_d20.content.terms import Attribute, Discipline, Rating, Tag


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
    complication_range: Annotated[int, Limits(strict=True, ge=1, le=5)] = 1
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
