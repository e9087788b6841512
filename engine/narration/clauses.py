"""An event with its chosen wording, before it is joined to others."""

import re
from dataclasses import dataclass

from engine.core import SOMETHING
from engine.narration.items import Item
from engine.narration.name_placeholders import SLOT, Drafter


@dataclass(frozen=True, slots=True)
class Clause:
    draft: str
    item: Item
    is_worn: bool = False
    """The reader has seen it so often that it goes with the figures, and not in the prose."""
    opening: str = ""
    """Where it happens, if the story has just turned to another zone."""

    @property
    def is_outcome(self) -> bool:
        return self.item.beat.role in ("success", "failure")

    def subject(self, drafter: Drafter) -> str | None:
        """The placeholder of the character, or characters, that it opens with."""
        found = re.match(rf"({SLOT.pattern}) ", self.draft)
        if found is None or not (slot := drafter.slot(found[1])).is_name:
            return None
        is_actor = slot.noun.section == "actors" and slot.noun != SOMETHING if slot.noun else slot.is_plural
        return found[1] if is_actor else None


def placeholders_in(draft: str) -> list[str]:
    return [found[0] for found in SLOT.finditer(draft)]
