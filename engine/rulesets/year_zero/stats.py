"""The fixed stats of each kind of character, worked out once from the scenario."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.core.phrases import Noun
from engine.rulesets.year_zero.content.people import CrewMember, Npc, Perk, Talent
from engine.rulesets.year_zero.content.scenario import Scenario
from engine.rulesets.year_zero.content.terms import ATTRIBUTES, Attribute

AVERAGE = 3
_PLAIN_HUMAN = Npc(name={}, morale=None)


@dataclass(frozen=True, slots=True)
class Stats:
    profile: CrewMember | Npc
    npc_stats: Npc
    """The numbers that only NPCs have. The crew's are those of a plain human."""
    attributes: Mapping[Attribute, int]
    talents: Mapping[Noun, Talent]
    perks: frozenset[Perk]
    max_health: int
    load_limit: int


def stats_of(scenario: Scenario, kind: str) -> Stats:
    member = scenario.crew.get(kind)
    profile, npc_stats = member or scenario.npcs[kind], scenario.npcs.get(kind, _PLAIN_HUMAN)
    attributes = {name: profile.attributes.get(name, 0 if npc_stats.creature else AVERAGE) for name in ATTRIBUTES}
    ids = (scenario.careers[member.career].talent, *member.talents) if member and member.career else profile.talents
    talents = {Noun("talents", id_): scenario.talents[id_] for id_ in ids}
    health = (npc_stats.health or attributes["strength"]) + sum(talent.health for talent in talents.values())
    load_limit = 2 * attributes["strength"] + sum(talent.carry for talent in talents.values())
    perks = frozenset(talent.perk for talent in talents.values() if talent.perk)
    return Stats(profile, npc_stats, attributes, talents, perks, max(1, health), load_limit)
