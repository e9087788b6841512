"""What every part of the translation needs."""

from engine.authoring.check.dead_ends.abstraction.conditions import Conditions, carried
from engine.authoring.check.dead_ends.abstraction.effects import Effects
from engine.authoring.check.dead_ends.abstraction.npcs import Whereabouts
from engine.authoring.check.dead_ends.budget import Budget
from engine.authoring.check.dead_ends.formulas import POSITION, Formula, Truth, all_of, any_of, is_, is_not
from engine.authoring.check.dead_ends.story import Change, Rule
from engine.core import Phrase, say
from engine.loading.validation.introspection import Parts
from engine.world.adventure import Adventure
from engine.world.systems.wiring import Load


class Context:
    def __init__(self, adventure: Adventure, parts: Parts, budget: Budget) -> None:
        self.scenario, self.parts, self._wiring = adventure.scenario, parts, adventure.zone_map.wiring
        self.conditions = Conditions(adventure, parts, budget)
        self.holds = self.conditions.formula
        self.effects = Effects(self.scenario, self.conditions, budget)
        self.near = Whereabouts(adventure, parts, budget).near

    def powered(self, load: Load, name: str) -> Formula:
        return all_of(*(is_(("powered", circuit)) for circuit in self._wiring.circuits_of(load, name)))

    def zone_of(self, section: str | int, id_: str) -> str | None:
        """Where an entry is, if it cannot move."""
        return id_ if section == "zones" else self.scenario.things[id_].zone if section == "things" else None

    def at_hand(self, section: str | int, id_: str) -> Formula:
        if zone := self.zone_of(section, id_):
            return is_(POSITION, zone)
        if section == "items":
            return any_of([carried(id_), Truth.UNUSUAL])  # it may be lying here
        return all_of(is_not(("status", id_), False), self.near(id_)) if id_ in self.scenario.npcs else Truth.ALWAYS


def deed(verb: str, id_: str | int, where: str | int = "") -> Phrase:
    return say("deed", verb=verb, id=str(id_), where=str(where))


def unusual(needs: Formula, *changes: Change) -> Rule:
    return Rule((), None, all_of(Truth.UNUSUAL, needs), changes)


def unless_spent(repeat: str, *key: str) -> Formula:
    return is_not(key) if repeat == "once" else Truth.ALWAYS
