"""The context that every rule takes: the shared world, with this rule set's scenario and state."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct

from engine.core import Noun, ZoneId
from engine.rulesets.year_zero.content.gear import Item
from engine.rulesets.year_zero.content.people import CrewMember, Npc, Perk, Talent
from engine.rulesets.year_zero.content.places import Hazards
from engine.rulesets.year_zero.content.rule_numbers import Injury
from engine.rulesets.year_zero.content.scenario import Scenario
from engine.rulesets.year_zero.content.terms import ATTRIBUTES, Attribute
from engine.rulesets.year_zero.state import Order, RulesState, Sheet, Stance
from engine.world.state import Actor, Gear
from engine.world.systems.queries import air_in, harmful_air
from engine.world.world import World

AVERAGE = 3
_PLAIN_HUMAN = Npc(name={}, morale=None)


class Context:
    def __init__(self, world: World, saved: bytes | None) -> None:
        if not isinstance(world.scenario, Scenario):
            raise TypeError("these rules need a scenario of their own kind")
        self.world = world
        self.state = world.state
        self.emit = world.emit
        self.scenario = world.scenario
        self.rules = world.scenario.rules
        self.rules_state = msgspec.json.decode(saved, type=RulesState) if saved else RulesState()
        self.radioactive_items = frozenset(id_ for id_, item in self.scenario.items.items() if item.radiation)
        self._stats = {kind: stats_of(self.scenario, kind) for kind in (*self.scenario.crew, *self.scenario.npcs)}

    def roll(self, actor: Actor, dice: int) -> list[int]:
        return self.world.dice.roll(actor.id, max(0, dice))

    @property
    def order(self) -> Order:
        return self.rules_state.order

    def sheet(self, actor: Actor) -> Sheet:
        return self.rules_state.sheets[actor.id]

    def stance(self, actor: Actor) -> Stance:
        return self.rules_state.sheets[actor.id].stance

    def profile(self, actor: Actor) -> CrewMember | Npc:
        return self._stats[actor.kind].profile

    def npc_stats(self, actor: Actor) -> Npc:
        return self._stats[actor.kind].npc_stats

    def item(self, gear: Gear) -> Item:
        return self.scenario.items[gear.kind]

    def fixed_hazards(self, zone: ZoneId) -> Hazards:
        """A zone's own hazards, without any that has spread there."""
        return self.rules_state.hazards.get(zone) or self.scenario.zones[zone].hazards

    def hazards(self, zone: ZoneId, to: Actor | None = None) -> Hazards:
        """With `to`, leaves out a spreading hazard that does not harm that character."""
        fixed = self.rules_state.hazards.get(zone) or self.scenario.zones[zone].hazards  # inline, as it is so frequent
        if zone not in self.state.systems.air:
            return fixed
        return fixed.with_air(harmful_air(self.world, to, zone) if to else air_in(self.world, zone))

    def injuries(self, actor: Actor) -> list[Injury]:
        return [self.scenario.injuries[wound.kind] for wound in self.rules_state.sheets[actor.id].wounds]

    def attribute(self, actor: Actor, attribute: Attribute) -> int:
        return self._stats[actor.kind].attributes[attribute]

    def talents(self, actor: Actor) -> Mapping[Noun, Talent]:
        return self._stats[actor.kind].talents

    def has_perk(self, actor: Actor, perk: Perk) -> bool:
        return perk in self._stats[actor.kind].perks

    def max_health(self, actor: Actor) -> int:
        return self._stats[actor.kind].max_health

    def load_limit(self, actor: Actor) -> int:
        return self._stats[actor.kind].load_limit

    def is_creature(self, actor: Actor) -> bool:
        return self._stats[actor.kind].npc_stats.creature

    def is_machine(self, actor: Actor) -> bool:
        """Whether the rules treat them as a synthetic. A secret one counts as human until it is revealed."""
        return self._stats[actor.kind].profile.synthetic == "open" or self.rules_state.sheets[actor.id].unmasked

    def is_human(self, actor: Actor) -> bool:
        return not (self._stats[actor.kind].npc_stats.creature or self.is_machine(actor))

    def feels_stress(self, actor: Actor) -> bool:
        """Only the human crew push rolls, feel stress and panic."""
        return actor.side == "crew" and actor.alive and self.is_human(actor)

    def friends_near(self, actor: Actor) -> list[Actor]:
        zone, side, actors = actor.zone, actor.side, self.world.actors.values()
        return [
            other
            for other in actors
            if other.zone == zone and other.side == side and other is not actor and other.alive
        ]

    def tie(self, actor: Actor, *, rival: bool = False) -> str | None:
        """Their buddy or their rival, or `None` if they have amnesia."""
        member = self.scenario.crew.get(actor.id)
        if member is None or "amnesia" in self.sheet(actor).traumas:
            return None
        return member.rival if rival else member.buddy


class Stats(Struct, frozen=True):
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
