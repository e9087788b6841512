"""A loaded scenario with its rule set and map."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Protocol

from engine.core import Step
from engine.model.condition_compiler import Term
from engine.model.conditions import Expression
from engine.model.scenario import Scenario
from engine.model.story import Trigger
from engine.world.ruleset import Rulebook
from engine.world.zone_map import ZoneMap

if TYPE_CHECKING:
    from engine.world.facts import FactReader
    from engine.world.world import World

CAMPAIGN = "campaign"
"""The key under which the `document` of a campaign's game holds the campaign."""


class CampaignLeg(Protocol):
    def step(self, world: World) -> Step | None:
        """The game's next step, or `None` if it has no more."""


@dataclass(frozen=True)
class Adventure:
    """A scenario that has been loaded and checked. Any number of games can share one."""

    scenario: Scenario
    rulebook: Rulebook
    document: Mapping[str, object]
    """The scenario as data, with its library and inheritance resolved, and its defaults. Saves keep this."""
    campaign: CampaignLeg | None = None

    @cached_property
    def zone_map(self) -> ZoneMap:
        return ZoneMap(self.scenario)

    @cached_property
    def compiled_conditions(self) -> dict[Expression, Term[FactReader]]:
        """Each condition is added when a game first tests it."""
        return {}

    @cached_property
    def abilities(self) -> dict[str, dict[str, list[str]]]:
        """The ids of NPCs' abilities, by moment and then by the kind of NPC."""
        by_moment: dict[str, dict[str, list[str]]] = {}
        for kind, npc in self.scenario.npcs.items():
            for id_, ability in npc.abilities.items():
                by_moment.setdefault(ability.on, {}).setdefault(kind, []).append(id_)
        return by_moment

    @cached_property
    def has_disguises(self) -> bool:
        return any(item.disguise for item in self.scenario.items.values())

    @cached_property
    def triggers(self) -> dict[str, list[tuple[str, Trigger]]]:
        """The triggers, grouped by the moment that fires them, in file order."""
        by_moment: dict[str, list[tuple[str, Trigger]]] = {}
        for id_, trigger in self.scenario.triggers.items():
            by_moment.setdefault(trigger.on, []).append((id_, trigger))
        return by_moment
