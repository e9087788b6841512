"""A scenario under these rules."""

from collections.abc import Mapping
from dataclasses import field

from engine.model import places, scenario, story
from engine.model.conditions import Condition
from engine.model.fields import Count, NpcRef, ZoneRef, model
from engine.rulesets.two_d20.content.gear import Item
from engine.rulesets.two_d20.content.people import Adversary, Focus, Officer
from engine.rulesets.two_d20.content.rule_numbers import Rules
from engine.rulesets.two_d20.content.tasks_and_traits import Trait
from engine.rulesets.two_d20.content.terms import Tag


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
