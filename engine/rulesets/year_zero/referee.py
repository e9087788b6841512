"""What every rule is handed: the table, the scenario in this rule set's terms, and the sheets."""

from functools import cached_property

import msgspec

from engine.core.ids import ActorId, ZoneId
from engine.core.phrases import Noun
from engine.rulesets.year_zero.content.gear import Item
from engine.rulesets.year_zero.content.people import CrewMember, Npc, Perk, Talent
from engine.rulesets.year_zero.content.places import Hazards
from engine.rulesets.year_zero.content.scenario import Scenario
from engine.rulesets.year_zero.content.tables import Injury
from engine.rulesets.year_zero.content.terms import Attribute
from engine.rulesets.year_zero.sheets import Ledger, Sheet, Stance
from engine.world.state import Actor, Gear
from engine.world.table import Table

AVERAGE = 3
_TURNCOAT = Npc(name={}, morale=None)


class Referee:
    def __init__(self, table: Table, saved: bytes | None) -> None:
        if not isinstance(table.scenario, Scenario):
            raise TypeError("these rules need a scenario of their own kind")
        self.table = table
        self.state = table.state
        self.emit = table.emit
        self.scenario = table.scenario
        self.rules = table.scenario.rules
        self.ledger = msgspec.json.decode(saved, type=Ledger) if saved else Ledger()
        self._profiles: dict[ActorId, CrewMember | Npc] = {}
        self._natures: dict[ActorId, Npc] = {}

    def roll(self, actor: Actor, dice: int) -> list[int]:
        return self.table.dice.roll(actor.id, max(0, dice))

    def sheet(self, actor: Actor) -> Sheet:
        return self.ledger.sheets[actor.id]

    def stance(self, actor: Actor) -> Stance:
        return self.ledger.sheets[actor.id].stance

    def profile(self, actor: Actor) -> CrewMember | Npc:
        if actor.id not in self._profiles:
            self._profiles[actor.id] = self.scenario.crew.get(actor.id) or self.scenario.npcs[actor.kind]
        return self._profiles[actor.id]

    def nature(self, actor: Actor) -> Npc:
        """The numbers that only NPCs have. The crew's are those of a plain human."""
        if actor.id not in self._natures:
            self._natures[actor.id] = self.scenario.npcs.get(actor.kind, _TURNCOAT)
        return self._natures[actor.id]

    def item(self, gear: Gear) -> Item:
        return self.scenario.items[gear.kind]

    def hazards(self, zone: ZoneId) -> Hazards:
        return self.ledger.hazards.get(zone) or self.scenario.zones[zone].hazards

    def injuries(self, actor: Actor) -> list[Injury]:
        return [self.scenario.injuries[wound.kind] for wound in self.sheet(actor).wounds]

    def attribute(self, actor: Actor, attribute: Attribute) -> int:
        return self.profile(actor).attributes.get(attribute, 0 if self.is_creature(actor) else AVERAGE)

    def talents(self, actor: Actor) -> dict[Noun, Talent]:
        return self._talents.get(actor.kind, {})

    def has_perk(self, actor: Actor, perk: Perk) -> bool:
        return any(talent.perk == perk for talent in self.talents(actor).values())

    def max_health(self, actor: Actor) -> int:
        base = self.nature(actor).health or self.attribute(actor, "strength")
        return max(1, base + sum(talent.health for talent in self.talents(actor).values()))

    def is_creature(self, actor: Actor) -> bool:
        return self.nature(actor).creature

    def is_machine(self, actor: Actor) -> bool:
        """A secret synthetic is not one, by any rule, until it is revealed."""
        return self.profile(actor).synthetic == "open" or self.sheet(actor).unmasked

    def is_human(self, actor: Actor) -> bool:
        return not (self.nature(actor).creature or self.is_machine(actor))

    def has_nerves(self, actor: Actor) -> bool:
        """Only the human crew push rolls, feel stress and panic."""
        return actor.side == "crew" and actor.alive and self.is_human(actor)

    def friends_near(self, actor: Actor) -> list[Actor]:
        return [other for other in self.table.in_zone(actor.zone) if other is not actor and other.side == actor.side]

    def tie(self, actor: Actor, *, rival: bool = False) -> str | None:
        """Their buddy, or their rival, if they still remember."""
        member = self.scenario.crew.get(actor.id)
        if member is None or "amnesia" in self.sheet(actor).traumas:
            return None
        return member.rival if rival else member.buddy

    @cached_property
    def hot_items(self) -> frozenset[str]:
        return frozenset(id_ for id_, item in self.scenario.items.items() if item.radiation)

    @cached_property
    def _talents(self) -> dict[str, dict[Noun, Talent]]:
        scenario = self.scenario
        ids = {kind: npc.talents for kind, npc in scenario.npcs.items() if npc.talents}
        for kind, member in scenario.crew.items():
            ids[kind] = (scenario.careers[member.career].talent, *member.talents) if member.career else member.talents
        return {kind: {Noun("talents", id_): scenario.talents[id_] for id_ in own} for kind, own in ids.items()}
