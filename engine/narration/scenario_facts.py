"""What the scenario says of the characters and places that an event names."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.core import Noun, kind_of
from engine.narration.items import Item, nouns_in

if TYPE_CHECKING:
    from engine.model.scenario import Scenario


class ScenarioFacts:
    def __init__(self, scenario: "Scenario") -> None:
        self._npcs, self._zones = scenario.npcs, scenario.zones

    def is_npc(self, noun: Noun) -> bool:
        return noun.section == "actors" and kind_of(noun.id) in self._npcs

    def is_creature(self, actor: Noun) -> bool:
        return self.is_npc(actor) and self._npcs[kind_of(actor.id)].creature

    def is_machine(self, actor: Noun) -> bool:
        return self.is_npc(actor) and self._npcs[kind_of(actor.id)].is_machine

    def tags(self, item: Item, scene: Sequence[Noun]) -> list[str]:
        """They decide what can be true, so they come before the other tags. `scene` is where it happens."""
        places = [self._zones[one.id] for one in scene if one.id in self._zones]
        is_vacuum = bool(places) and all(one.is_vacuum for one in places)
        subjects = nouns_in(item.phrase.args.get("hunter", item.who))
        holds = {
            "vacuum": is_vacuum,
            "machine": bool(subjects) and all(map(self.is_machine, subjects)),
            "cramped": bool(places) and all("cramped" in one.features for one in places),
            "outdoors": is_vacuum or (bool(places) and all(one.outdoors for one in places)),
        }
        return [tag for tag, held in holds.items() if held]

    def is_about_person(self, item: Item) -> bool:
        """Whether its `$hunter`, or else its `$who`, is no creature. A machine falls back on a person's wordings."""
        if "hunter" in item.phrase.args:
            return any(one.id and not self.is_creature(one) for one in nouns_in(item.phrase.args["hunter"]))
        return any(self.is_npc(one) and not self.is_creature(one) for one in item.who)
