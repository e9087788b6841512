"""The moments that a trigger can wait for, with the meaning and the filters of each."""

from typing import NamedTuple

from engine.model.story import Moment

PERSON = ("who", "zone")
"""The roles that can also be placeholders in a text."""


class MomentInfo(NamedTuple):
    roles: tuple[str, ...]
    """The keys that a trigger can filter this moment by."""
    meaning: str
    crew_only: bool = False
    """Whether a trigger with no `who` ignores NPCs."""


MOMENTS: dict[Moment, MomentInfo] = {
    "started": MomentInfo((), "The game begins."),
    "turn-started": MomentInfo((), "A Turn begins."),
    "turn-ended": MomentInfo((), "A Turn ends, after the crew and their enemies have moved."),
    "round-ended": MomentInfo(PERSON, "A Round of a fight ends. `who` is any of the fighters."),
    "entered": MomentInfo(PERSON, "Someone enters a zone.", crew_only=True),
    "left": MomentInfo(PERSON, "Someone leaves a zone, which is the `zone`.", crew_only=True),
    "before": MomentInfo((*PERSON, "action"), "Someone is about to act. It can `refuse` the action.", crew_only=True),
    "after": MomentInfo((*PERSON, "action"), "Someone has acted. `zone` is where they began.", crew_only=True),
    "door-opened": MomentInfo((*PERSON, "door"), "A door or hatch is opened or broken."),
    "door-shut": MomentInfo((*PERSON, "door"), "An open door or hatch is shut, locked or welded."),
    "rolled": MomentInfo(PERSON, "Someone has made a skill roll or a Task roll.", crew_only=True),
    "failed": MomentInfo(PERSON, "Such a roll has failed, after any push.", crew_only=True),
    "pushed": MomentInfo(PERSON, "A roll is pushed or, in `2d20`, re-rolled for Determination.", crew_only=True),
    "panicked": MomentInfo(PERSON, "Someone panics, in rules that have panic.", crew_only=True),
    "examined": MomentInfo((*PERSON, "thing"), "A thing's `text` is first shown, on examining or using it."),
    "used": MomentInfo((*PERSON, "thing"), "A thing is used with success."),
    "took": MomentInfo((*PERSON, "item"), "An item is picked up."),
    "dropped": MomentInfo((*PERSON, "item"), "An item is dropped, thrown or lost. `zone` is where it lands."),
    "applied": MomentInfo((*PERSON, "item"), "One of the `uses` of an item is done with success."),
    "made": MomentInfo((*PERSON, "item"), "An item is made from a recipe."),
    "disguise-blown": MomentInfo((*PERSON, "item"), "A disguise is seen through. `who` is its wearer."),
    "ability-used": MomentInfo(PERSON, "An NPC has used one of its `abilities`."),
    "asked": MomentInfo((*PERSON, "topic"), "A topic is raised with success."),
    "spotted": MomentInfo(PERSON, "The crew first see an NPC. `who` and `zone` are the NPC's."),
    "fight-started": MomentInfo(PERSON, "A fight begins. `who` is any of the fighters."),
    "fight-ended": MomentInfo(PERSON, "A fight ends. `who` is any of the fighters."),
    "downed": MomentInfo(PERSON, "Someone, crew or NPC, is put out of action."),
    "died": MomentInfo(PERSON, "Someone, crew or NPC, dies."),
    "changed": MomentInfo(("var",), "A variable takes another value."),
    "objective-done": MomentInfo(("objective",), "An objective is done."),
    "agenda-done": MomentInfo(PERSON, "An Act ends in which one of the crew did their agenda."),
    "act-started": MomentInfo(("act",), "An Act begins."),
    "act-ended": MomentInfo(("act",), "An Act ends."),
    "powered": MomentInfo(("circuit",), "A circuit comes on."),
    "unpowered": MomentInfo(("circuit",), "A circuit goes off."),
    "ignited": MomentInfo(("zone",), "A zone catches fire."),
    "vented": MomentInfo(("zone",), "A zone loses its air to a vent."),
    "gassed": MomentInfo(("zone",), "A zone fills with gas."),
    "air-cleared": MomentInfo(("zone",), "A zone's vacuum, gas or fire ends."),
    "sprung": MomentInfo((*PERSON, "item"), "An NPC sets off a trip alarm."),
    "pressure": MomentInfo(
        PERSON, "The Director finds things too quiet. `who` is whichever of the crew is most alone."
    ),
}
FILTERS = tuple(dict.fromkeys(role for moment in MOMENTS.values() for role in moment.roles))
