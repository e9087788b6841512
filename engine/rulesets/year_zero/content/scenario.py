"""A scenario under these rules."""

from collections.abc import Mapping
from dataclasses import field
from functools import cached_property

from engine.model import scenario
from engine.model.fields import model
from engine.rulesets.year_zero.content.gear import Item, Vehicle
from engine.rulesets.year_zero.content.people import Attack, Career, CrewMember, Npc, Talent
from engine.rulesets.year_zero.content.places import Border, Zone
from engine.rulesets.year_zero.content.rule_numbers import Injury, Rules


@model
class Scenario(scenario.Scenario):
    rules: Rules
    zones: Mapping[str, Zone]
    borders: tuple[Border, ...] = ()
    items: Mapping[str, Item] = field(default_factory=dict)
    crew: Mapping[str, CrewMember]
    npcs: Mapping[str, Npc] = field(default_factory=dict)
    vehicles: Mapping[str, Vehicle] = field(default_factory=dict)
    """Vehicles that the crew can drive."""
    careers: Mapping[str, Career] = field(default_factory=dict)
    """Careers, besides the library's."""
    talents: Mapping[str, Talent] = field(default_factory=dict)
    """Talents, besides the library's."""
    attacks: Mapping[str, Attack] = field(default_factory=dict)
    """Rows for creatures' attack tables."""
    injuries: Mapping[str, Injury] = field(default_factory=dict)
    """Critical injuries, besides the library's."""

    @cached_property
    def hazardous_zones(self) -> frozenset[str]:
        """The zones that start with a hazard, or have a way out that is dangerous."""
        beside = (zone for border in self.borders if border.fire or border.drop for zone in border.between)
        return frozenset([*beside, *(id_ for id_, zone in self.zones.items() if not zone.hazards.harmless)])
