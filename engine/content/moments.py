"""The moments that a trigger can wait for, with the meaning and the filters of each."""

from typing import NamedTuple

from engine.content.story import Moment

PERSON = ("who", "zone")
"""The roles that can also be placeholders in a text."""


class Terms(NamedTuple):
    roles: tuple[str, ...]
    """The keys that a trigger can filter this moment by."""
    meaning: str


MOMENTS: dict[Moment, Terms] = {
    "started": Terms((), "The game begins."),
    "turn-started": Terms((), "A Turn begins."),
    "turn-ended": Terms((), "A Turn ends, after the crew and their enemies have moved."),
    "round-ended": Terms(PERSON, "A Round of a fight ends. `who` is any of the fighters."),
    "entered": Terms(PERSON, "One of the crew enters a zone, or the NPC that `who` names does."),
    "examined": Terms((*PERSON, "thing"), "A thing's `text` is first shown, on examining or using it."),
    "used": Terms((*PERSON, "thing"), "A thing is used with success."),
    "took": Terms((*PERSON, "item"), "An item is picked up."),
    "asked": Terms((*PERSON, "topic"), "A topic is raised with success."),
    "spotted": Terms(PERSON, "The crew first see an NPC. `who` and `zone` are the NPC's."),
    "fight-started": Terms(PERSON, "A fight begins. `who` is any of the fighters."),
    "fight-ended": Terms(PERSON, "A fight ends. `who` is any of the fighters."),
    "downed": Terms(PERSON, "Someone, crew or NPC, is put out of action."),
    "died": Terms(PERSON, "Someone, crew or NPC, dies."),
    "changed": Terms(("var",), "A variable takes another value."),
    "objective-done": Terms(("objective",), "An objective is done."),
    "agenda-done": Terms(PERSON, "An Act ends in which one of the crew did their agenda."),
    "act-started": Terms(("act",), "An Act begins."),
    "act-ended": Terms(("act",), "An Act ends."),
    "pressure": Terms(PERSON, "The Director finds things too quiet. `who` is whichever of the crew is most alone."),
}
FILTERS = tuple(dict.fromkeys(role for terms in MOMENTS.values() for role in terms.roles))
