"""The context that every rule takes: the shared world, with this rule set's scenario and state."""

from dataclasses import dataclass

from engine.rulesets.two_d20.content.people import Character
from engine.rulesets.two_d20.content.scenario import Scenario
from engine.rulesets.two_d20.content.terms import Attribute, Discipline, Rank
from engine.rulesets.two_d20.state import Camp, Order, RulesState, Sheet, Turn
from engine.world.state import Actor
from engine.world.world import World


@dataclass(frozen=True, slots=True)
class Context:
    world: World
    scenario: Scenario
    rules_state: RulesState

    @property
    def order(self) -> Order:
        return self.rules_state.order

    def sheet(self, actor: Actor) -> Sheet:
        return self.rules_state.sheets[actor.id]

    def character(self, actor: Actor) -> Character:
        return self.scenario.crew.get(actor.kind) or self.scenario.npcs[actor.kind]

    def attribute(self, actor: Actor, name: Attribute) -> int:
        rating: int = getattr(self.character(actor).attributes, name)
        return rating

    def discipline(self, actor: Actor, name: Discipline) -> int:
        rating: int = getattr(self.character(actor).disciplines, name)
        return rating

    def target_number(self, actor: Actor, attribute: Attribute, discipline: Discipline) -> int:
        return self.attribute(actor, attribute) + self.discipline(actor, discipline)

    def full_stress(self, actor: Actor) -> int:
        return self.target_number(actor, "fitness", "security")

    def rank(self, actor: Actor) -> Rank:
        """The crew count as major NPCs."""
        npc = self.scenario.npcs.get(actor.kind)
        return npc.rank if npc and actor.side != "crew" else "major"

    def turn_of(self, actor: Actor) -> Turn | None:
        """Their Turn, if it is the one under way."""
        turns = self.order.turns
        return turns[-1] if turns and turns[-1].actor == actor.id else None

    def is_seen(self, actor: Actor) -> bool:
        return bool(self.world.onlookers(actor))


def camp_of(actor: Actor) -> Camp:
    return "crew" if actor.side == "crew" else "opposition"


def rival_of(camp: Camp) -> Camp:
    return "opposition" if camp == "crew" else "crew"
