"""The effects and the facts that these rules add to a scenario's."""

from typing import Annotated

from engine.model.effects import Aimed, Effect
from engine.model.fields import Flag, NpcRef, Number, model
from engine.model.notes import Limits
from engine.model.references import AnyZone
from engine.model.scope import Fact
from engine.rulesets.two_d20.content.terms import TraitRef


@model
class Hazard(Aimed):
    harm: Annotated[int, Limits(strict=True, ge=1, le=20)]
    """Challenge dice of damage. Armour counts, and cover does not."""
    lethal: Flag = False
    """An injury from it kills at the end of the scene, unless there is first aid."""


@model
class AddThreat(Effect):
    threat: Number
    """Adds this much Threat. Below 0 it takes some away."""


@model
class AddMomentum(Effect):
    momentum: Number
    """Adds this much to the crew's Momentum. Below 0 it takes some away."""


@model
class AddDetermination(Aimed):
    determination: Annotated[int, Limits(strict=True, ge=1, le=3)]
    """Gives them this much Determination."""


@model
class AddTrait(Aimed):
    trait: TraitRef
    """Brings this advantage or complication into play for them."""


@model
class ClearTrait(Aimed):
    clear: TraitRef
    """Takes this advantage or complication out of play for them."""


@model
class Confiscate(Aimed):
    confiscate: NpcRef
    """This NPC searches them, and takes every weapon that it finds."""
    to: AnyZone | None = None
    """Where the weapons are left. By default where the NPC is."""


EFFECTS: dict[str, type[Effect]] = {
    "harm": Hazard,
    "threat": AddThreat,
    "momentum": AddMomentum,
    "determination": AddDetermination,
    "trait": AddTrait,
    "clear": ClearTrait,
    "confiscate": Confiscate,
}

FACTS = {
    "threat": Fact(int, meaning="The Threat in the pool."),
    "momentum": Fact(int, meaning="The Momentum in the crew's pool."),
    "standing": Fact(int, meaning="How many of the crew are up."),
    "captured": Fact(bool, ("actors",), "They have been taken prisoner."),
    "in_play": Fact(bool, ("traits",), "Someone has this advantage or complication."),
}
